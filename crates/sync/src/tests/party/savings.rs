//! The shared reward. Each member starts with 100 gold.

use super::*;

fn saving_for(price: u32) -> Home {
    let mut home = Home::founded_by(Player::with_gold(100));
    let mut sam = Player::with_gold(100);
    sam.run(Command::edit_account("Sam", None));
    home.join(sam).unwrap();
    home.party("Wren", PartyCommand::NameGoal { title: "Pizza night".into(), price });
    home.sync();
    home
}

fn purses(home: &mut Home) -> [i64; 2] {
    ["Wren", "Sam"].map(|name| home.by(name).hero().gold().floor())
}

#[test]
fn gold_is_saved_until_the_reward_is_enjoyed() {
    let mut home = saving_for(150);
    let refusal = |home: &mut Home, command| home.by("Sam").refusal(Command::Party(command));
    assert_eq!(refusal(&mut home, PartyCommand::SaveGold(120)), "You have only 100 gold.");
    home.party("Wren", PartyCommand::SaveGold(90));
    home.sync();
    assert_eq!(refusal(&mut home, PartyCommand::EnjoyGoal), "“Pizza night” still needs 60 gold.");
    home.party("Sam", PartyCommand::SaveGold(100));
    home.party("Sam", PartyCommand::EnjoyGoal);
    home.sync();
    home.party("Wren", PartyCommand::Leave);
    assert_eq!((purses(&mut home), view(home.by("Sam")).goal), ([10, 40], None));
}

#[test]
fn if_two_give_the_last_gold_while_apart_the_later_gets_the_rest_back() {
    let mut home = saving_for(100);
    home.party("Wren", PartyCommand::SaveGold(70));
    home.at("01 10:00").party("Sam", PartyCommand::SaveGold(80));
    home.sync();
    home.party("Wren", PartyCommand::EnjoyGoal);
    home.sync();
    assert_eq!(purses(&mut home), [30, 70]);
}

#[test]
fn gold_comes_back_on_leaving_on_removal_and_when_the_reward_is_given_up() {
    type Ending = fn(&mut Home);
    let endings: [(Ending, [i64; 2], Option<i64>); 3] = [
        (|home| home.party("Sam", PartyCommand::Leave), [90, 100], Some(10)),
        (|home| _ = party::remove(&mut home.by("Wren").journal, "Sam").unwrap(), [90, 100], Some(10)),
        (|home| home.party("Sam", PartyCommand::DropGoal), [100, 100], None),
    ];
    for (end, expected, saved) in endings {
        let mut home = saving_for(150);
        home.party("Wren", PartyCommand::SaveGold(10));
        home.party("Sam", PartyCommand::SaveGold(40));
        home.sync();
        end(&mut home);
        home.sync();
        home.at("02 09:00").sync();
        assert_eq!((purses(&mut home), view(home.by("Wren")).goal.map(|goal| goal.saved().floor())), (expected, saved));
    }
}
