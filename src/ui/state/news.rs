//! What has just happened to the hero, worked out by comparing two snapshots.

use dioxus::prelude::*;

use super::App;
use crate::hero::achievements::Achievement;
use crate::hero::bosses::{self, Boss};
use crate::hero::catalogue::{self, Ware};
use crate::hero::skills::{self, Skill};
use crate::hero::{Hero, skills::Opens};
use crate::points::Points;
use crate::text::{amount, text};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum News {
    Found(&'static Ware),
    Earned(&'static Achievement),
    Learned(&'static Skill),
    InStock(&'static Ware),
    Challenger(&'static Boss),
}

impl App {
    pub(super) fn gather_news(mut self, now: &Hero) {
        let before = self.hero.peek().clone();
        let (then, record) = (before.record(), now.record());
        if now.total_xp() > before.total_xp() {
            let (xp, gold) = (now.total_xp() - before.total_xp(), (now.gold() - before.gold()).max(Points::ZERO));
            self.gain.say(text!("news-gained", xp = amount(xp), gold = amount(gold)));
        }
        if record.victories() != then.victories() {
            self.is_victorious.set(record.victories() > then.victories());
        }
        let found = record.last_find.as_deref().filter(|_| record.finds > then.finds).and_then(catalogue::find);
        let mut news: Vec<_> = found.map(News::Found).into_iter().collect();
        news.extend(now.achievements().filter(|achievement| !before.has_earned(achievement)).map(News::Earned));
        // Those that come with a new class are on the page already.
        let is_news = |skill: &&Skill| now.class() == before.class() || matches!(skill.opens, Opens::Attribute(..));
        news.extend(
            skills::all()
                .iter()
                .filter(|skill| now.knows(skill) && !before.knows(skill))
                .filter(is_news)
                .map(News::Learned),
        );
        let has_opened = |opens: u32| then.days < opens && opens <= record.days;
        news.extend(now.stock().filter(|ware| has_opened(ware.opens)).map(News::InStock));
        news.extend(bosses::all().iter().filter(|boss| has_opened(boss.opens)).map(News::Challenger));
        if record.ticks < then.ticks {
            self.news.clear();
        } else if !news.is_empty() {
            self.news.extend(news);
        }
    }
}
