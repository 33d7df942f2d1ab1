//! Wren and Kit share a tablet. Sam's phone is away from the 10th to the 16th.

use super::*;

const ALL: [&str; 3] = ["Wren", "Sam", "Kit"];

#[test]
fn three_accounts_on_two_devices_live_a_month_and_agree() {
    let mut home = Home::of(&["Sam"]);
    home.join_on_the_tablet("Kit");
    home.give(daily("Dishes"), Assignee::Turns, &["Sam", "Kit"]);
    home.give(TaskInput { stays: true, title: "Bins".into(), ..repeating("weekly") }, Assignee::Turns, &["Sam", "Kit"]);
    home.give(daily("Dog"), member("Sam"), &["Sam"]);
    home.give(daily("Teeth"), Assignee::Everyone, &["Sam", "Kit"]);
    ALL.into_iter().for_each(|name| _ = home.by(name).add(daily("Private")));
    home.party("Kit", PartyCommand::NameGoal { title: "Pizza night".into(), price: 300 });

    for day in 1..=31_usize {
        let is_away = (10..=16).contains(&day);
        home.at(&format!("{day:02} 10:00"));
        if !is_away {
            home.sync();
            home.assert_agree(&ALL);
        }
        assert_eq!(home.task("Kit", "Dishes").assignee.as_deref(), Some(ALL[(day - 1) % 3]), "day {day}");
        for name in ALL {
            let mut open: Vec<_> =
                home.by(name).visit().tasks.into_iter().filter(TaskView::is_to_do).map(|task| task.title).collect();
            // Away, Sam does only what can be done anywhere. Kit forgets the dishes on the 21st.
            open.retain(|title| !(is_away && name == "Sam") || ["Teeth", "Private"].contains(&title.as_str()));
            open.retain(|title| (day, name, title.as_str()) != (21, "Kit", "Dishes"));
            open.iter().for_each(|title| _ = home.tick(name, title));
        }
        if is_away {
            home.tick("Kit", "Dog");
            home.tick("Wren", "Dishes");
            exchange_party(home.by("Wren"));
        }
        match day {
            12 => _ = home.by("Sam").add(shared(chore("Postcard"), member("Sam"))),
            13 => _ = home.by("Wren").add(shared(chore("Unpack"), member("Sam"))),
            20 => ALL.into_iter().for_each(|name| home.party(name, PartyCommand::SaveGold(100))),
            _ => {}
        }
    }
    home.sync();
    home.party("Sam", PartyCommand::EnjoyGoal);
    home.sync();
    home.assert_agree(&ALL);

    let days = |player: &Player| player.journal.day_summaries(testing::date("2027-03-01"), player.today().day).unwrap();
    let hurt_on = |player: &Player| {
        Vec::from_iter(days(player).iter().filter(|day| day.damage > Points::ZERO).map(|day| day.day.to_string()))
    };
    // Sam was hurt only for the postcard, which was overdue until the 17th.
    assert_eq!(hurt_on(home.by("Sam")), ["2027-03-12", "2027-03-13", "2027-03-14", "2027-03-15", "2027-03-16"]);
    assert_eq!((hurt_on(home.by("Wren")), hurt_on(home.by("Kit"))), (vec![], vec!["2027-03-21".to_owned()]));
    let (bins, party) = (home.task("Kit", "Bins"), view(home.by("Kit")));
    assert_eq!(
        (bins.due, bins.assignee.as_deref(), party.goal),
        (Some(testing::date("2027-04-05")), Some("Kit"), None)
    );
    assert_eq!(party.victories, 4);
    for name in ALL {
        let sql = "SELECT count(*) FROM ledger WHERE account = ? AND entry ->> '$.reward.source' LIKE 'party/%'";
        let player = home.by(name);
        assert_eq!(player.journal.db().query_row(sql, [player.today().account.id.0], |row| row.get(0)), Ok(4));
    }
}
