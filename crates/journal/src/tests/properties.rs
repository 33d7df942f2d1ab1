use chrono::{Days, NaiveDate, NaiveTime, TimeDelta};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rules::hero::{Attribute, Class, Difficulty, HeroCommand, bosses, skills};
use rules::ledger::{Entry, LedgerState};
use rules::planner::Zone;
use rules::planner::{Moment, Repeat};

use super::*;
use crate::Command;
use crate::store::Store;
use crate::tests::transfer::{FIXTURES, fixture};

const ZONES: &[&str] = &[
    "Europe/Berlin",
    "America/Santiago",
    "America/Los_Angeles",
    "Pacific/Kiritimati",
    "Pacific/Pago_Pago",
    "Australia/Lord_Howe",
];

#[derive(Clone, Debug)]
enum Step {
    Add(Shape),
    Edit(Index, Shape),
    Tick(Index, u64),
    Untick(Index, u64),
    Remove(Index),
    Restore(Index),
    Skip(Index),
    Minus(Index),
    Postpone(Index, i64),
    Archive(Index, bool),
    Correct(Index, u64, bool),
    Pause(bool),
    Gentle(bool),
    Spend(Attribute),
    /// What to do with the hero, and to which thing.
    Choose(Index, Index),
    Wait(i64),
    WakeUp,
    Fly(Zone),
    StartDaysAt(u32),
    SetClockBack(i64),
}

/// A difficulty, an attribute, its kind, and days until it is due.
type Shape = (Difficulty, Option<Attribute>, &'static str, Option<i64>);

const KINDS: &[&str] = &[
    "once",
    "once",
    "once",
    "tally",
    "target",
    "staying",
    "daily",
    "daily",
    "mon thu",
    "every 9 days",
    "FREQ=DAILY;COUNT=6",
    "2 times a week",
    "3 times a month",
    "monthly",
    "every 2 days after done",
];

fn shape() -> impl Strategy<Value = Shape> {
    let attribute = prop::option::of(select(Attribute::TRAINABLE));
    (select(&[Easy, Medium, Hard, Hard, Hard][..]), attribute, select(KINDS), prop::option::weighted(0.9, -2..4i64))
}

/// Life with a right clock. A wrong one is the only way for the day to go back.
fn step() -> impl Strategy<Value = Step> {
    let days_ago = || prop_oneof![3 => Just(0), 1 => 1..8u64];
    prop_oneof![
        5 => shape().prop_map(Step::Add),
        1 => (any::<Index>(), shape()).prop_map(|(task, shape)| Step::Edit(task, shape)),
        12 => (any::<Index>(), days_ago()).prop_map(|(task, ago)| Step::Tick(task, ago)),
        3 => (any::<Index>(), days_ago()).prop_map(|(task, ago)| Step::Untick(task, ago)),
        1 => any::<Index>().prop_map(Step::Remove),
        1 => any::<Index>().prop_map(Step::Restore),
        2 => any::<Index>().prop_map(Step::Skip),
        1 => any::<Index>().prop_map(Step::Minus),
        1 => (any::<Index>(), -1..5i64).prop_map(|(task, days)| Step::Postpone(task, days)),
        1 => any::<(Index, bool)>().prop_map(|(task, away)| Step::Archive(task, away)),
        2 => (any::<Index>(), 8..14u64, any::<bool>()).prop_map(|(task, ago, done)| Step::Correct(task, ago, done)),
        1 => prop_oneof![prop::bool::weighted(0.3).prop_map(Step::Pause), prop::bool::weighted(0.2).prop_map(Step::Gentle)],
        1 => select(Attribute::ALL).prop_map(Step::Spend),
        9 => any::<(Index, Index)>().prop_map(|(what, which)| Step::Choose(what, which)),
        6 => prop_oneof![9 => 0..2_000i64, 1 => 0..30_000i64].prop_map(Step::Wait),
        2 => Just(Step::WakeUp),
        1 => select(ZONES).prop_map(|name| Step::Fly(name.parse().unwrap())),
        1 => (0..6u32).prop_map(Step::StartDaysAt),
    ]
}

fn life() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(prop_oneof![40 => step(), 1 => (0..20_000i64).prop_map(Step::SetClockBack)], 40..140)
}

