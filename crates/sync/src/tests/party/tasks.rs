//! Who a shared task falls to, who is paid, and who is hurt.

use journal::Outcome;
use rules::planner::{Due, Step};

use super::*;

fn weekly(title: &str) -> TaskInput {
    TaskInput { title: title.into(), stays: true, ..repeating("weekly") }
}

fn ringing(input: TaskInput, times: &[&str]) -> TaskInput {
    TaskInput { alarms: times.iter().map(|time| time.parse().unwrap()).collect(), ..input }
}

fn next_ring(home: &mut Home, name: &str) -> Option<String> {
    home.by(name).journal.next_alarms().unwrap().into_values().min().map(|at| at.format("%d %H:%M").to_string())
}

#[test]
fn a_task_is_on_today_only_for_whoever_it_falls_to() {
    let mut home = Home::of(&["Sam", "Ada"]);
    home.give(chore("Bins"), member("sam"), &[]);
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    home.give(daily("Teeth"), Assignee::Everyone, &[]);
    assert_eq!(on_today(home.by("Sam")), ["Teeth", "Bins", "Milk"]);
    assert_eq!(on_today(home.by("Ada")), ["Teeth", "Milk"]);
    let bins = home.task("Wren", "Bins");
    assert_eq!((bins.place, bins.assignee.as_deref()), (Place::WithOthers, Some("Sam")));
    home.assert_agree(&["Wren", "Sam", "Ada"]);
}

#[test]
fn what_another_gives_rings_and_hurts_only_once_it_is_accepted() {
    let mut home = Home::of(&["Sam"]);
    home.give(ringing(daily("Dog"), &["18:00"]), member("Sam"), &[]);
    assert_eq!((next_ring(&mut home, "Wren"), next_ring(&mut home, "Sam")), (None, None));
    assert_eq!(home.at("02 09:00").health(["Wren", "Sam"]), [points(100.0); 2]);

    home.accept("Sam", "Dog");
    home.sync();
    assert_eq!((next_ring(&mut home, "Wren"), next_ring(&mut home, "Sam")), (None, Some("02 18:00".into())));
    assert_eq!(home.at("03 09:00").health(["Wren", "Sam"]), [points(100.0), points(96.0)]);

    // Given again, it waits again.
    home.edit("Wren", "Dog", |input| input.assignee = Some(Assignee::Anyone));
    home.edit("Wren", "Dog", |input| input.assignee = Some(member("Sam")));
    home.sync();
    assert!(home.task("Sam", "Dog").asks_to_be_accepted());
}

#[test]
fn a_task_that_is_accepted_late_in_the_evening_does_not_hurt_that_night() {
    let mut home = Home::of(&["Sam"]);
    home.give(daily("Dog"), member("Sam"), &[]);
    home.at("01 22:30").accept("Sam", "Dog");
    assert_eq!(home.at("02 09:00").health(["Sam"]), [points(100.0)]);
    assert_eq!(home.at("03 09:00").health(["Sam"]), [points(96.0)]);
}

#[test]
fn a_task_for_anyone_hurts_nobody_and_one_tick_does_it_for_all() {
    let mut home = Home::of(&["Sam"]);
    home.give(ringing(daily("Cat"), &["18:00"]), Assignee::Anyone, &[]);
    assert_eq!(home.at("02 09:00").health(["Wren", "Sam"]), [points(100.0); 2]);

    assert_eq!(home.tick("Sam", "Cat"), Outcome::Earned(points(10.0)));
    home.sync();
    let cat = home.task("Wren", "Cat");
    assert_eq!((cat.done, cat.done_by), (true, vec!["Sam".to_owned()]));
    assert_eq!(next_ring(&mut home, "Wren"), Some("03 18:00".into()));
    assert_eq!(home.tick("Wren", "Cat"), Outcome::AlreadyTicked);
    assert_eq!(home.by("Wren").hero().total_xp(), Points::ZERO);
    assert_eq!(home.by("Wren").refusal(Command::Untick(cat.id)), "Sam ticked “Cat”, and only they can undo that.");

    home.run("Sam", "Cat", Command::Untick);
    home.sync();
    assert_eq!((home.task("Wren", "Cat").done, next_ring(&mut home, "Wren")), (false, Some("02 18:00".into())));
}

#[test]
fn each_member_ticks_a_task_for_everyone_for_themselves() {
    let mut home = Home::of(&["Sam"]);
    home.give(weekly("Room"), Assignee::Everyone, &["Sam"]);
    home.tick("Wren", "Room");
    home.edit("Wren", "Room", |input| input.alarms = vec!["19:00".parse().unwrap()]);
    home.sync();
    assert_eq!(
        ["Wren", "Sam"].map(|name| home.task(name, "Room").due.unwrap().to_string()),
        ["2027-03-08", "2027-03-01"]
    );
    assert_eq!(home.at("02 09:00").health(["Wren", "Sam"]), [points(100.0), points(96.0)]);
}

