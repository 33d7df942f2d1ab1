//! The parts that several screens share.

mod announcer;
pub(super) mod area;
mod calendar;
mod choice;
mod dialog;
mod field;
mod form;
mod grip;
mod icon;
mod meter;
mod pictures;
mod scene;
mod strictness;
mod toast;

pub(super) use announcer::Announcer;
pub(super) use calendar::{Calendar, DayRenderer, Month};
pub(super) use choice::Choice;
pub(super) use dialog::{Dialog, SheetTitle};
pub(super) use field::{Menu, NumberField, Remove, Switch, TimeField};
pub(super) use form::{Complaint, Form, TextField};
pub(super) use grip::grip;
pub(super) use icon::{Glyph, Icon, Pips, Pixel};
pub(super) use meter::Bar;
pub(super) use pictures::{
    BossFigure, CastFigure, CompanionFigure, CompanionMood, HeroStyle, ItemTile, OtherFigure, PieceFigure, PieceTile,
    Portrait, SceneStyle,
};
pub(super) use scene::{Figure, Mood, Nameplate};
pub(super) use strictness::StrictnessPicker;
pub(super) use toast::ToastBar;
