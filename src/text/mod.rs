//! Words for the user, from the Fluent files in `assets/locales/`.

mod dates;
mod decode;
mod growth;
mod language;
mod numbers;
mod repeats;
#[cfg(test)]
mod tests;

use fluent_bundle::FluentArgs;

pub(crate) use self::dates::{Conventions, month_name, weekday, weekday_name, weekday_short};
pub(crate) use self::decode::{Undecodable, decode};
pub(crate) use self::growth::*;
pub(crate) use self::language::Language;
pub(crate) use self::numbers::{amount, at_least_one, count, grouped, meters, rounded, shown_gold, shown_xp, tenths};
pub(crate) use self::repeats::{
    about_fault, about_progress, about_repeat, about_schedule, about_streak, ordinal, streak_length,
};
use crate::hero::Attribute;

/// `text!("id", name = value)` gives that message, with its arguments filled in.
macro_rules! text {
    ($id:expr) => {
        $crate::text::message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::text::message($id, Some(&arguments))
    }};
}

pub(crate) use text;

/// In English if the spoken language lacks it. One that is missing there too fails a debug build's tests.
pub(crate) fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    let words = Language::spoken().message(id, arguments).or_else(|| Language::English.message(id, arguments));
    debug_assert!(words.is_some(), "there is no message {id}");
    words.unwrap_or_else(|| id.to_owned())
}

/// A name in the middle of a phrase. German's nouns keep their capitals.
pub(crate) fn within_a_phrase(name: String) -> String {
    if Language::spoken() == Language::German { name } else { name.to_lowercase() }
}

pub(crate) fn attribute_name(attribute: Attribute) -> String {
    text!(&format!("attribute-{}", attribute.name()))
}

/// "a, b and c"
pub(crate) fn list(parts: &[String]) -> String {
    joined("list-and", parts)
}

/// "a, b or c"
pub(crate) fn alternatives(parts: &[String]) -> String {
    joined("list-or", parts)
}

fn joined(message: &str, parts: &[String]) -> String {
    match parts {
        [others @ .., last] if !others.is_empty() => text!(message, others = others.join(", "), last = last.as_str()),
        _ => parts.concat(),
    }
}
