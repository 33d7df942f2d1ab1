//! Words for the user, from the Fluent files in `assets/locales/`.

mod dates;
mod growth;
mod numbers;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use self::dates::{Conventions, weekday};
pub(crate) use self::growth::*;
pub(crate) use self::numbers::{amount, at_least_one, count, grouped, meters, rounded, shown_gold, shown_xp};
use crate::hero::Attribute;

const ENGLISH: &str = concat!(
    include_str!("../../assets/locales/en.ftl"),
    "\n",
    include_str!("../../assets/locales/en-stories.ftl"),
    "\n",
    include_str!("../../assets/locales/en-hero.ftl"),
    "\n",
    include_str!("../../assets/locales/en-content.ftl")
);

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The marks would reach terminals and accessible names. Pages isolate users' text with `dir`.
    bundle.set_use_isolating(false);
    // A test holds the file to its syntax.
    bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(sound, _)| sound));
    bundle
});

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

/// A message that is missing or wrong fails a debug build's tests, and shows what it can in a release.
pub(crate) fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    let mut faults = Vec::new();
    let words = pattern.map(|pattern| BUNDLE.format_pattern(pattern, arguments, &mut faults).into_owned());
    debug_assert!(words.is_some() && faults.is_empty(), "message {id}: {faults:?}");
    words.unwrap_or_else(|| id.to_owned())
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
