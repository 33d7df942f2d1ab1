//! Gear, the market, skills and achievements, with the numbers written out.

use rules::hero::Class;
use rules::hero::HeroCommand::*;
use rules::hero::catalogue::{self, Slot};
use rules::points::Points;

use super::*;

fn id(id: &str) -> String {
    id.to_owned()
}

fn found(player: &Player) -> Vec<String> {
    let starters = rules::hero::Hero::new();
    player.hero().inventory().iter().filter(|item| !starters.owns(item)).cloned().collect()
}

#[test]
fn a_new_hero_is_a_wanderer_whose_race_and_gear_add_no_points() {
    let mut player = Player::new();
    assert_eq!(
        (player.hero().class(), player.hero().inventory()),
        (Class::Wanderer, vec![id("ranger-tunic"), id("wooden-sword")])
    );
    player.choose(SetLooks(looks_with(|looks| (looks.race, looks.hair) = (id("orc"), id("locs")))));
    player.choose(ChooseClass(Class::Warrior));
    assert!(rules::hero::Attribute::ALL.iter().all(|attribute| player.hero().points(*attribute) == 0));
    assert_eq!(player.hero().looks().hair, "locs");
    assert_eq!(player.denied(SetLooks(looks_with(|looks| looks.skin = id("tartan")))), "There is no “tartan”.");
}

#[test]
fn gear_adds_its_points_while_it_is_equipped_and_a_look_adds_none() {
    let mut player = Player::with_gold(200);
    player.choose(Buy(id("short-sword")));
    assert_eq!((player.hero().gold(), player.hero().points(Strength)), (points(140.), 0));
    player.choose(Equip(id("short-sword")));
    player.choose(WearLook(id("wooden-sword")));
    assert_eq!((player.hero().points(Strength), &*player.hero().outfit().gear[&Slot::Weapon]), (2, "wooden-sword"));
    player.choose(RemoveLook(id("wooden-sword")));
    assert_eq!(player.hero().outfit().gear[&Slot::Weapon], "short-sword");

    // A fifth of 60, and a fifth more for a human.
    player.choose(Sell(id("short-sword")));
    assert_eq!((player.hero().gold(), player.hero().points(Strength)), (points(154.), 0));
    player.run(TakeBack(id("short-sword")));
    assert_eq!((player.hero().gold(), player.hero().points(Strength)), (points(140.), 2));
}

#[test]
fn what_is_refused_says_why_and_changes_nothing() {
    let mut player = Player::with_gold(70);
    player.choose(Buy(id("pot-lid")));
    let before = player.today();
    for (command, reason) in [
        (Buy(id("pot-lid")), "You own Pot lid already."),
        (Buy(id("soup")), "Soup costs 80 gold, and you have 10."),
        (Buy(id("dawn-blade")), "Dawn blade is not in the market today."),
        (Sell(id("wooden-sword")), "Wooden sword cannot be sold."),
        (Equip(id("mace")), "The hero has no “mace”."),
        (WearLook(id("party-hat")), "The hero has no “party-hat”."),
        (SetTitle(Some(id("champion"))), "That achievement is not earned yet."),
        (Cast(id("mend")), "Mend is not open yet."),
        (Fight(id("brain-fog")), "Finish a task on 28 more days to unlock Brain Fog."),
        (Retreat, "There is no fight to retreat from."),
    ] {
        assert_eq!(player.denied(command), reason);
    }
    assert_eq!(player.today(), before);
}

#[test]
fn a_purchase_stands_when_its_gold_is_unticked_and_the_shortfall_is_owed() {
    let mut player = Player::new();
    let taxes = player.add_many(2, &task("Tax", Hard, None));
    taxes.iter().for_each(|tax| _ = player.tick(*tax));
    player.choose(Buy(id("bread")));
    player.run(Untick(taxes[0]));
    assert_eq!(
        (player.hero().gold(), player.hero().gold_owed(), player.hero().owns("bread")),
        (points(0.), points(12.5), true)
    );
    player.finish(2, Hard);
    assert_eq!((player.hero().gold(), player.hero().gold_owed()), (points(12.5), points(0.)));
}

#[test]
fn the_daily_offer_is_30_percent_off_and_holds_for_its_day() {
    let mut player = Player::with_gold(5_000);
    let offer = player.journal.offer().unwrap().unwrap();
    player.choose(Buy(offer.id.clone()));
    assert_eq!(player.hero().gold(), Points::whole(5_000 - offer.price.unwrap() * 7 / 10));
    assert_eq!(player.journal.offer().unwrap(), Some(offer));
    player.sleep();
    assert_ne!(player.journal.offer().unwrap(), Some(offer));
}

#[test]
fn a_users_own_reward_is_bought_with_gold() {
    let mut player = Player::with_gold(50);
    player.run(AddTreat { title: " An episode ".into(), price: 30 });
    let treat = player.journal.treats().unwrap().remove(0);
    player.run(BuyTreat(treat.id));
    assert_eq!(player.refusal(BuyTreat(treat.id)), "An episode costs 30 gold, and you have 20.");
    player.run(RemoveTreat(treat.id));
    assert_eq!(
        (player.hero().gold(), player.journal.treats().unwrap().len(), found(&player).len()),
        (points(20.), 0, 0)
    );
    assert!(player.refusal(AddTreat { title: "Nap".into(), price: 0 }).starts_with("“0” is not a price."));

    let price = |typed| crate::typed_price(typed).ok();
    assert_eq!(
        [" 30 ", "30 gold", "1,000", "1,5", "2.5", "-3", ""].map(price),
        [Some(30), Some(30), Some(1_000), None, None, None, None]
    );
}

