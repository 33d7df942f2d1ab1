//! Puts a message into a language.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::{Language, Locale, Message, say, without_overrides};

impl Locale {
    pub fn say(self, message: &Message) -> String {
        let each = |parts: &[Message]| parts.iter().map(|part| self.say(part)).collect::<Vec<_>>();
        match message {
            Message::Named(id, arguments) => self.named(id, arguments),
            Message::Text(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::Grouped(number) => self.grouped(*number),
            Message::Time(time) => self.time(*time),
            Message::Date(date) => self.date_with_year(*date),
            Message::Joined(parts, gap) => each(parts).join(gap),
            Message::List(parts) => self.list(&each(parts)),
            Message::Alternatives(parts) => self.alternatives(&each(parts)),
            Message::Clause(sentence) => self.say(sentence).trim_end_matches('.').to_owned(),
        }
    }

    /// For [`say!`]. Inlined at its thousands of uses, it would make the program larger.
    #[inline(never)]
    pub fn say_named<const COUNT: usize>(self, id: &str, arguments: [(&'static str, Message); COUNT]) -> String {
        self.named(id, &arguments)
    }

    /// Translates a message by its id, falling back to English. An unknown id panics in a debug build.
    fn named(self, id: &str, arguments: &[(&'static str, Message)]) -> String {
        let value = |argument: &Message| match argument {
            Message::Number(number) => FluentValue::from(*number),
            other => self.say(other).into(),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let words =
            self.language.message(id, Some(&arguments)).or_else(|| Language::English.message(id, Some(&arguments)));
        debug_assert!(words.is_some(), "there is no message {id}");
        let words = words.unwrap_or_else(|| id.to_owned());
        // Remove text-direction overrides, except in the pseudo-language, which needs them.
        if words.is_ascii() || self.language == Language::Pseudo { words } else { without_overrides(&words) }
    }

    /// Puts a name in lower case for use inside a phrase. German nouns keep their capitals.
    pub fn within_a_phrase(self, name: String) -> String {
        if self.language == Language::German { name } else { name.to_lowercase() }
    }

    /// "a, b and c"
    pub fn list(self, parts: &[String]) -> String {
        self.joined("list-and", parts)
    }

    /// "a, b or c"
    pub fn alternatives(self, parts: &[String]) -> String {
        self.joined("list-or", parts)
    }

    fn joined(self, message: &str, parts: &[String]) -> String {
        match parts {
            [others @ .., last] if !others.is_empty() => say!(self, message, others = others.join(", "), last = last),
            _ => parts.concat(),
        }
    }
}
