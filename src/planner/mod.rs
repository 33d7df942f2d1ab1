//! Tasks and days: what is due when, and when a day ends.

mod calendar;
mod ids;
mod night;
mod task;
pub(crate) mod typed;

pub(crate) use calendar::{Calendar, DAYS_TO_MAKE_UP, DayChange, Moment};
pub use ids::{AccountId, TaskId};
pub(crate) use night::{midnight, nights_that_count};
pub(crate) use task::{Details, Task};
pub use task::{Due, Place, Repeat, TaskInput};
