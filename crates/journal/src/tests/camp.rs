//! Building, buying and placing, and materials and ranks, with the numbers written out.

use rules::hero::camp::CampCommand::*;
use rules::hero::camp::{CampChange, Piece};
use rules::hero::ranks::Track;
use rules::hero::{Class, Prize, catalogue};
use rules::ledger::{Entry, Reward};

use super::*;
use crate::store::Store;
use crate::{Clock, Journal};

fn thing(id: &str) -> Piece {
    Piece::Thing(id.into())
}

fn owned(player: &Player) -> Vec<&'static str> {
    player.hero().camp().owned().map(|thing| thing.id.as_str()).collect()
}

fn give(player: &Player, items: &[&str]) {
    let prize = Prize { items: items.iter().map(|item| (*item).to_owned()).collect(), ..Prize::default() };
    let (today, gift) = (player.today(), Entry::Reward(Reward { source: format!("{items:?}"), prize }));
    Store::new(player.journal.db(), today.account.id).record(today.day, player.now.at, &gift).unwrap();
}

#[test]
fn the_shop_begins_with_six_things_and_gains_one_every_third_day_with_a_tick() {
    let mut player = Player::with_gold(50);
    let on_sale = |player: &Player| player.hero().things_to_buy().filter(|(.., days)| *days == 0).count();
    assert_eq!(on_sale(&player), 6);
    player.run(camp(Buy("hammock".into())));
    assert_eq!((player.hero().gold(), owned(&player)), (points(20.), vec!["campfire", "hammock"]));
    assert!(player.hero().camp().layout.spot_of(&thing("hammock")).is_some());
    assert_eq!(player.refusal(camp(Buy("hammock".into()))), "Hammock is not on offer now.");
    assert_eq!(player.refusal(camp(Buy("apple-tree".into()))), "Apple tree costs 45 gold, and you have 20.");

    player.run(TakeBack("hammock".into()));
    assert_eq!((player.hero().gold(), owned(&player)), (points(50.), vec!["campfire"]));
    player.at("2027-04-01 09:00").visit();
    work_for(&mut player, 2);
    assert_eq!(on_sale(&player), 6);
    work_for(&mut player, 1);
    assert_eq!(on_sale(&player), 7);
}

#[test]
fn a_building_takes_days_with_a_tick_and_an_undo_takes_its_last_day_back() {
    let mut player = Player::with_gold(600);
    assert_eq!(player.refusal(camp(Build("cottage".into()))), "Cottage is not on offer now.");
    player.run(camp(Build("tent".into())));
    player.finish(3, Easy);
    player.at("2027-03-09 09:00").visit();
    assert_eq!(player.hero().camp().site().unwrap().days_left, 1);

    let last = player.add(chore("Last"));
    player.tick(last);
    assert_eq!((owned(&player), player.hero().camp().site()), (vec!["campfire", "tent"], None));
    assert!(player.refusal(camp(Build("cottage".into()))).starts_with("That takes 12 materials, and you have 0."));
    player.run(Untick(last));
    assert_eq!((owned(&player), player.hero().gold()), (vec!["campfire"], points(567.5)));
}

#[test]
fn a_piece_is_moved_within_the_meadow_and_put_away_and_out() {
    let mut player = Player::new();
    let spot = |player: &Player| player.hero().camp().layout.spot_of(&thing("campfire"));
    player.run(camp(Move(thing("campfire"), (-6, 4))));
    assert_eq!(spot(&player), Some((180, 112)));
    player.run(camp(Move(thing("campfire"), (i32::MAX, i32::MIN))));
    player.sleep();
    assert_eq!(spot(&player), Some((312, 68)));
    player.run(camp(PutAway(thing("campfire"))));
    assert_eq!(player.refusal(camp(Move(thing("campfire"), (1, 1)))), "That is not in your camp.");
    assert_eq!(player.refusal(camp(PutOut(thing("tower")))), "That is not in your camp.");
    player.run(camp(PutOut(thing("campfire"))));
    assert!(spot(&player).is_some());
}

#[test]
fn a_plant_follows_its_habits_strength() {
    let mut player = Player::new();
    let run = player.add(morning_run());
    let uuid = player.view(run).uuid;
    player.run(camp(PutOut(Piece::Plant(uuid.clone()))));
    let stage =
        |player: &mut Player| player.journal.snapshot().unwrap().camp.plants.get(&uuid).map(|(_, stage)| *stage);
    assert_eq!(stage(&mut player), Some(0));
    // 13 days make half the strength, and 31 make four fifths.
    keep_up(&mut player, run, 13);
    assert_eq!(stage(&mut player), Some(2));
    keep_up(&mut player, run, 18);
    assert_eq!(stage(&mut player), Some(4));
    player.run(Remove(run));
    assert_eq!(stage(&mut player), None);
}

#[test]
fn the_last_tick_of_a_list_of_three_leaves_a_pennant_even_if_its_name_is_like_a_date() {
    let mut player = Player::new();
    let pennants = |player: &Player| Vec::from_iter(player.hero().camp().pennants().keys().cloned());
    let (short, long) =
        (player.add_many(2, &in_list("Short", chore("A"))), player.add_many(3, &in_list("2027-3-1", chore("B"))));
    short.iter().chain(&long[..2]).for_each(|id| _ = player.tick(*id));
    assert_eq!(pennants(&player), [""; 0]);
    player.tick(long[2]);
    player.run(camp(Move(Piece::Pennant("2027-3-1".into()), (4, 0))));
    assert_eq!(pennants(&player), ["2027-3-1"]);
    player.journal.export(formats::Format::Json).unwrap();
    player.run(Untick(long[2]));
    assert_eq!((pennants(&player).len(), player.hero().camp().layout.pieces().len()), (0, 1));
}