#[test]
fn turns_follow_the_dates_whoever_ticks() {
    let mut home = Home::of(&["Sam", "Ada"]);
    home.give(ringing(daily("Dishes"), &["19:00"]), Assignee::Turns, &["Sam", "Ada"]);
    assert_eq!(
        ["Wren", "Sam", "Ada"].map(|name| next_ring(&mut home, name).unwrap()),
        ["01 19:00", "02 19:00", "03 19:00"]
    );
    for (day, name) in ["Wren", "Sam", "Ada", "Wren", "Sam"].into_iter().enumerate() {
        home.at(&format!("0{} 10:00", day + 1)).sync();
        for other in ["Wren", "Sam", "Ada"] {
            assert_eq!(home.task(other, "Dishes").assignee.as_deref(), Some(name));
            assert_eq!(on_today(home.by(other)).len(), usize::from(other == name), "{other} on day {day}");
        }
        // Wren stands in for Sam on the 2nd, and Ada forgets the 3rd.
        if name != "Ada" {
            home.tick(if day == 1 { "Wren" } else { name }, "Dishes");
        }
    }
    assert_eq!(home.health(["Wren", "Sam", "Ada"]), [points(100.0), points(100.0), points(96.0)]);
    assert_eq!(home.task("Wren", "Dishes").streak, 3);
}

#[test]
fn a_repeat_that_stays_goes_to_the_next_member_with_its_next_date() {
    let mut home = Home::of(&["Sam"]);
    home.give(weekly("Bins"), Assignee::Turns, &["Sam"]);
    home.tick("Wren", "Bins");
    home.sync();
    assert_eq!((on_today(home.by("Wren")).len(), on_today(home.by("Sam")).len()), (1, 0));
    let bins = home.task("Sam", "Bins");
    assert_eq!((bins.place, bins.done, bins.assignee.as_deref()), (Place::Later, false, Some("Sam")));

    // Putting it off by two days does not pass the turn on.
    home.at("08 09:00").run("Sam", "Bins", |id| Command::Postpone(id, Due::On(testing::date("2027-03-10"))));
    home.sync();
    assert_eq!(home.task("Wren", "Bins").assignee.as_deref(), Some("Sam"));
    assert_eq!(home.at("11 09:00").health(["Wren", "Sam"]), [points(100.0), points(96.0)]);
}

#[test]
fn turns_need_a_repeat_and_a_name_needs_a_member_and_a_shared_list() {
    let mut home = Home::of(&["Sam"]);
    let wren = home.by("Wren");
    assert_eq!(
        wren.refusal(Command::Add(shared(chore("Tax"), Assignee::Turns))),
        "Only something that repeats can be taken in turns."
    );
    assert_eq!(
        wren.refusal(Command::Add(shared(chore("Tax"), member("Zed")))),
        "Nobody in the party is called “Zed”. Its members are Wren, Sam."
    );
    let private = TaskInput { list: None, ..shared(chore("Tax"), member("Sam")) };
    assert_eq!(wren.refusal(Command::Add(private)), "That needs a list that is shared with your party.");
    assert_eq!(titles(wren), [""; 0]);
}

