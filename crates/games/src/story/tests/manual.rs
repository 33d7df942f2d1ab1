//! The manual's example works, and its maps and walkthroughs are those of the chapters' data.

use std::collections::BTreeSet;

use rules::words::HeroWords;
use testing::assert_generated;
use text::Locale;

use super::chapters::names;
use super::walkthroughs::{chapters, walkthrough};
use super::*;

#[test]
fn the_ten_minute_example_is_sound() {
    let guide: Vec<_> = include_str!("../../../../../docs/writing-stories.md").split("```").collect();
    // Each block of code follows its file's name.
    let texts =
        guide.chunks_exact(2).map(|pair| (pair[0].rsplit('`').nth(1).unwrap(), pair[1].split_once('\n').unwrap().1));
    let files = files(&texts.collect::<Vec<_>>());
    let story = load(&files).unwrap();
    assert_eq!((prove(&story, &files), story.room_count(), story.item_count()), (Ok(5), 3, 3));
    search(&story, drop).unwrap();
}

fn map(story: &Story) -> String {
    let place = |name: &str| story.rooms.iter().position(|room| words::same_name(&room.name, name)).unwrap();
    let mut lines = vec!["flowchart TD".to_owned()];
    for (number, room) in story.rooms.iter().enumerate() {
        let things: String =
            room.character.iter().chain(&room.item).map(|thing| format!("<br><i>{}</i>", thing.name)).collect();
        lines.push(format!("  r{number}[\"{}{things}\"]", room.name));
    }
    let mut drawn = BTreeSet::new();
    for (from, room) in story.rooms.iter().enumerate() {
        for (exit, to) in room
            .exits
            .iter()
            .map(|exit| (exit, place(&exit.to.name)))
            .filter(|(_, to)| drawn.insert((from.min(*to), from.max(*to))))
        {
            let back = story.room(&exit.to.name).unwrap().exits.iter().find(|back| place(&back.to.name) == from);
            let line = if exit.begins_locked || back.is_some_and(|back| back.begins_locked) { "-.-" } else { "--" };
            let (head, back) = back.map_or(("", String::new()), |back| ("<", format!(" / {}", back.way.title)));
            lines.push(format!("  r{from} {head}{line}>|\"{}{back}\"| r{to}", exit.way.title));
        }
    }
    lines.join("\n")
}

/// A row for each stay in a room.
fn steps(mut table: Table, commands: Vec<String>) -> String {
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    for command in commands {
        if rows.last().is_none_or(|(room, _)| room != table.room()) {
            rows.push((table.room().to_owned(), Vec::new()));
        }
        table.types(&command);
        rows.last_mut().unwrap().1.push(format!("`{command}`"));
    }
    rows.iter().map(|(room, commands)| format!("| {room} | {} |\n", commands.join(", "))).collect()
}

#[test]
fn the_chapters_page_is_generated_from_their_data() {
    let mut page = "# The chapters\n\nThis page gives everything away. It is generated from `assets/stories/` by `UPDATE_DOCS=1 cargo test \
        chapters_page`.\nOn a map, a dotted way begins locked, and a label gives the way there and the way back.\n"
        .to_owned();
    for (name, number) in names().zip(1..) {
        let (table, commands) = walkthrough(name);
        let (story, days) =
            (&table.story, chapters().iter().find(|chapter| chapter.name == name).unwrap().days_with_a_tick);
        let total = |amount: fn(&rules::hero::Prize) -> rules::points::Points| {
            story.rewards.values().map(amount).sum::<rules::points::Points>()
        };
        let items: Vec<_> =
            story.rewards.values().flat_map(|prize| &prize.items).map(|id| Locale::ENGLISH.item_name(id)).collect();
        let opens = if days == 0 { "at once".to_owned() } else { format!("after {days} days with a tick") };
        page += &format!("\n## {number}. {}\n\n{}\n\n", story.title, story.goal);
        page += &format!(
            "`{name}` opens {opens}. It pays {} XP and {} gold, ",
            total(|prize| prize.xp),
            total(|prize| prize.gold)
        );
        page += &format!("and gives: {}.\n\n```mermaid\n{}\n```\n\n", items.join(", "), map(story));
        page += &format!("| In | Type |\n| --- | --- |\n{}", steps(table, commands));
    }
    assert_generated("docs/chapters.md", &page);
}
