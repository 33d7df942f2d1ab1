//! What a simulated player does each day.

use chrono::NaiveDate;
use formats::story_library;
use games::expedition::{Content, RunDifficulty, Winnings};
use games::maze::MazeId;
use games::story::{Input, Walkthrough};
use rules::error::{ErrorKind, Result};
use rules::hero::camp::{CAMP, CampCommand};
use rules::hero::catalogue::{self, CatalogueItem, Purpose, Slot};
use rules::hero::quests::Goal;
use rules::hero::skills::{self, Effect};
use rules::hero::{Attribute, Class, Dice, Difficulty, Hero, HeroCommand, bosses};
use rules::planner::{Repeat, TaskInput};
use rules::points::Points;

use crate::{Command, Expedition, Journal, Outcome};

/// A task that was missed is done on each later day with this chance, so it lingers for three weeks on average.
const PERCENT_CAUGHT_UP: u64 = 5;

/// How the simulated player behaves.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// How many things are due each day. Five in eight are habits, and the rest are new tasks.
    pub things_a_day: usize,
    /// The percentage of each day's tasks and habits that the player does.
    pub percent_kept: u64,
    /// Chosen on the first day.
    pub class: Class,
    /// Spends mana on expeditions before strikes.
    pub plays_expeditions: bool,
    /// Decides what is missed, and what drops.
    pub seed: i64,
}

pub(super) struct Simulation {
    pub player: Player,
    pub journal: Journal,
    pub xp_from_work: Points,
    /// The day on which each of the built-in stories was won.
    pub days_of_wins: Vec<u32>,
}

impl Simulation {
    pub fn hero(&self) -> Result<Hero> {
        Ok(self.journal.today()?.hero)
    }

    /// Runs a hero command, and returns whether the rules allowed it.
    pub fn choose(&mut self, command: HeroCommand) -> Result<bool> {
        match self.journal.run(Command::Hero(command)) {
            Err(error) if error.kind() == ErrorKind::Refused => Ok(false),
            other => other.map(|_| true),
        }
    }

    pub fn live_day(&mut self, day: u32) -> Result<()> {
        let dice = Dice::new(self.player.seed).with(day.to_le_bytes());
        let habits = (self.player.things_a_day * 5 + 4) / 8;
        for number in (if day == 1 { 0 } else { habits })..self.player.things_a_day {
            self.journal.run(Command::Add(thing(number, number < habits, dice.with(number.to_le_bytes()))))?;
        }
        self.start_a_fight()?;
        self.cast(|effect| matches!(effect, Effect::DoubleHard | Effect::Rally(_)))?;
        let today = self.journal.today()?;
        for task in today.tasks.iter().filter(|task| !task.done) {
            let chance = if task.due < Some(today.day) { PERCENT_CAUGHT_UP } else { self.player.percent_kept };
            if dice.with("kept").with(task.id.0.to_le_bytes()).roll(100) < chance
                && let Outcome::Earned(xp) = self.journal.run(Command::Tick(task.id))?
            {
                self.xp_from_work += if task.repeat.is_some() {
                    xp
                } else {
                    rules::hero::versions::Rules::current().xp(task.input().stakes(), 0)
                };
            }
        }
        self.play_a_chapter(day)?;
        self.play_mazes(day, today.day)?;
        if self.player.plays_expeditions {
            self.win_expeditions(day)?;
        }
        self.look_after_the_hero()
    }

    /// If no fight is on, fights the newest unbeaten boss, or else the one beaten least often.
    fn start_a_fight(&mut self) -> Result<()> {
        let hero = self.hero()?;
        let open = bosses::all()
            .iter()
            .rev()
            .filter(|boss| boss.opens <= hero.record().days && hero.has_heard_of(boss) && hero.fight().is_none());
        match open.min_by_key(|boss| hero.victories_over(boss)) {
            Some(boss) => self.choose(HeroCommand::Fight(boss.id.clone())).map(drop),
            None => Ok(()),
        }
    }

    fn cast(&mut self, is_wanted: impl Fn(Effect) -> bool) -> Result<()> {
        loop {
            let today = self.journal.today()?;
            let mut usable = skills::all().iter().filter(|skill| is_wanted(skill.effect));
            let Some(skill) = usable.find(|skill| today.hero.may_cast(skill, today.day).is_ok()) else { return Ok(()) };
            self.choose(HeroCommand::Cast(skill.id.clone()))?;
        }
    }

    /// Plays one designed maze on each of the first three days, then the daily maze. Claims its prize if mana allows.
    fn play_mazes(&mut self, day: u32, date: NaiveDate) -> Result<()> {
        let which = MazeId::DESIGNED.get(day as usize - 1).copied().unwrap_or(MazeId::Daily(date));
        self.journal.finish_maze(None, which, None)?;
        match self.journal.claim_daily_maze(None, date) {
            Err(error) if error.kind() == ErrorKind::Refused => Ok(()),
            other => other.map(drop),
        }
    }

    /// Wins as many expeditions as there is mana for, each with the largest possible reward.
    fn win_expeditions(&mut self, day: u32) -> Result<()> {
        let Some(difficulty) = RunDifficulty::all().last() else { return Ok(()) };
        let winnings = Winnings { difficulty, bosses: Winnings::all_bosses(), coins: u32::MAX, chests: u8::MAX };
        for id in (0_u32..).map(|number| format!("{day}-{number}")) {
            let new = Expedition { id: id.clone(), is_for_rewards: true, winnings, run: None, invite: None };
            match self.journal.begin_expedition(None, new) {
                Err(error) if error.kind() == ErrorKind::Refused => break,
                other => other.and_then(|_| self.journal.end_expedition(None, &id, winnings))?,
            };
        }
        Ok(())
    }

