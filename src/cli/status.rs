//! The `status` command, and its plain-text output.

use chrono::NaiveDate;
use journal::party::PartyWords;
use journal::{Command, Journal, Report, TaskView, TaskWords, Today};
use rules::error::Result;
use rules::hero::Kind;
use rules::hero::catalogue::{self, Purpose};
use rules::party::PartyCommand;
use rules::planner::{Place, Priority};
use rules::points::Points;
use rules::words::{HeroWords, RepeatWords};

use super::words::{locale, text};

pub(super) fn show(journal: &mut Journal, as_json: bool, all: bool) -> Result<String> {
    journal.run(Command::Visit)?;
    let mut today = journal.today()?;
    let mut tasks = std::mem::take(&mut today.tasks);
    if all {
        tasks.extend(journal.finished()?);
    } else {
        tasks.retain(|task| task.place == Place::Today);
    }
    if as_json {
        return Ok(format!("{:#}", super::json::status(&today, &tasks, &journal.next_alarms()?)));
    }

    let mut lines = hero_lines(&today);
    let cheers = journal.party()?.map(|party| party.cheers).unwrap_or_default();
    if !cheers.is_empty() {
        lines.push(text!("party-cheered-you", names = locale().list(&cheers), count = cheers.len()));
        journal.run(Command::Party(PartyCommand::DismissCheers))?;
    }
    let (report, since) = journal.report_of_absence()?;
    lines.extend(report_lines(&report, since, today.day));
    for heading in [
        "list-habits",
        "list-tallies",
        "list-tasks",
        "list-later",
        "list-someday",
        "party-with-others",
        "list-archived",
        "list-finished",
    ] {
        let rows: Vec<_> = tasks.iter().filter(|task| heading_of(task) == heading).collect();
        if !rows.is_empty() {
            lines.extend([String::new(), text!(heading)]);
            lines.extend(rows.into_iter().map(|task| row(task, today.day)));
        }
    }
    if tasks.is_empty() {
        lines.extend([String::new(), text!("cli-empty")]);
    }
    Ok(lines.join("\n"))
}

fn hero_lines(Today { day, account, hero, doubted_date, paused_since, .. }: &Today) -> Vec<String> {
    let share = |part: Points, whole: Points| format!("{part}/{whole}");
    let mut lines = vec![
        text!("cli-hero", name = account.name.as_str(), level = hero.level(), day = day.to_string()),
        text!(
            "cli-figures",
            health = share(hero.health(), hero.max_health()),
            mana = share(hero.mana(), hero.max_mana()),
            xp = share(hero.xp(), hero.xp_needed()),
            gold = hero.gold().to_string(),
        ),
    ];
    let foods =
        catalogue::all().iter().filter(|item| matches!(item.purpose, Purpose::Food { .. }) && hero.owns(&item.id));
    let counted = |id: &str| text!("hero-ware", name = locale().item_name(id), count = hero.count_of(id));
    let items: Vec<_> = foods.map(|item| format!("{} ({})", counted(&item.id), item.id)).collect();
    lines.extend((!items.is_empty()).then(|| text!("cli-inventory", items = items.join(", "))));
    lines.extend(hero.fight().map(|fight| {
        text!(
            "bosses-card",
            name = locale().boss_name(&fight.terms.boss),
            health = share(fight.health, fight.terms.health)
        )
    }));
    lines.extend(
        (hero.gold_owed() > Points::ZERO).then(|| text!("hero-gold-owed", gold = hero.gold_owed().to_string())),
    );
    lines.extend((hero.free_points() > 0).then(|| text!("points-to-spend", count = hero.free_points())));
    lines.extend((hero.points_owed() > 0).then(|| text!("points-owed", count = hero.points_owed())));
    lines.extend(paused_since.map(|day| text!("cli-paused-since", day = day.to_string())));
    lines.extend(doubted_date.map(|date| text!("clock-doubted", clock = date.to_string(), day = day.to_string())));
    lines.extend(doubted_date.map(|_| text!("cli-clock-advice")));
    lines
}

fn report_lines(report: &Report, since: NaiveDate, today: NaiveDate) -> Vec<String> {
    let (nights, since) = ((today - since).num_days(), since.to_string());
    let hurt = report.missed.iter().filter(|missed| missed.damage > Points::ZERO);
    let misses = hurt.map(|missed| {
        text!("cli-missed", nights = nights, since = &since, title = &missed.title, damage = missed.damage.to_string())
    });
    let faints =
        report.faints.iter().map(|faint| text!("cli-fainted", nights = nights, gold = faint.gold_lost.to_string()));
    misses.chain(faints).collect()
}

fn heading_of(task: &TaskView) -> &'static str {
    match (task.place, task.kind) {
        (Place::Today, Kind::Habit) => "list-habits",
        (Place::Today, Kind::Tally) => "list-tallies",
        (Place::Archived, _) => "list-archived",
        (Place::Later, _) => "list-later",
        (Place::Someday, _) => "list-someday",
        (Place::WithOthers, _) => "party-with-others",
        (Place::Finished, _) => "list-finished",
        _ => "list-tasks",
    }
}

pub(super) fn row(task: &TaskView, today: NaiveDate) -> String {
    let mut facts = vec![text!(format!("difficulty-{}", task.difficulty.name()))];
    facts.extend(task.attribute.map(|value| locale().attribute_name(value)));
    facts.extend((task.streak > 0).then(|| locale().about_streak(task)));
    facts.extend(task.event.then(|| text!("edit-kind-event")));
    facts.extend(
        (task.priority != Priority::None).then(|| text!("priority-number", number = u32::from(task.priority.number()))),
    );
    facts.extend(task.list.iter().map(|name| text!("cli-in-list", name = name)));
    facts.extend(locale().about_sharing(task));
    facts.extend(task.asks_to_be_accepted().then(|| text!("cli-party-not-accepted")));
    facts.extend(task.parent.map(|parent| text!("cli-under", id = parent.to_string())));
    facts.extend(task.start.filter(|start| *start > today).map(|start| text!("cli-starts", day = start.to_string())));
    facts.extend(
        task.timing
            .schedule
            .iter()
            .filter(|own| own.stays || !own.repeat.is_daily())
            .map(|schedule| locale().about_schedule(schedule, today)),
    );
    facts.extend(locale().about_progress(task));
    facts.extend(task.skipped.then(|| text!("row-skipped")));
    facts.extend(task.due_time.map(|time| time.format("%H:%M").to_string()).filter(|_| task.alarms.is_empty()));
    facts.extend(task.tags.iter().map(|tag| format!("#{tag}")));
    facts.extend(task.due.filter(|due| *due != today && task.finished_on.is_none()).map(|due| {
        if due < today { text!("cli-overdue", day = due.to_string()) } else { text!("cli-due", day = due.to_string()) }
    }));
    facts.extend(task.alarms.iter().map(|time| text!("alarm-at", time = time.format("%H:%M").to_string())));
    facts.extend(task.reminders.iter().map(|reminder| text!("cli-reminds", when = reminder.to_string())));
    format!("{:>4} [{}] {}  ({})", task.id, if task.done { 'x' } else { ' ' }, task.title, facts.join(", "))
}
