use chrono::{Days, NaiveDate, NaiveTime, TimeDelta};
use chrono_tz::Tz;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::hero::{bosses, skills};
use crate::ledger::{Entry, Standing};
use crate::planner::Moment;
use crate::store::Store;
use crate::{Attribute, Class, Command, Difficulty, HeroCommand, Repeat};

const ZONES: &[Tz] = &[
    Tz::Europe__Berlin,
    Tz::America__Santiago,
    Tz::America__Los_Angeles,
    Tz::Pacific__Kiritimati,
    Tz::Pacific__Pago_Pago,
    Tz::Australia__Lord_Howe,
];

#[derive(Clone, Debug)]
enum Step {
    Add(Shape),
    Edit(Index, Shape),
    Tick(Index, u64),
    Untick(Index, u64),
    Remove(Index),
    Restore(Index),
    Spend(Attribute),
    /// What to do with the hero, and to which thing.
    Choose(Index, Index),
    Wait(i64),
    WakeUp,
    Fly(Tz),
    StartDaysAt(u32),
    SetClockBack(i64),
}

/// A difficulty, an attribute, whether it repeats, and days until it is due.
type Shape = (Difficulty, Option<Attribute>, bool, Option<i64>);

fn shape() -> impl Strategy<Value = Shape> {
    let attribute = prop::option::of(select(Attribute::TRAINABLE));
    (select(&[Easy, Medium, Hard, Hard, Hard][..]), attribute, any::<bool>(), prop::option::weighted(0.9, -2..4i64))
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
        1 => select(Attribute::ALL).prop_map(Step::Spend),
        9 => any::<(Index, Index)>().prop_map(|(what, which)| Step::Choose(what, which)),
        6 => prop_oneof![9 => 0..2_000i64, 1 => 0..30_000i64].prop_map(Step::Wait),
        2 => Just(Step::WakeUp),
        1 => select(ZONES).prop_map(Step::Fly),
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
    let input = |(difficulty, attribute, repeats, days): Shape| TaskInput {
        repeat: repeats.then_some(Repeat::Daily),
        due: days.map_or(Due::Someday, |days| Due::On(today.day + TimeDelta::days(days))),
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

fn choice(hero: &crate::Hero, what: &Index, which: &Index) -> HeroCommand {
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

fn pass(player: &mut Player, minutes: i64, zone: Tz) {
    player.set_time(Moment { at: player.now.at + TimeDelta::minutes(minutes), zone });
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
    #![proptest_config(seeded(24))]

    #[test]
    fn the_stored_hero_equals_the_whole_ledger_folded_from_the_start(steps in life()) {
        let mut player = veteran();
        for step in &steps {
            take(&mut player, step);
            let mut standing = Standing::new();
            for line in store(&player).lines_from(date("1900-01-01")).unwrap() {
                standing.apply(line.day, &line.entry);
            }
            let today = player.today();
            prop_assert_eq!(&today.hero, &standing.hero);
            prop_assert!(today.hero.health() > points(0.) && today.hero.health() <= today.hero.max_health());
            for task in today.tasks.iter().filter(|task| task.repeat.is_some()) {
                prop_assert_eq!((task.streak, task.done), (standing.streak(task.id), standing.is_done(task.id, today.day)));
            }
        }
    }

    #[test]
    fn a_tick_and_its_undo_change_nothing(steps in life()) {
        let mut player = veteran();
        steps.iter().for_each(|step| take(&mut player, step));
        let before = player.visit();
        for task in before.tasks.iter().filter(|task| !task.done) {
            for day in [0, 1, 4].map(|ago| before.day - Days::new(ago)) {
                if let Some(Outcome::Earned(_)) = attempt(&mut player, TickOn(task.id, day)) {
                    prop_assert_ne!(&player.hero(), &before.hero);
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
        for line in store(&player).lines_from(date("1900-01-01")).unwrap().into_iter().rev().take(40) {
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
            let lines = store(&player).lines_from(date("1900-01-01")).unwrap();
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
            (today.hero, today.tasks)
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
            prop_assert!(evening.tasks.iter().any(|task| task.id == missed.id && task.place == Place::Today && !task.done));
        }
    }
}
