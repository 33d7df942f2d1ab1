//! `party status`, as text and as JSON. Fields may be added to the JSON, but never renamed or removed.

use journal::party::{PartyView, PartyWords};
use journal::{Command, Journal};
use rules::error::Result;
use rules::words::HeroWords;
use serde_json::{Value, json};

use super::json::amount;
use super::words::{locale, text};

fn read(journal: &mut Journal) -> Result<(Option<PartyView>, Vec<String>)> {
    journal.run(Command::CatchUp)?;
    let shared = journal.today()?.lists.into_iter().filter(|list| list.shared_as.is_some());
    Ok((journal.party()?, shared.map(|list| list.name).collect()))
}

pub(super) fn text(journal: &mut Journal) -> Result<String> {
    let (Some(party), lists) = read(journal)? else {
        let parting = journal.party_notices()?.parting;
        return Ok(parting.map_or_else(|| text!("party-error-none"), |parting| locale().about_parting(parting)));
    };
    let (today, connection) = (journal.day()?, sync::party::connection(journal)?);
    let mut lines = vec![party.name.clone()];
    lines.extend(connection.is_none().then(|| text!("party-cut-off")));
    lines.extend(connection.and_then(|own| own.place).map(|place| text!("sync-through", place = place)));
    for (index, member) in party.members.iter().enumerate() {
        lines.push(text!(
            "cli-party-member",
            name = &member.name,
            level = member.level,
            chores = member.chores,
            strikes = member.strikes_today.to_string(),
            leads = (index == 0).to_string()
        ));
    }
    match &party.fight {
        None => lines.push(text!("party-boss-waits")),
        Some(fight) if fight.began > today => {
            lines.push(text!("party-boss-tomorrow", name = locale().boss_name(&fight.boss.id)))
        }
        Some(fight) => {
            let health = format!("{}/{}", fight.health, fight.max_health);
            lines.push(text!("bosses-card", name = locale().boss_name(&fight.boss.id), health = health));
            lines.push(locale().about_party_twist(fight.boss.twist));
            lines.extend(locale().about_waiting(&party, fight));
        }
    }
    lines.extend(party.goal.iter().map(|goal| {
        text!("cli-party-goal", title = &goal.title, saved = goal.saved().to_string(), price = goal.price.to_string())
    }));
    lines.extend((!lists.is_empty()).then(|| text!("cli-party-lists", lists = lists.join(", "))));
    let happenings = journal.party_happenings()?;
    lines.extend((!happenings.is_empty()).then(String::new));
    lines.extend(happenings.iter().map(|(day, happening)| format!("{day}  {}", locale().about_happening(happening))));
    Ok(lines.join("\n"))
}

pub(super) fn json(journal: &mut Journal) -> Result<Value> {
    let ((party, lists), connection) = (read(journal)?, sync::party::connection(journal)?);
    let (party, happenings) = (party.as_ref(), journal.party_happenings()?);
    let members = party.iter().flat_map(|party| &party.members).enumerate().map(|(index, member)| {
        json!({
            "name": member.name,
            "level": member.level,
            "founder": index == 0,
            "you": member.is_own,
            "strikes_today": amount(member.strikes_today),
            "chores_this_week": member.chores,
        })
    });
    let happened =
        happenings.iter().map(|(day, happening)| json!({ "day": day, "text": locale().about_happening(happening) }));
    Ok(json!({
        "name": party.map(|party| &party.name),
        "place": connection.as_ref().and_then(|own| own.place.as_ref()),
        "nearby": connection.as_ref().is_some_and(|own| own.uses_nearby),
        "members": members.collect::<Vec<_>>(),
        "lists": lists,
        "boss": party.and_then(|party| party.fight.as_ref()).map(|fight| {
            json!({ "id": fight.boss.id, "began": fight.began, "health": amount(fight.health), "max_health": amount(fight.max_health) })
        }),
        "victories": party.map_or(0, |party| party.victories),
        "reward": party.and_then(|party| party.goal.as_ref()).map(|goal| {
            json!({ "title": goal.title, "price": amount(goal.price), "saved": amount(goal.saved()) })
        }),
        "cheers": party.map(|party| party.cheers.clone()).unwrap_or_default(),
        "happened": happened.collect::<Vec<_>>(),
    }))
}
