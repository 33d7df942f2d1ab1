//! A medicine that is taken at 08:00 and at 20:00.

use rules::planner::TimeState::{self, Done, Missed, Open, Skipped};

use super::alarms::{ringing_at, time};
use super::*;
use crate::TaskWords;

/// With a streak of three, on the morning of 4 March.
fn patient() -> (Player, TaskId) {
    let mut player = Player::starting("Europe/Berlin", "2027-03-01 07:00");
    let id = player.add(ringing_at(&["08:00", "20:00"], habit("Tablets", Medium, None)));
    for day in 1..=3 {
        ["08:00", "20:00"].iter().for_each(|at| _ = player.at(&format!("2027-03-0{day} {at}")).run(Tick(id)));
    }
    player.at("2027-03-04 07:00").visit();
    (player, id)
}

fn states(player: &Player, id: TaskId) -> Vec<TimeState> {
    player.view(id).times.into_iter().map(|(_, state)| state).collect()
}

#[test]
fn a_tick_in_the_evening_is_the_evenings_and_no_words_urge_another() {
    let (mut player, id) = patient();
    assert_eq!(states(&player, id), [Open, Open]);
    player.at("2027-03-04 21:00").run(Tick(id));
    assert_eq!(states(&player, id), [Missed, Done]);
    assert!(player.view(id).has_only_missed_times());
    let words = Locale::ENGLISH.about_what_is_left(&player.view(id), date("2027-03-04"));
    assert_eq!(words, "Tablets: 08:00 missed, 20:00 done");
}

#[test]
fn one_time_is_skipped_before_or_after_the_other_is_ticked_and_neither_hurts_nor_breaks_the_streak() {
    for skips_first in [true, false] {
        let (mut player, id) = patient();
        let mut commands = [SkipTime(id, time("08:00")), Tick(id)];
        commands.rotate_left(usize::from(!skips_first));
        player.at("2027-03-04 21:00");
        commands.into_iter().for_each(|command| _ = player.run(command));
        assert_eq!(states(&player, id), [Skipped, Done]);
        assert_eq!((player.sleep().hero.health(), player.view(id).streak), (points(100.), 4));
    }
}

#[test]
fn skipping_every_time_skips_the_day_and_pays_nothing() {
    let (mut player, id) = patient();
    let xp = player.hero().xp();
    ["08:00", "20:00"].iter().for_each(|at| _ = player.run(SkipTime(id, time(at))));
    assert!(player.view(id).skipped);
    assert_eq!((player.sleep().hero.health(), player.view(id).streak, player.hero().xp()), (points(100.), 3, xp));
}

#[test]
fn a_skipped_time_does_not_ring_and_an_undo_takes_back_only_the_skip() {
    let (mut player, id) = patient();
    player.run(SkipTime(id, time("08:00")));
    assert_eq!(player.journal.next_alarms().unwrap()[&id].to_rfc3339(), "2027-03-04T20:00:00+01:00");
    player.run(Untick(id));
    player.at("2027-03-04 21:00").run(Tick(id));
    let before = player.today();
    player.run(SkipTime(id, time("08:00")));
    player.run(Untick(id));
    assert_eq!(player.today(), before);
    assert_eq!(
        player.refusal(SkipTime(id, time("09:00"))),
        "“Tablets” has no alarm at 09:00, only at 08:00 and 20:00."
    );
}

#[test]
fn a_course_that_begins_after_its_first_times_does_not_hurt_until_its_second_night() {
    for (added, first_night) in [("07:00", 98.), ("10:00", 98.), ("15:00", 100.)] {
        let mut player = Player::starting("Europe/Berlin", &format!("2027-03-01 {added}"));
        let id = player.add(ringing_at(&["08:00", "20:00"], habit("Tablets", Medium, None)));
        player.at("2027-03-01 20:00").run(Tick(id));
        assert_eq!(player.sleep().hero.health(), points(first_night), "{added}");
        assert_eq!(player.sleep().hero.health(), points(first_night - 4.), "{added}");
    }
}
