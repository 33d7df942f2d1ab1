use super::*;

#[test]
fn a_clock_that_was_ahead_gives_back_its_damage_and_streaks_and_the_ticks_stand() {
    let mut player = Player::new();
    let run = player.add(morning_run());
    let tax = player.add(due_on("2027-03-20", task("Tax", Hard, None)));
    keep_up(&mut player, run, 3);

    player.at("2031-07-01 09:00");
    let added = player.add(habit("Added meanwhile", Easy, None));
    player.tick(tax);
    assert_eq!((player.view(run).streak, player.hero().health()), (0, points(87.2)));

    let today = player.at("2027-03-04 10:00").visit();
    assert_eq!((today.day, today.hero.health(), today.hero.xp()), (date("2027-03-04"), points(100.), points(74.5)));
    assert_eq!((player.view(run).streak, player.view(tax).done, player.view(added).place), (3, true, Place::Today));
    assert_eq!(today.account.unreported_since, None);

    assert_eq!(player.sleep().hero.health(), points(100. - 7.8 - 2.));
    assert_eq!(player.view(tax).place, Place::Finished);
}

#[test]
fn a_habit_ticked_on_a_day_that_never_was_is_open_when_that_day_really_comes() {
    let mut player = Player::new();
    let run = player.add(morning_run());
    player.at("2027-03-05 09:00").tick(run);
    assert!(player.at("2027-03-01 10:00").visit().tasks[0].done);
    assert!(!player.at("2027-03-05 09:00").visit().tasks[0].done);
    assert_eq!(player.tick(run), points(15.));
}

#[test]
fn the_days_that_really_passed_still_hurt() {
    let mut player = Player::new();
    player.add(morning_run());
    player.at("2030-01-01 09:00").visit();
    let today = player.at("2027-03-06 09:00").visit();
    assert_eq!((today.day, today.hero.health()), (date("2027-03-06"), points(94.)));
    assert_eq!(player.sleep().hero.health(), points(88.));
}

#[test]
fn an_account_made_under_a_wrong_clock_returns_too() {
    let mut player = Player::starting("Asia/Tokyo", "2035-01-01 09:00");
    let run = player.add(morning_run());
    keep_up(&mut player, run, 1);
    let today = player.at("2027-03-01 09:00").visit();
    assert_eq!((today.day, today.hero.xp(), today.tasks[0].place), (date("2027-03-01"), points(15.), Place::Today));
}

#[test]
fn a_clock_that_has_lost_its_time_does_not_flatten_the_history() {
    for (days_lived, wrong) in [(3, "2000-01-01"), (31, "2027-03-01")] {
        let mut player = Player::new();
        let run = player.add(morning_run());
        keep_up(&mut player, run, days_lived);
        let (before, right) = (player.today(), player.now);

        let doubting = player.at(&format!("{wrong} 09:00")).visit();
        assert_eq!((doubting.day, doubting.doubted_date), (before.day, Some(date(wrong))));
        assert_eq!(player.set_time(right).visit(), before);
    }
}

#[test]
fn the_user_can_vouch_for_a_doubted_clock() {
    let mut player = Player::new();
    let run = player.add(morning_run());
    keep_up(&mut player, run, 31);
    let xp = player.hero().xp();
    player.at("2027-03-01 09:00").run(TrustClock);
    let today = player.today();
    assert_eq!((today.day, today.doubted_date, today.hero.xp()), (date("2027-03-01"), None, xp));
}