/// Close to a new level and a killing blow, so that random ticks cross them both ways, and to a night when the clocks change.
fn veteran() -> Player {
    let mut player = Player::starting("Europe/Berlin", "2027-03-24 09:00");
    player.finish(20, Hard);
    player.choose(HeroCommand::Fight("dust-bunny".into()));
    player.finish(16, Hard);
    player.add_many(4, &habit("Habit", Hard, Some(Intelligence)));
    player
}

fn take(player: &mut Player, step: &Step) {
    let (now, today) = (player.now, player.today());
    let input = |(difficulty, attribute, kind, days): Shape| TaskInput {
        repeat: match kind {
            "once" | "tally" => None,
            "target" | "staying" => Some(Repeat::daily()),
            rule => repeating(rule).repeat,
        },
        tally: kind == "tally",
        stays: kind == "staying",
        target: (kind == "target").then(|| rules::planner::Target::new(points(2.0), "")),
        due: days.filter(|_| kind != "tally").map_or(Due::Someday, |days| Due::On(today.day + TimeDelta::days(days))),
        ..task("Task", difficulty, attribute)
    };
    let pick = |index: &Index| if today.tasks.is_empty() { TaskId(1) } else { index.get(&today.tasks).id };
    let command = match step {
        Step::Add(shape) => Add(input(*shape)),
        Step::Edit(task, shape) => Edit(pick(task), input(*shape)),
        Step::Tick(task, ago) => TickOn(pick(task), today.day - Days::new(*ago)),
        Step::Untick(task, ago) => UntickOn(pick(task), today.day - Days::new(*ago)),
        Step::Remove(task) => Remove(pick(task)),
        Step::Restore(task) => Restore(TaskId(37 + task.index(20) as i64)),
        Step::Skip(task) => Skip(pick(task)),
        Step::Minus(task) => Minus(pick(task)),
        Step::Postpone(task, days) => Postpone(pick(task), Due::On(today.day + TimeDelta::days(*days))),
        Step::Archive(task, away) => SetArchived(TaskId(37 + task.index(8) as i64), *away),
        Step::Correct(task, ago, done) => Correct(pick(task), today.day - Days::new(*ago), *done),
        Step::Pause(is_on) => {
            if *is_on {
                Pause
            } else {
                Resume
            }
        }
        Step::Gentle(is_on) => SetGentle(*is_on),
        Step::Spend(attribute) => SpendPoint(*attribute),
        Step::Choose(what, which) => Command::Hero(choice(&today.hero, what, which)),
        Step::WakeUp => CatchUp,
        Step::StartDaysAt(hour) => SetDayStart(NaiveTime::from_hms_opt(*hour, 0, 0).unwrap()),
        Step::Wait(minutes) => return pass(player, *minutes, now.zone),
        Step::SetClockBack(minutes) => return pass(player, -minutes, now.zone),
        Step::Fly(zone) => return pass(player, 0, *zone),
    };
    attempt(player, command);
}

fn choice(hero: &rules::hero::Hero, what: &Index, which: &Index) -> HeroCommand {
    let owned = which.get(&hero.inventory()).clone();
    let known: Vec<_> = skills::all().iter().filter(|skill| hero.knows(skill)).collect();
    match what.index(12) {
        0 => HeroCommand::ChooseClass(*which.get(Class::ALL)),
        1 => HeroCommand::Buy(which.get(&hero.stock().collect::<Vec<_>>()).id.clone()),
        2 => HeroCommand::Buy("streak-shield".into()),
        3 => HeroCommand::Sell(owned),
        4 => HeroCommand::Eat(owned),
        5 | 6 => HeroCommand::Equip(owned),
        7 | 8 if !known.is_empty() => HeroCommand::Cast(which.get(&known).id.clone()),
        9 if which.index(4) == 0 => HeroCommand::Retreat,
        _ => HeroCommand::Fight(which.get(&bosses::all()[..2]).id.clone()),
    }
}