#[test]
fn two_who_tick_while_apart_both_keep_their_pay_and_the_date_moves_once() {
    let mut home = Home::of(&["Sam"]);
    home.give(weekly("Bins"), Assignee::Anyone, &[]);
    home.give(chore("Milk"), member("Sam"), &["Sam"]);
    for name in ["Wren", "Sam"] {
        home.tick(name, "Bins");
        home.tick(name, "Milk");
    }
    home.sync();
    assert_eq!(["Wren", "Sam"].map(|name| home.by(name).hero().total_xp()), [points(20.0); 2]);
    assert_eq!(home.task("Sam", "Bins").due, Some(testing::date("2027-03-08")));
    assert_eq!(home.task("Sam", "Milk").done_by, ["Wren"]);

    home.run("Wren", "Bins", Command::Untick);
    home.sync();
    assert_eq!(home.task("Wren", "Bins").due, Some(testing::date("2027-03-08")));
    home.run("Sam", "Bins", Command::Untick);
    home.sync();
    assert_eq!(home.task("Wren", "Bins").due, Some(testing::date("2027-03-01")));
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn news_that_comes_late_takes_back_the_damage_and_the_lost_streak() {
    type Deed = fn(&mut Home);
    let deeds: [Deed; 4] = [
        |home| _ = home.tick("Wren", "Dog"),
        |home| _ = home.run("Wren", "Dog", Command::Remove),
        |home| _ = home.run("Wren", "Dog", |id| Command::SetArchived(id, true)),
        |home| home.edit("Wren", "Dog", |input| input.assignee = Some(member("Wren"))),
    ];
    for (index, deed) in deeds.into_iter().enumerate() {
        let mut home = Home::of(&["Sam"]);
        home.give(daily("Dog"), member("Sam"), &["Sam"]);
        home.tick("Sam", "Dog");
        deed(home.at("02 09:00"));
        exchange_party(home.by("Wren"));
        assert_eq!(home.at("03 09:00").health(["Sam"]), [points(95.6)], "{index}");

        let sam = home.by("Sam");
        assert_eq!(exchange_party(sam).taken_back, [(sam.today().account.id, points(4.4))], "{index}");
        assert_eq!((sam.hero().health(), sam.today().account.unreported_since), (points(100.0), None));
        assert!(index == 1 || titled(sam, "Dog").streak == 1);
    }
}

#[test]
fn a_dose_that_one_has_given_does_not_ring_for_the_other() {
    let mut home = Home::of(&["Sam"]);
    home.give(ringing(daily("Pill"), &["10:00", "20:00"]), member("Sam"), &["Sam"]);
    home.at("01 09:30").tick("Wren", "Pill");
    home.sync();
    assert_eq!((next_ring(&mut home, "Sam"), home.task("Sam", "Pill").ticks_left), (Some("01 20:00".into()), 1));
    assert_eq!(home.at("01 20:00").tick("Sam", "Pill"), Outcome::Earned(points(10.0)));

    // Apart, neither knows that theirs is the last dose.
    home.at("02 10:00").tick("Wren", "Pill");
    home.at("02 20:00").tick("Sam", "Pill");
    home.sync();
    assert!(home.task("Sam", "Pill").done);
    assert_eq!(home.at("03 09:00").health(["Sam"]), [points(100.0)]);
}

#[test]
fn edits_that_were_made_apart_are_all_kept() {
    let mut home = Home::of(&["Sam"]);
    let steps = ["Eggs", "Rice", "Jam"].map(Step::new).to_vec();
    home.give(TaskInput { checklist: steps, notes: "Market".into(), ..weekly("Shop") }, Assignee::Anyone, &[]);
    home.edit("Wren", "Shop", |input| {
        (input.title, input.notes) = ("Groceries".into(), "Market\nTake bags".into());
        input.checklist.remove(2);
        input.checklist.push(Step::new("Tea"));
    });
    home.run("Wren", "Groceries", |id| Command::TickStep(id, 0, true));
    home.at("01 10:00").run("Sam", "Shop", |id| Command::TickStep(id, 1, true));
    home.edit("Sam", "Shop", |input| {
        (input.difficulty, input.notes) = (Difficulty::Hard, "Market\nCloses at six".into());
        input.checklist.push(Step::new("Oil"));
    });
    home.sync();

    let shop = home.task("Sam", "Groceries");
    let steps: Vec<_> = shop.checklist.iter().map(|step| (step.text.as_str(), step.done)).collect();
    assert_eq!(steps, [("Eggs", true), ("Rice", true), ("Oil", false), ("Tea", false)]);
    assert_eq!((shop.difficulty, shop.notes.as_str()), (Difficulty::Hard, "Market\nCloses at six\nTake bags"));
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn putting_off_a_date_that_another_has_ticked_does_not_bring_it_back() {
    let mut home = Home::of(&["Sam"]);
    home.give(weekly("Bins"), Assignee::Anyone, &[]);
    home.tick("Wren", "Bins");
    home.at("01 11:00").run("Sam", "Bins", |id| Command::Postpone(id, Due::On(testing::date("2027-03-02"))));
    home.sync();
    assert_eq!(home.task("Sam", "Bins").due, Some(testing::date("2027-03-08")));
}

#[test]
fn subtasks_come_with_their_parent_and_two_that_circle_have_none() {
    let mut home = Home::of(&["Sam"]);
    let trip = home.by("Wren").add(shared(chore("Trip"), Assignee::Anyone));
    home.by("Wren").add(TaskInput { parent: Some(trip), ..chore("Pack") });
    home.give(chore("Book"), Assignee::Anyone, &[]);
    assert_eq!(home.task("Sam", "Pack").parent, Some(home.task("Sam", "Trip").id));

    for (name, child, parent) in [("Wren", "Trip", "Book"), ("Sam", "Book", "Trip")] {
        let [child, parent] = [child, parent].map(|title| home.task(name, title).id);
        home.by(name).run(Command::SetParent(child, Some(parent)));
    }
    home.sync();
    for name in ["Wren", "Sam"] {
        assert_eq!(["Trip", "Book"].map(|title| home.task(name, title).parent), [None; 2], "{name}");
        assert_eq!(home.task(name, "Pack").parent, Some(home.task(name, "Trip").id));
    }

    home.run("Sam", "Trip", Command::Remove);
    home.sync();
    assert_eq!(titles(home.by("Wren")), ["Book"]);
    home.by("Wren").run(Command::Restore(trip));
    home.sync();
    assert_eq!(titles(home.by("Sam")), ["Trip", "Pack", "Book"]);
}

#[test]
fn accounts_on_one_device_see_each_others_changes_at_once() {
    let mut home = Home::of(&[]);
    home.join_on_the_tablet("Kit");
    home.by("Wren").add(shared(ringing(daily("Fish"), &["17:00"]), member("Kit")));
    home.accept("Kit", "Fish");
    assert_eq!(next_ring(&mut home, "Kit"), Some("01 17:00".into()));
    home.tick("Wren", "Fish");
    assert_eq!((home.task("Kit", "Fish").done, next_ring(&mut home, "Kit")), (true, Some("02 17:00".into())));
}

#[test]
fn a_task_that_is_no_longer_for_everyone_has_one_date_again() {
    let mut home = Home::of(&["Sam"]);
    home.give(weekly("Room"), Assignee::Everyone, &["Sam"]);
    home.tick("Wren", "Room");
    home.at("02 09:00").edit("Wren", "Room", |input| input.assignee = Some(Assignee::Turns));
    home.sync();
    assert_eq!(home.task("Sam", "Room").due, Some(testing::date("2027-03-08")));
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn a_turn_that_moves_because_someone_leaves_or_joins_does_not_hurt_that_night() {
    let mut home = Home::of(&["Sam", "Ada"]);
    home.give(daily("Dishes"), Assignee::Turns, &["Sam", "Ada"]);
    home.tick("Wren", "Dishes");
    home.at("02 09:00").tick("Sam", "Dishes");
    home.at("03 23:50").party("Ada", PartyCommand::Leave);
    home.sync();
    assert_eq!(home.task("Wren", "Dishes").assignee.as_deref(), Some("Wren"));
    assert_eq!(home.at("04 23:50").health(["Wren", "Sam"]), [points(100.0); 2]);

    home.join(named("Kit")).unwrap();
    assert_eq!(home.task("Wren", "Dishes").assignee.as_deref(), Some("Wren"));
    assert_eq!(home.at("05 09:00").health(["Wren", "Sam"]), [points(100.0); 2]);
    // The next turn hurts as usual: 4, and a tenth more for Sam's streak of one.
    assert_eq!(home.at("06 09:00").health(["Wren", "Sam"]), [points(100.0), points(95.6)]);
}

#[test]
fn a_task_that_another_member_brings_forward_does_not_hurt_that_night() {
    let mut home = Home::of(&["Sam"]);
    let due = |date| Due::On(testing::date(date));
    home.give(TaskInput { due: due("2027-03-20"), ..chore("Tax") }, member("Sam"), &["Sam"]);
    home.at("02 23:55").edit("Wren", "Tax", |input| input.due = due("2027-03-02"));
    home.sync();
    assert_eq!(home.at("03 09:00").health(["Sam"]), [points(100.0)]);
    assert!(home.at("04 09:00").health(["Sam"])[0] < points(100.0));
}

#[test]
fn a_tick_under_a_wrong_clock_moves_the_date_from_today_once_the_clock_is_trusted() {
    let mut home = Home::of(&["Sam"]);
    home.give(TaskInput { title: "Filter".into(), ..repeating("every 3 days after done") }, member("Wren"), &[]);
    home.by("Sam").at("2028-02-29 09:00").journal.wake().unwrap();
    home.tick("Sam", "Filter");
    home.sync();
    home.at("01 10:00").by("Sam").run(Command::TrustClock);
    home.sync();
    assert_eq!(["Wren", "Sam"].map(|name| home.task(name, "Filter").due), [Some(testing::date("2027-03-04")); 2]);
}

#[test]
fn skipping_anothers_habit_says_whose_it_is() {
    let mut home = Home::of(&["Sam"]);
    home.give(daily("Dog"), member("Sam"), &["Sam"]);
    let dog = home.task("Wren", "Dog").id;
    assert_eq!(home.by("Wren").refusal(Command::Skip(dog)), "“Dog” is for another member.");
}
