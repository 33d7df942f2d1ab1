//! The parts that several screens share.

mod announcer;
mod calendar;
mod choice;
mod dialog;
mod field;
mod form;
mod grip;
mod icon;
mod meter;
mod news;
mod pictures;
mod scene;
mod taps;
mod toast;

pub(super) use announcer::Announcer;
pub(super) use calendar::{Calendar, Draw, Month};
pub(super) use choice::Choice;
pub(super) use dialog::{Dialog, SheetTitle};
pub(super) use field::{Menu, NumberField, Remove, Switch, TimeField, time_text};
pub(super) use form::{Complaint, Form, TextField};
pub(super) use grip::grip;
pub(super) use icon::{Glyph, Icon, Pips, Pixel};
pub(super) use meter::Bar;
pub(super) use news::NewsBar;
pub(super) use pictures::{BossFigure, HeroStyle, Portrait, SceneStyle, StoryStyle, WareTile};
pub(super) use scene::{Figure, Mood, Nameplate};
pub(super) use taps::{use_careful_taps, use_single_taps};
pub(super) use toast::ToastBar;