fn pass(player: &mut Player, minutes: i64, zone: Zone) {
    player.set_time(Moment { at: player.now.at + TimeDelta::minutes(minutes), zone, ..player.now });
}

/// Random commands may be refused, but must never fail.
fn attempt(player: &mut Player, command: Command) -> Option<Outcome> {
    player.journal.run(command).inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Refused, "{error}")).ok()
}

fn store(player: &Player) -> Store<'_> {
    Store::new(player.journal.db(), player.today().account.id)
}

fn faints(player: &Player) -> Vec<NaiveDate> {
    player.journal.report(date("1900-01-01")).unwrap().faints.iter().map(|faint| faint.day).collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_stored_hero_equals_the_whole_ledger_folded_from_the_start(steps in life()) {
        let mut player = veteran();
        for step in &steps {
            take(&mut player, step);
            let mut ledger_state = LedgerState::new();
            for line in store(&player).ledger_rows_from(date("1900-01-01")).unwrap() {
                ledger_state.apply(line.day, &line.entry);
            }
            let today = player.today();
            prop_assert_eq!(&today.hero, &ledger_state.hero);
            prop_assert!(today.hero.health() > points(0.) && today.hero.health() <= today.hero.max_health());
            for task in today.tasks.iter().filter(|task| task.kind == Kind::Habit) {
                prop_assert_eq!(task.streak, ledger_state.streak(task.id));
            }
        }
    }

    #[test]
    fn an_export_restores_an_equal_journal_that_goes_on_in_the_same_way(
        steps in life(),
        later in prop::collection::vec(step(), 20),
        (imported, when) in (select(&FIXTURES[..]), 0..40_usize),
    ) {
        let mut player = veteran();
        player.run(AddTreat { title: "An episode".into(), price: 3 });
        steps[..when].iter().for_each(|step| take(&mut player, step));
        player.import(fixture(imported));
        steps[when..].iter().for_each(|step| take(&mut player, step));
        player.visit();
        let (file, mut other) = (player.export(), Player::without_an_account(player.now));
        other.restore(&file, None).unwrap();
        prop_assert_eq!(other.export(), file);

        for step in &later {
            let [(mut today, rest), (restored, its_rest)] = [&mut player, &mut other].map(|player| {
                take(player, step);
                (player.today(), (player.journal.finished(), player.journal.habits()))
            });
            today.account.id = restored.account.id;
            prop_assert_eq!(apart_from_uuids(&(today, rest)), apart_from_uuids(&(restored, its_rest)));
        }
    }

    #[test]
    fn a_habits_calendar_comes_to_the_streak_that_its_row_shows(steps in prop::collection::vec(step(), 100..200)) {
        let mut player = veteran();
        let habits = ["mon thu", "2 times a week", "3 times a month"].map(|rule| player.add(repeating(rule)));
        // Other edits can make a habit of a task, whose earlier ticks built no streak.
        for step in steps.iter().filter(|step| !matches!(step, Step::Add(_) | Step::Edit(..))) {
            take(&mut player, step);
        }
        for habit in player.visit().tasks.iter().filter(|task| task.id <= habits[2] && task.kind == Kind::Habit) {
            let history = player.journal.habit(habit.id).unwrap().history;
            prop_assert_eq!(history.days.last().map(|day| day.streak), Some(habit.streak), "{:?}", habit.repeat);
        }
    }

    #[test]
    fn a_tick_and_its_undo_change_nothing(steps in life()) {
        let mut player = veteran();
        steps.iter().for_each(|step| take(&mut player, step));
        let before = player.visit();
        for task in before.tasks.iter().filter(|task| !task.done) {
            // "I did it" moves a repeating task's later tick or skip back, and its undo does not bring that forward again.
            let reach = if task.timing.rounds > 0 || task.timing.that_stays().is_some() && task.check_ins > 0 { 1 } else { 3 };
            for day in [0, 1, 4].map(|ago| before.day - Days::new(ago)).into_iter().take(reach) {
                let outcome = attempt(&mut player, TickOn(task.id, day));
                if outcome.is_some_and(|outcome| outcome != Outcome::AlreadyTicked) {
                    prop_assert_eq!(player.hero() != before.hero, matches!(outcome, Some(Outcome::Earned(_))));
                    player.run(UntickOn(task.id, day));
                    prop_assert_eq!(&player.today(), &before);
                }
            }
        }
    }

    #[test]
    fn undoing_an_earlier_tick_leaves_drops_boss_and_achievements_as_if_it_had_never_been_made(
        shapes in prop::collection::vec(shape(), 30..60),
        undone: Index,
    ) {
        let [undid, never_did] = [true, false].map(|ticks_it| {
            let mut player = Player::new();
            player.choose(HeroCommand::Fight("dust-bunny".into()));
            let ids: Vec<_> = shapes.iter().map(|(difficulty, attribute, ..)| player.add(task("Task", *difficulty, *attribute))).collect();
            let undone = *undone.get(&ids);
            ids.iter().filter(|id| ticks_it || **id != undone).for_each(|id| _ = player.tick(*id));
            attempt(&mut player, Untick(undone));
            player.hero()
        });
        prop_assert_eq!(undid.record().victories(), 1);
        prop_assert_eq!(undid, never_did);
    }

    #[test]
    fn undoing_a_tick_made_in_time_never_adds_a_faint(steps in life()) {
        let mut player = veteran();
        steps.iter().for_each(|step| take(&mut player, step));
        player.visit();
        for line in store(&player).ledger_rows_from(date("1900-01-01")).unwrap().into_iter().rev().take(40) {
            if let Entry::Tick(tick) = line.entry && tick.made_on == line.day {
                let before = faints(&player);
                attempt(&mut player, UntickOn(tick.task, line.day));
                prop_assert!(faints(&player).iter().all(|day| before.contains(day)));
            }
        }
    }

    #[test]
    fn the_day_only_moves_forward_and_no_date_ends_twice(steps in prop::collection::vec(step(), 40..140)) {
        let mut player = veteran();
        let mut ended = Vec::new();
        for step in &steps {
            let (day, newest) = (player.today().day, ended.last().copied());
            take(&mut player, step);
            prop_assert!(player.today().day >= day);
            let lines = store(&player).ledger_rows_from(date("1900-01-01")).unwrap();
            let nights = lines.iter().filter(|line| matches!(line.entry, Entry::Midnight(_)));
            let nights: Vec<_> = nights.map(|line| (line.id, line.day)).collect();
            prop_assert!(nights.starts_with(&ended), "a night after {newest:?} replaced an earlier one");
            prop_assert!(nights.windows(2).all(|pair| pair[0].1 < pair[1].1));
            prop_assert_eq!(nights.last().map(|night| night.1 + Days::new(1)).unwrap_or(day), player.today().day);
            ended = nights;
        }
    }

    #[test]
    fn an_absence_costs_the_same_whether_or_not_the_app_woke_up_in_it(steps in life(), days in 1..40) {
        let [asleep, awake] = [false, true].map(|wakes| {
            let mut player = veteran();
            steps.iter().for_each(|step| take(&mut player, step));
            player.visit();
            for _ in 0..days {
                take(&mut player, &Step::Wait(24 * 60));
                if wakes {
                    player.run(CatchUp);
                }
            }
            let today = player.visit();
            apart_from_uuids(&(today.hero, today.tasks))
        });
        prop_assert_eq!(asleep, awake);
    }

    #[test]
    fn whatever_hurts_tonight_is_on_today(steps in life()) {
        let mut player = veteran();
        steps.iter().for_each(|step| take(&mut player, step));
        let evening = player.visit();
        player.sleep();
        for missed in player.journal.report(evening.day).unwrap().missed {
            let task = evening.tasks.iter().find(|task| task.id == missed.id).unwrap();
            prop_assert!(task.place == Place::Today && (task.is_at_stake || missed.damage == points(0.0)));
        }
    }
}
