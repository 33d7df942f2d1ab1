//! When something is due, and what an edit makes of that. A changed schedule acts from today on.

use chrono::{NaiveDate, Weekday};

use super::repeat::{End, Fault, Repeat};
use super::typed::{self, Invalid};
use super::{Due, Schedule, TaskInput};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timing {
    pub schedule: Option<Schedule>,
    /// A task's date, which moves on if it repeats, or a habit's start. `None` for Someday and for a tally.
    pub due: Option<NaiveDate>,
    /// The dates of a repeating task that have been ticked or skipped.
    pub rounds: u32,
}

impl Timing {
    pub fn of_habit(&self) -> Option<&Schedule> {
        self.schedule.as_ref().filter(|schedule| !schedule.stays)
    }

    pub fn that_stays(&self) -> Option<&Schedule> {
        self.schedule.as_ref().filter(|schedule| schedule.stays)
    }

    /// The date it is due now or next. Only a task's can be in the past.
    pub fn next(&self, today: NaiveDate) -> Option<NaiveDate> {
        self.of_habit().map_or(self.due, |schedule| schedule.first_from(today))
    }

    /// That date and those after it, if each is done on its day.
    pub fn dates(&self, today: NaiveDate) -> impl Iterator<Item = NaiveDate> {
        let next = self.next(today);
        let later = self
            .schedule
            .iter()
            .zip(next)
            .flat_map(move |(schedule, next)| schedule.foreseen(next.max(today), self.rounds).skip(1));
        next.into_iter().chain(later)
    }

    pub fn revised(&self, input: &TaskInput, today: NaiveDate, week_start: Weekday) -> Result<Self, Invalid> {
        let date = input.due.date(today).map(typed::plausible).transpose()?;
        if input.tally {
            let is_timed = input.repeat.is_some() || matches!(input.due, Due::On(_));
            return if is_timed { Err(Invalid::TimedTally) } else { Ok(Self::default()) };
        }
        let Some(repeat) = &input.repeat else {
            let was_the_start = self.of_habit().is_some() && date == self.due;
            return Ok(Self { due: if was_the_start { date.max(Some(today)) } else { date }, ..Self::default() });
        };

        let (date, stays) = (date.ok_or(Invalid::HabitWithoutStart)?, input.stays || repeat.always_stays());
        let is_same = |old: &&Schedule| {
            old.repeat.pattern == repeat.pattern && old.stays == stays && (stays || date == old.start)
        };
        let timing = match self.schedule.as_ref().filter(is_same) {
            Some(old) if old.repeat == *repeat => return Ok(Self { due: Some(date), ..self.clone() }),
            Some(old) => self.with_new_end(old, repeat, date, today)?,
            None => {
                let start = if Some(date) == self.due { date.max(today) } else { date };
                let schedule = Schedule::new(repeat.clone(), start, stays, week_start)?;
                let due = if stays { schedule.first_from(start) } else { Some(start) };
                Self { schedule: Some(schedule), due, rounds: 0 }
            }
        };
        match timing.schedule.as_ref().and_then(|schedule| schedule.last) {
            Some(last) if timing.next(today).is_none_or(|next| next > last) => Err(Fault::Ended(last).into()),
            _ => Ok(timing),
        }
    }

    /// A new count begins with the next date.
    fn with_new_end(&self, old: &Schedule, repeat: &Repeat, date: NaiveDate, today: NaiveDate) -> Result<Self, Fault> {
        let Some(End::Count(_)) = repeat.end else {
            let schedule = Schedule::new(repeat.clone(), old.start, old.stays, old.week_start)?;
            return Ok(Self { schedule: Some(schedule), due: Some(date), rounds: self.rounds });
        };
        let start = if old.stays { date } else { self.next(today).unwrap_or(today) };
        let schedule = Schedule::new(repeat.spelt_out(old.start), start, old.stays, old.week_start)?;
        Ok(Self { schedule: Some(schedule), due: Some(start), rounds: 0 })
    }
}