#[test]
fn duplicates_become_materials_only_by_a_tap_and_improve_gear() {
    let mut player = Player::new();
    give(&player, &["short-sword", "short-sword", "short-sword", "lantern", "lantern", "star-wand", "bread", "bread"]);
    assert_eq!(player.sleep().hero.camp().materials(), 0);
    player.run(camp(Salvage));
    let counts =
        |player: &Player| ["short-sword", "lantern", "star-wand", "bread"].map(|id| player.hero().count_of(id));
    assert_eq!((player.hero().camp().materials(), counts(&player)), (2 + 2 + 4, [1, 1, 1, 2]));
    assert_eq!(player.refusal(camp(Salvage)), "You have no piece of gear twice.");
    player.run(TakeBack(CampChange::DUPLICATES.into()));
    assert_eq!((player.hero().camp().materials(), counts(&player)), (0, [3, 2, 1, 2]));

    player.run(camp(Salvage));
    player.choose(HeroCommand::Equip("short-sword".into()));
    player.run(camp(Improve("short-sword".into())));
    assert_eq!((player.hero().camp().materials(), player.hero().points(Strength)), (3, 3));
    assert!(
        player.refusal(camp(Improve("short-sword".into()))).starts_with("That takes 10 materials, and you have 3.")
    );
    assert_eq!(player.refusal(camp(Improve("wooden-sword".into()))), "Wooden sword cannot be improved.");
}

#[test]
fn a_victory_leaves_a_trophy_and_a_rematch_pays_by_the_heros_level() {
    let mut player = Player::new();
    player.choose(HeroCommand::Fight("dust-bunny".into()));
    player.finish(40, Hard);
    assert!(owned(&player).contains(&"trophy-dust-bunny"));
    assert_eq!((player.hero().level(), player.hero().camp().materials()), (2, 0));
    player.choose(HeroCommand::Fight("dust-bunny".into()));
    // A tenth of 644 health, and 10 for each level.
    let terms = player.hero().fight().unwrap().terms.clone();
    assert_eq!((terms.xp, terms.gold, terms.materials), (points(38.), points(84.), Some(2)));
    player.finish(26, Hard);
    assert_eq!(player.hero().camp().materials(), 2);
}

#[test]
fn ranks_give_things_and_a_hat_and_stay_when_the_class_or_the_gear_changes() {
    let mut player = Player::new();
    let wanderer = Track::Class(Class::Wanderer);
    player.finish(14, Easy);
    assert_eq!(player.hero().rank(wanderer), 0);
    player.finish(1, Easy);
    player.choose(HeroCommand::ChooseClass(Class::Mage));
    assert_eq!((player.hero().rank(wanderer), owned(&player)), (1, vec!["campfire", "wanderers-bindle"]));

    give(&player, &["thunder-maul"]);
    player.add_many(10, &task("Lift", Hard, Some(Strength))).into_iter().for_each(|id| _ = player.tick(id));
    assert_eq!(player.hero().rank(Track::Attribute(Strength)), 1);
    player.choose(HeroCommand::Equip("thunder-maul".into()));
    player.choose(HeroCommand::Unequip("thunder-maul".into()));
    assert_eq!(player.hero().rank(Track::Attribute(Strength)), 3);
    let can_wear = |id| player.hero().can_wear(catalogue::find(id).unwrap());
    assert_eq!([can_wear("ram-helm"), can_wear("explorers-hat")], [true, false]);
}

#[test]
fn a_hero_from_before_the_camp_gets_the_ranks_of_their_past_and_loses_nothing() {
    let mut player = Player::new();
    player.finish(80, Easy);
    work_for(&mut player, 3);
    let hero = player.hero();
    let older = "UPDATE openings SET standing = json_remove(standing, '$.hero.camp', '$.hero.record.ranks', '$.hero.record.class_ticks');
                 ALTER TABLE device DROP plays_effects; ALTER TABLE device DROP plays_music; PRAGMA user_version = 12";
    player.journal.db().execute_batch(older).unwrap();
    assert_eq!(player.hero().rank(Track::Class(Class::Wanderer)), 0);

    player.journal = Journal::open(&player.folder, Clock::stopped(player.now)).unwrap();
    assert_eq!((player.hero().rank(Track::Class(Class::Wanderer)), player.hero()), (2, hero));
    assert_eq!(player.journal.db().query_row("SELECT count(*) FROM openings", [], |row| row.get(0)), Ok(3));
}

#[test]
fn an_export_needs_version_2_once_the_camp_has_been_changed() {
    let mut player = Player::new();
    let is_first_version =
        |player: &mut Player| player.journal.export(formats::Format::Json).unwrap().contains("\"version\": 1");
    assert!(is_first_version(&mut player));
    player.run(camp(PutAway(thing("campfire"))));
    assert!(!is_first_version(&mut player));
}
