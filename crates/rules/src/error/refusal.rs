//! Why the journal will not carry out a command.

use chrono::{NaiveDate, NaiveTime};

use crate::hero::Attribute;
use crate::planner::TaskId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownAccount,
    NameTaken { name: String },
    UnknownTask { id: TaskId },
    UnknownReward { id: i64 },
    BadPrice { typed: String },
    NotTicked { title: String, day: NaiveDate },
    DayToCome { day: NaiveDate },
    DayTooOld { day: NaiveDate, earliest: NaiveDate },
    DayTooNew { day: NaiveDate },
    NoteToCome { day: NaiveDate },
    Ended { title: String, last: NaiveDate },
    NotBegun { title: String, day: NaiveDate, first: NaiveDate },
    Archived { title: String },
    NoTarget { title: String },
    DoneAlready { title: String },
    NotAHabit { title: String },
    NotATally { title: String },
    NotATask { title: String },
    NotDue { title: String },
    NoSuchTime { title: String, time: NaiveTime, times: Vec<NaiveTime> },
    NoSuchStep { title: String, index: usize },
    UnknownList,
    ListNameTaken { name: String },
    OwnSubtask { title: String },
    IsAnEvent { title: String },
    LimitOnAPastDay { title: String },
    NoFreePoints,
    NothingToRefund { attribute: Attribute },
    NothingToTakeBack { item: String },
    NoImportToUndo,
    NoTrustToUndo,
    StoryGone,
    StoryNotOpen { title: String, days: u32 },
    StoryComesLater { title: String },
    QuestComesFirst { title: String },
    NoSuchQuest,
    MazeDayOver,
    MazeNotFinished,
    NoManaForMaze { mana: i64 },
    NoManaForExpedition { mana: i64 },
}