#[test]
fn a_drop_is_found_again_after_an_undo_and_later_ticks_keep_theirs() {
    let mut player = Player::new();
    let mut drops = Vec::new();
    for chore in player.add_many(150, &task("Chore", Easy, None)) {
        let finds = player.hero().record().finds;
        player.tick(chore);
        drops.extend(
            (player.hero().record().finds > finds).then(|| (chore, player.hero().record().last_find.clone().unwrap())),
        );
    }
    let (all, (first, item)) = (found(&player), drops[0].clone());
    assert!((2..=10).contains(&drops.len()), "{drops:?}");
    player.run(Untick(first));
    let mut rest = found(&player);
    rest.push(item);
    rest.sort();
    assert_eq!(rest, all);
    player.tick(first);
    assert_eq!(found(&player), all);
}

#[test]
fn the_first_drop_comes_by_the_second_day_and_no_dry_run_outlasts_25_ticks_and_a_day() {
    let mut player = Player::new();
    let habits = player.add_many(3, &habit("Habit", Easy, None));
    for day in 1..=80 {
        habits.iter().for_each(|habit| _ = player.tick(*habit));
        let hero = player.sleep().hero;
        assert!(hero.record().dry_run < 25 + 3 && (day < 2 || hero.record().finds > 0), "day {day}");
    }
}

#[test]
fn selling_a_drop_and_unticking_it_leaves_no_gold() {
    let mut player = Player::new();
    player.finish(1, Easy);
    player.sleep();
    let (chore, before) = (player.add(task("Chore", Easy, None)), player.hero());
    player.tick(chore);
    player.choose(Sell(player.hero().record().last_find.clone().unwrap()));
    player.run(Untick(chore));
    assert_eq!(player.hero(), before);
}

#[test]
fn a_shield_keeps_the_longest_streak_through_one_absence() {
    let mut player = Player::with_gold(150);
    let (run, read) = (player.add(morning_run()), player.add(habit("Read", Easy, None)));
    keep_up(&mut player, run, 1);
    for _ in 0..3 {
        player.tick(read);
        keep_up(&mut player, run, 1);
    }
    player.choose(Buy(id("streak-shield")));
    let left_on = player.today().day;
    player.at("2027-03-08 09:00").visit();
    assert_eq!((player.view(run).streak, player.view(read).streak, player.hero().owns("streak-shield")), (4, 0, false));
    assert!(player.journal.report(left_on).unwrap().missed[0].was_shielded);
    player.sleep();
    assert_eq!(player.view(run).streak, 0);
}

#[test]
fn skills_help_in_real_life() {
    let mut player = Player::new();
    player.finish(120, Hard);
    let run = player.add(morning_run());
    keep_up(&mut player, run, 1);
    assert_eq!((player.hero().level(), player.hero().health()), (3, points(144.)));

    player.choose(ChooseClass(Class::Rogue));
    player.choose(Cast(id("alibi")));
    assert_eq!(player.denied(Cast(id("alibi"))), "Alibi would add nothing: that is in effect already.");
    assert_eq!((player.sleep().hero.health(), player.view(run).streak), (points(137.4), 1));

    player.choose(ChooseClass(Class::Mage));
    assert_eq!(player.denied(Cast(id("deep-focus"))), "Deep focus takes 60 mana, and you have 40. Ticks bring more.");
    player.choose(ChooseClass(Class::Healer));
    player.choose(Cast(id("mend")));
    assert_eq!((player.hero().health(), player.hero().mana()), (points(144.), points(15.)));
    assert_eq!(player.denied(Cast(id("mend"))), "Health is full, so Mend would add nothing.");

    player.finish(4, Hard);
    player.choose(ChooseClass(Class::Mage));
    player.choose(Cast(id("deep-focus")));
    let tasks = [Medium, Hard, Hard].map(|difficulty| player.add(task("Tax", difficulty, None)));
    assert_eq!(tasks.map(|task| player.tick(task)), [10., 50., 25.].map(points));
}

#[test]
fn a_ward_softens_one_night() {
    let mut player = Player::new();
    player.finish(120, Hard);
    (0..3).for_each(|_| _ = player.run(SpendPoint(rules::hero::Attribute::Endurance)));
    player.add(task("Tax", Hard, None));
    player.choose(Cast(id("grit")));
    // 5% off its 40, for Pacing.
    assert_eq!(player.hero().mana(), points(62.));
    assert_eq!([player.sleep().hero.health(), player.sleep().hero.health()], [138., 128.].map(points));
}

#[test]
fn an_achievement_gives_a_title_and_a_look_and_an_undo_takes_them_back() {
    let mut player = Player::new();
    let run = player.add(morning_run());
    keep_up(&mut player, run, 6);
    player.tick(run);
    player.choose(SetTitle(Some(id("week-keeper"))));
    player.choose(WearLook(id("flower-crown")));
    let shown = |player: &Player| (player.hero().title().is_some(), player.hero().guise(Slot::Head));
    assert_eq!(shown(&player), (true, catalogue::find("flower-crown")));
    player.run(Untick(run));
    assert_eq!(shown(&player), (false, None));
}

/// The simulation's test earns the shorter achievements. These need more than its year of eight things a day.
#[test]
fn a_year_of_14_hard_habits_earns_the_longest_achievements() {
    use rules::ledger::{Entry, LedgerState, Tick};

    let (mut state, stakes) = (LedgerState::new(), habit("Run", Hard, None).stakes());
    for day in date("2027-01-01").iter_days().take(365) {
        (1..=14).for_each(|id| _ = state.apply(day, &Entry::Tick(Tick::plain(TaskId(id), stakes, day))));
    }
    for id in ["steadfast", "centurion", "evergreen", "living-legend", "unstoppable"] {
        assert!(state.hero.has_earned(rules::hero::achievements::find(id).unwrap()), "{id}");
    }
}
