//! `quest`: what a story asks for, and taking it.

use std::path::Path;

use formats::story_library;
use journal::{Command, Journal};
use rules::error::{Refusal, Result};
use rules::words::HeroWords;

use super::play::find;
use super::words::{locale, text};

pub(super) fn quest(journal: &mut Journal, story: Option<&Path>, take: Option<usize>) -> Result<String> {
    journal.run(Command::CatchUp)?;
    let loaded = match (story, story_library::next_episode(&journal.today()?.hero)) {
        (Some(story), _) => find(journal, story)?,
        (None, Some(episode)) => episode.loaded_story()?,
        (None, None) => journal.latest_story()?,
    };
    let quests = journal.quests_of(&loaded)?;
    let ways = || quests.offers.iter().flat_map(|offer| offer.ways.iter().map(move |goal| (&offer.name, *goal)));
    if let Some(number) = take {
        let (name, goal) = number.checked_sub(1).and_then(|index| ways().nth(index)).ok_or(Refusal::NoSuchQuest)?;
        journal.take_quest(None, &loaded, name, goal)?;
    }
    let (hero, mut numbers) = (journal.today()?.hero, 1..);
    let mut lines = vec![format!("{} ({})", quests.title, loaded.id)];
    for offer in &quests.offers {
        lines.push(format!("{}: {}", offer.giver, offer.asks));
        lines.extend(
            offer
                .ways
                .iter()
                .zip(&mut numbers)
                .map(|(goal, number)| format!("{number}. {}", locale().about_goal(*goal))),
        );
    }
    for quest in hero.quests().iter().filter(|quest| quest.terms.story == loaded.id) {
        let (goal, progress) = (quest.terms.goal, quest.progress);
        lines.push(text!(
            "cli-quest-taken",
            goal = locale().about_goal(goal),
            progress = progress,
            amount = goal.amount()
        ));
    }
    lines.extend(quests.offers.is_empty().then(|| text!("cli-quest-none")));
    lines
        .extend((quests.gate.days_to_wait > 0).then(|| text!("story-status-waiting", days = quests.gate.days_to_wait)));
    Ok(lines.join("\n"))
}
