//! Cuts a line into its commands: "take key. n. use it on door".

use super::state::starts_with;
use crate::story::model::Story;
use crate::story::words::{self, WORDS, Word, among};

pub fn commands(story: &Story, line: &str) -> Vec<String> {
    let words = words::split_command(line, |sign| story.lexicon.nouns.contains(sign));
    let mut commands = Vec::new();
    // `start` is where the command begins. `borrowed` is a reused verb, as "take" is in "take key and lamp".
    let (mut start, mut borrowed) = (0, "");
    let (mut first, mut index) = (0, 1);
    while index < words.len() {
        let joiners = words[index..].iter().take_while(|word| among(&WORDS.joiners, &word.key)).count();
        let (before, after) = (&words[index - 1], &words[index + joiners..]);
        let gap = &line[before.span.end..words[index].span.start];
        let is_stop = gap.contains(['.', ';', '!', '?', '\n']);
        let within_name = story.lexicon.pairs.contains(&(before.key.clone(), words[index].key.clone()));
        let verb = if borrowed.is_empty() { &*words[first].key } else { borrowed };
        if let Some(next) = after.first().filter(|_| (is_stop || joiners > 0 || gap.contains(',')) && !within_name) {
            let begins_anew = begins_command(story, after) || (is_stop && !means(verb, &["say", "answer"]));
            // "king, get up" is one command.
            let is_address = !is_stop
                && joiners == 0
                && borrowed.is_empty()
                && story.lexicon.nouns.contains(verb)
                && !begins_command(story, &words[first..]);
            if (begins_anew && !is_address) || means(verb, &["pickup", "leave", "eat", "examine"]) {
                commands.push(format!("{borrowed} {}", &line[start..before.span.end]).trim().to_owned());
                (start, borrowed, first) = (next.span.start, if begins_anew { "" } else { verb }, index + joiners);
            }
        }
        index += joiners + 1;
    }
    commands.push(format!("{borrowed} {}", &line[start..]).trim().to_owned());
    commands
}

pub(super) fn means(verb: &str, meanings: &[&str]) -> bool {
    meanings.iter().filter_map(|meaning| WORDS.verbs.get(*meaning)).any(|verbs| among(verbs, verb))
}

fn begins_command(story: &Story, words: &[Word]) -> bool {
    let known = [&WORDS.commands, &WORDS.verbs, &WORDS.fallbacks].into_iter().flat_map(|table| table.values());
    let mut phrases = known.chain(&WORDS.directions).chain([&WORDS.idle]).flatten().chain(&story.lexicon.verbs);
    let is_noun_alone =
        words.len() == 1 && story.lexicon.nouns.contains(&words[0].key) && WORDS.direction(&words[0].key).is_none();
    !is_noun_alone && phrases.any(|phrase| starts_with(words, phrase).is_some())
}
