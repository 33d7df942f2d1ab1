//! What has just happened to the hero, worked out by comparing two snapshots.

use dioxus::prelude::*;
use rules::hero::Hero;
use rules::hero::achievements::Achievement;
use rules::hero::bosses::{self, Boss};
use rules::hero::camp::things::{Source, Thing};
use rules::hero::catalogue::{self, CatalogueItem};
use rules::hero::quests::{Goal, Quest};
use rules::hero::ranks::{self, Ladder};
use rules::hero::skills::{self, Skill, UnlockCondition};
use rules::words::{HeroWords, shown_gain};

use super::hero::gift;
use super::state::{App, use_app};
use super::widgets::{BossFigure, CompanionFigure, CompanionMood, ItemTile, PieceTile, Pixel};
use crate::art::camp::PieceArt;
use crate::ui::words::{locale, text};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum News {
    Found(&'static CatalogueItem),
    Earned(&'static Achievement),
    Learned(&'static Skill),
    InStock(&'static CatalogueItem),
    Challenger(&'static Boss),
    Rank(&'static Ladder, usize),
    /// A finished building, a trophy or a keepsake.
    InTheCamp(&'static Thing),
    QuestMet(Goal),
    EggReady,
    CompanionBack,
    CompanionGrown,
}

#[derive(Clone, Copy, Default)]
pub(super) struct NewsState {
    pub waiting: Signal<Vec<News>>,
}

impl NewsState {
    /// Queues news by comparing `now` with the hero in `app`. Call it before `app` gets the new hero.
    pub fn gather(mut self, app: App, now: &Hero) {
        let before = app.hero.peek().clone();
        let (then, record) = (before.record(), now.record());
        if now.total_xp() > before.total_xp() {
            let (xp, gold) = shown_gain(&before, now);
            app.gain.say(text!("news-gained", xp = locale().count(xp), gold = locale().count(gold)));
        }
        let found = record.last_find.as_deref().filter(|_| record.finds > then.finds).and_then(catalogue::find);
        let mut news: Vec<_> = found.map(News::Found).into_iter().collect();
        news.extend(now.achievements().filter(|achievement| !before.has_earned(achievement)).map(News::Earned));
        // Do not announce skills that come with a change of class: the user is already looking at them.
        let is_news =
            |skill: &&Skill| now.class() == before.class() || matches!(skill.opens, UnlockCondition::Attribute(..));
        news.extend(
            skills::all()
                .iter()
                .filter(|skill| now.knows(skill) && !before.knows(skill))
                .filter(is_news)
                .map(News::Learned),
        );
        let has_opened = |opens: u32| then.days < opens && opens <= record.days;
        news.extend(now.stock().filter(|item| has_opened(item.opens)).map(News::InStock));
        news.extend(
            bosses::all()
                .iter()
                .filter(|boss| has_opened(boss.opens) || now.has_heard_of(boss) && !before.has_heard_of(boss))
                .map(News::Challenger),
        );
        let was_met = |quest: &&Quest| before.quests().iter().any(|old| old.terms == quest.terms && old.is_met());
        news.extend(
            now.quests()
                .iter()
                .filter(|quest| quest.is_met() && !was_met(quest))
                .map(|quest| News::QuestMet(quest.terms.goal)),
        );
        news.extend(camp_news(&before, now));
        if record.ticks < then.ticks {
            self.waiting.clear();
        } else if !news.is_empty() {
            self.waiting.extend(news);
        }
    }
}

fn camp_news(before: &Hero, now: &Hero) -> Vec<News> {
    let has_risen = |ladder: &&Ladder| now.rank(ladder.track) > before.rank(ladder.track);
    let ranks = ranks::all().iter().filter(has_risen).map(|ladder| News::Rank(ladder, now.rank(ladder.track)));
    let is_earned = |thing: &&Thing| matches!(thing.from, Source::Building(_) | Source::Boss(_) | Source::Story(_));
    let things = now.camp().gained_since(before.camp()).filter(is_earned).map(News::InTheCamp);
    let (then, companions) = (before.companions(), now.companions());
    let has_grown = then
        .chosen()
        .zip(companions.chosen())
        .is_some_and(|(old, new)| old.kind == new.kind && new.stage() > old.stage());
    let of_companion = [
        (now.can_hatch() && !before.can_hatch()).then_some(News::EggReady),
        (companions.trips > then.trips).then_some(News::CompanionBack),
        has_grown.then_some(News::CompanionGrown),
    ];
    ranks.chain(things).chain(of_companion.into_iter().flatten()).collect()
}

/// Shows one piece of news at a time. The next appears when its animation ends.
#[component]
pub(in crate::ui) fn NewsBar() -> Element {
    let mut waiting = use_context::<NewsState>().waiting;
    let app = use_app();
    let of_companion = |kind: String| {
        let companion = app.hero.peek().companions().chosen().cloned();
        let name = companion.as_ref().map(|own| own.name.clone()).unwrap_or_default();
        (kind, name, rsx! { CompanionFigure { companion, mood: CompanionMood::Happy } })
    };
    let first = waiting.read().first().map(|news| match *news {
        News::Rank(ladder, rank) => {
            let (name, picture) = gift(ladder, rank).unwrap_or_else(|| (String::new(), rsx! {}));
            (text!("news-rank", name = locale().track_name(ladder.track), rank = rank), name, picture)
        }
        News::InTheCamp(thing) => (
            text!("news-in-the-camp"),
            locale().thing_name(&thing.id),
            rsx! { PieceTile { art: PieceArt::of_thing(&thing.id) } },
        ),
        News::EggReady => (
            text!("news-in-the-camp"),
            text!("companion-egg-ready"),
            rsx! { CompanionFigure { companion: None, mood: CompanionMood::Happy } },
        ),
        News::QuestMet(goal) => (text!("quest-met"), locale().about_goal(goal), rsx! { Pixel { name: "quill" } }),
        News::CompanionBack => of_companion(text!("news-companion-back")),
        News::CompanionGrown => of_companion(text!("news-companion-grown")),
        News::Found(item) => (text!("news-found"), locale().item_name(&item.id), rsx! { ItemTile { item } }),
        News::InStock(item) => (text!("news-in-stock"), locale().item_name(&item.id), rsx! { ItemTile { item } }),
        News::Earned(achievement) => {
            (text!("news-earned"), locale().achievement_name(&achievement.id), rsx! { Pixel { name: "trophy" } })
        }
        News::Learned(skill) => {
            (text!("news-learned"), locale().skill_name(&skill.id), rsx! { Pixel { name: "mana" } })
        }
        News::Challenger(boss) => {
            (text!("news-challenger"), locale().boss_name(&boss.id), rsx! { BossFigure { id: &boss.id } })
        }
    });
    let next = move |_| {
        let shown = waiting.peek().first().copied();
        waiting.retain(|news| Some(*news) != shown);
    };
    rsx! {
        div { class: "news-bar", role: "status",
            for (kind, name, picture) in first {
                div { key: "{kind} {name}", class: "news", onanimationend: next,
                    {picture}
                    p { small { "{kind}" } " " b { "{name}" } }
                }
            }
        }
    }
}
