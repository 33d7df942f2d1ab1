//! `play`: a story on standard input and output, a command a line.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use super::{print, print_part};
use crate::error::{Error, Result, excerpt};
use crate::games::story::{Ending, Input, Media, Passage, Voice};
use crate::journal::{Command, Journal, Played};
use crate::shelf::{self, Volume};
use crate::text::{attribute_name, text};

/// Of a line, only this much is kept. That is enough for the game to see that it is too long.
const BYTE_LIMIT: u64 = 4_000;

pub(super) fn play(journal: &mut Journal, story: Option<&Path>) -> Result<()> {
    journal.run(Command::CatchUp)?;
    let account = Some(journal.today()?.account.id);
    let volume = story.map_or_else(|| journal.latest_story(), |story| find(journal, story))?;
    let (mut input, is_typed_live) = (io::stdin().lock(), io::stdin().is_terminal());
    let mut played = journal.play(account, &volume, None)?;
    print(&transcript(&played, None, is_typed_live))?;
    while !played.step.quits {
        if is_typed_live {
            print_part("> ")?;
        }
        let Some(line) = read_line(&mut input)? else { break };
        // So that a walkthrough can be piped in as it is.
        if line.starts_with('#') && !is_typed_live {
            continue;
        }
        let ending = played.game.ending();
        played = journal.play(account, &volume, Some(&Input::Typed(line)))?;
        print(&transcript(&played, ending, is_typed_live))?;
    }
    Ok(())
}

/// A chapter's name, a path, or the title of a story that was added.
fn find(journal: &Journal, story: &Path) -> Result<Arc<Volume>> {
    let name = story.to_string_lossy();
    if let Some(chapter) = shelf::chapter(&name.to_lowercase()) {
        return chapter.volume();
    }
    if story.exists() {
        return Volume::load(&shelf::read(story)?).map(Arc::new).map_err(shelf::refusal);
    }
    journal.volume(&shelf::own_id(&name))?.ok_or_else(|| {
        let chapters: Vec<_> = shelf::chapters().iter().map(|chapter| chapter.name.as_str()).collect();
        Error::refused(text!("cli-no-such-story", name = excerpt(&name), chapters = chapters.join(", ")))
    })
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let read = input.take(BYTE_LIMIT).read_until(b'\n', &mut line).and_then(|length| {
        if length as u64 == BYTE_LIMIT && !line.ends_with(b"\n") { input.skip_until(b'\n') } else { Ok(length) }
    });
    read.map_err(|error| Error::refused(text!("cli-no-input", detail = error.to_string())))?;
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
}

fn transcript(Played { game, step, .. }: &Played, ending_before: Option<Ending>, is_typed_live: bool) -> String {
    let shown = step.passages.iter().filter(|passage| !(is_typed_live && passage.voice == Voice::Player));
    let mut lines: Vec<_> = shown.map(line).collect();
    lines.extend(step.media.as_ref().map(|media| match media {
        Media::Image(path) | Media::External(path) => text!("cli-media-file", path = &**path),
        Media::Link(address) => text!("cli-media-link", address = address.as_str()),
    }));
    lines.extend(game.ending().filter(|_| ending_before.is_none()).map(|ending| match ending {
        Ending::Won => text!("cli-won"),
        Ending::Lost => text!("cli-lost"),
    }));
    lines.extend(step.quits.then(|| text!("cli-quit")));
    lines.join("\n") + "\n"
}

fn line(Passage { voice, text }: &Passage) -> String {
    match voice {
        Voice::Player => format!("> {text}"),
        Voice::Title => format!("=== {text} ==="),
        Voice::Room => format!("-- {text} --"),
        Voice::Insight(attribute) => format!("({}) {text}", attribute_name(*attribute)),
        Voice::Reward => format!("[{text}]"),
        Voice::Story | Voice::Aside | Voice::Prompt | Voice::Fault => text.clone(),
    }
}