    /// Plays the next story if it is open. Otherwise takes its quest, in the first way that asks for no change of habits.
    fn play_a_chapter(&mut self, day: u32) -> Result<()> {
        let Some(chapter) = story_library::chapters().get(self.days_of_wins.len()) else { return Ok(()) };
        let loaded_story = chapter.loaded_story()?;
        let quests = self.journal.quests_of(&loaded_story)?;
        if !quests.gate.is_open() {
            let mut ways = quests.offers.iter().flat_map(|offer| offer.ways.iter().map(|goal| (&offer.name, *goal)));
            let way = ways.find(|(_, goal)| !matches!(goal, Goal::FocusMinutes(_) | Goal::OldestTask));
            let is_free = self.hero()?.quests().is_empty();
            return way
                .filter(|_| is_free)
                .map_or(Ok(()), |(name, goal)| self.journal.take_quest(None, &loaded_story, name, goal));
        }
        self.journal.play(None, &loaded_story, None)?;
        for (_, line) in
            Walkthrough::read(&chapter.files()).map_err(|fault| story_library::refusal(vec![fault]))?.commands
        {
            self.journal.play(None, &loaded_story, Some(&Input::Typed(line)))?;
        }
        self.days_of_wins.push(day);
        self.play_a_chapter(day)
    }

    fn look_after_the_hero(&mut self) -> Result<()> {
        let hero = self.hero()?;
        for attribute in Attribute::ALL.iter().cycle().skip(2 * hero.level() as usize).take(hero.free_points() as usize)
        {
            self.journal.run(Command::SpendPoint(*attribute))?;
        }
        // Eat one dish, and only when health is at 30% or less.
        if hero.health() <= hero.max_health().percent(30) {
            let is_food = |item: &&CatalogueItem| matches!(item.purpose, Purpose::Food { .. });
            for food in catalogue::all().iter().filter(is_food).rev() {
                let is_at_hand = hero.owns(&food.id) || self.choose(HeroCommand::Buy(food.id.clone()))?;
                if is_at_hand && self.choose(HeroCommand::Eat(food.id.clone()))? {
                    break;
                }
            }
        }
        self.cast(|effect| matches!(effect, Effect::Strike(_)))?;
        self.look_after_the_camp()?;
        self.dress()
    }

    /// Buys everything in the shop that the purse allows, builds the next building, and improves gear with the
    /// materials that the next building does not need.
    fn look_after_the_camp(&mut self) -> Result<()> {
        let hero = self.hero()?;
        let egg = CAMP.kinds.iter().find(|kind| hero.can_hatch() && !hero.companions().has(kind));
        let mut shop: Vec<_> =
            hero.things_to_buy().filter(|(_, price, days)| *days == 0 && *price <= hero.gold()).collect();
        shop.sort_by_key(|(_, price, _)| *price);
        let mut plans =
            hero.things_to_build().filter_map(|(thing, is_open)| Some((thing, thing.plan().filter(|_| is_open)?)));
        let next = plans.next();
        let spare = hero.camp().materials() - next.map_or(0, |(_, plan)| plan.materials);
        let worn = Slot::ALL.into_iter().filter_map(|slot| hero.equipped(slot));
        let to_improve = worn.into_iter().find(|item| hero.cost_to_improve(item).is_some_and(|cost| cost <= spare));
        let to_build = next.filter(|(_, plan)| plan.price <= hero.gold().floor() && hero.camp().site().is_none());

        let mut commands =
            Vec::from_iter(egg.map(|kind| CampCommand::Hatch { kind: kind.clone(), name: "Pip".into() }));
        commands.extend((!hero.duplicates().is_empty()).then_some(CampCommand::Salvage));
        commands.extend(shop.into_iter().map(|(thing, ..)| CampCommand::Buy(thing.id.clone())));
        commands.extend(to_build.map(|(thing, _)| CampCommand::Build(thing.id.clone())));
        commands.extend(to_improve.map(|item| CampCommand::Improve(item.id.clone())));
        commands.into_iter().try_for_each(|command| self.choose(HeroCommand::Camp(command)).map(drop))
    }

    fn dress(&mut self) -> Result<()> {
        let (mut hero, offer) = (self.hero()?, self.journal.offer()?);
        for item in catalogue::all() {
            let Some(slot) = item.slot().filter(|_| item.price.is_some()) else { continue };
            let is_better = item.price > hero.equipped(slot).and_then(|equipped| equipped.price);
            let can_buy = hero.asking_price(item, offer).is_some_and(|price| price <= hero.gold());
            if is_better && (hero.owns(&item.id) || (can_buy && self.choose(HeroCommand::Buy(item.id.clone()))?)) {
                self.choose(HeroCommand::Equip(item.id.clone()))?;
                hero = self.hero()?;
            }
        }
        Ok(())
    }
}

/// Makes a task or habit. Habits cycle through the attributes. Half of tasks train one, and one in four is hard.
fn thing(number: usize, is_habit: bool, dice: Dice) -> TaskInput {
    use Difficulty::{Easy, Hard, Medium};

    let (difficulty, tag) = match is_habit {
        true => ([Medium, Medium, Easy][number % 3], number % 4),
        false => (
            dice.with("difficulty").pick(&[Easy, Medium, Medium, Hard]).unwrap_or(Medium),
            dice.with("tag").roll(8) as usize,
        ),
    };
    let (attribute, repeat) = (Attribute::TRAINABLE.get(tag).copied(), is_habit.then(Repeat::daily));
    TaskInput { difficulty, attribute, repeat, ..TaskInput::new("Something") }
}
