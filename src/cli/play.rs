//! `play`: a story on standard input and output, a command a line.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use formats::story_library::{self, LoadedStory};
use games::story::{Ending, Input, Media, Passage, Voice};
use journal::{Command, Journal, PlayedTurn};
use rules::error::{Error, Result};
use rules::words::HeroWords;
use text::{cause_of, excerpt, message};

use super::output::{print, print_part};
use super::words::{locale, text};

/// The most bytes read from one line. That is enough for the game to see that the line is too long.
const BYTE_LIMIT: u64 = 4_000;

pub(super) fn play(journal: &mut Journal, story: Option<&Path>) -> Result<()> {
    journal.run(Command::CatchUp)?;
    let account = Some(journal.today()?.account.id);
    let loaded_story = story.map_or_else(|| journal.latest_story(), |story| find(journal, story))?;
    let (mut input, is_typed_live) = (io::stdin().lock(), io::stdin().is_terminal());
    let mut played = journal.play(account, &loaded_story, None)?;
    print(&transcript(&played, None, is_typed_live))?;
    while !played.step.quits {
        if is_typed_live {
            print_part("> ")?;
        }
        let Some(line) = read_line(&mut input)? else { break };
        // Skip comment lines, so that a walkthrough file can be piped in.
        if line.starts_with('#') && !is_typed_live {
            continue;
        }
        let ending = played.game.ending();
        played = journal.play(account, &loaded_story, Some(&Input::Typed(line)))?;
        print(&transcript(&played, ending, is_typed_live))?;
    }
    Ok(())
}

/// Finds a story by chapter name, by path, or by the title of an added story.
pub(super) fn find(journal: &Journal, story: &Path) -> Result<Arc<LoadedStory>> {
    let name = story.to_string_lossy();
    if let Some(chapter) = story_library::chapter(&name.to_lowercase()) {
        return chapter.loaded_story();
    }
    if story.exists() {
        return LoadedStory::load(&story_library::read(story)?).map(Arc::new).map_err(story_library::refusal);
    }
    journal.loaded_story(&story_library::own_id(&name))?.ok_or_else(|| {
        let first_book = story_library::chapters().iter().filter(|chapter| chapter.after.is_none());
        let chapters: Vec<_> = first_book.map(|chapter| chapter.name.as_str()).collect();
        Error::refused(message!("cli-no-such-story", name = excerpt(&name), chapters = chapters.join(", ")))
    })
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let read = input.take(BYTE_LIMIT).read_until(b'\n', &mut line).and_then(|length| {
        if length as u64 == BYTE_LIMIT && !line.ends_with(b"\n") { input.skip_until(b'\n') } else { Ok(length) }
    });
    read.map_err(|error| Error::refused(message!("cli-no-input", detail = cause_of(&error))))?;
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
}

fn transcript(
    PlayedTurn { game, step, .. }: &PlayedTurn,
    ending_before: Option<Ending>,
    is_typed_live: bool,
) -> String {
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
    lines.extend(game.open_quests().next().map(|_| text!("cli-quest-waits")));
    lines.extend(step.quits.then(|| text!("cli-quit")));
    lines.join("\n") + "\n"
}

fn line(Passage { voice, text }: &Passage) -> String {
    match voice {
        Voice::Player => format!("> {text}"),
        Voice::Title => format!("=== {text} ==="),
        Voice::Room => format!("-- {text} --"),
        Voice::Insight(attribute) => format!("({}) {text}", locale().attribute_name(*attribute)),
        Voice::Reward => format!("[{text}]"),
        Voice::Story | Voice::Aside | Voice::Prompt | Voice::Fault => text.clone(),
    }
}
