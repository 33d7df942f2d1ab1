//! Tasks and days: what is due when, and when a day ends.

mod brought;
mod calendar;
pub(crate) mod history;
mod ids;
mod input;
mod night;
pub(crate) mod quick;
pub(crate) mod repeat;
mod schedule;
pub(crate) mod search;
mod task;
mod timing;
pub(crate) mod typed;

pub(crate) use brought::Brought;
pub(crate) use calendar::{Calendar, DAYS_TO_MAKE_UP, DayChange, Moment};
pub use ids::{AccountId, TaskId};
pub use input::{Due, Step, Target, TaskInput};
pub(crate) use night::{midnight, nights_that_count};
pub use repeat::Repeat;
pub(crate) use repeat::{Rule, Unit};
pub(crate) use schedule::{LAST_DAY, Quota, Schedule};
pub use task::Place;
pub(crate) use task::{Details, KeptStep, Task, Turn};
pub(crate) use timing::Timing;
