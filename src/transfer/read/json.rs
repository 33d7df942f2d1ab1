//! JSON that is opened a level at a time, so that each entry knows its line and a long file is never held as a tree.

use std::cell::OnceCell;
use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Lines, too_deep};
use crate::error::{Error, Result};
use crate::text::text;
use crate::transfer::{DEPTH_LIMIT, Haul};

/// A list may begin "[ ] Buy milk".
pub(super) fn is_json(text: &str) -> bool {
    // With a comment it is no JSON, and is refused as that rather than read as a list.
    let lines = text.split('\n').skip_while(|line| line.trim().is_empty() || line.starts_with("//"));
    let opening: String = lines.flat_map(str::chars).filter(|letter| !letter.is_whitespace()).take(3).collect();
    let is_whole = || opening.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok();
    ["{\"", "[{", "[\"", "[[[", "[[{"].iter().any(|start| opening.starts_with(start))
        || ["{", "["].contains(&opening.as_str())
        || is_whole()
}

pub(super) struct Document<'text> {
    text: &'text str,
    root: &'text RawValue,
    lines: Lines,
}

impl<'text> Document<'text> {
    pub fn parse(text: &'text str) -> Result<Self> {
        check_depth(text)?;
        let root = serde_json::from_str(text).map_err(|error| {
            let message = if error.is_eof() { "import-cut-off" } else { "import-bad-json" };
            Error::refused(text!(message, line = error.line().to_string(), column = error.column().to_string()))
        })?;
        Ok(Self { text, root, lines: Lines::of(text) })
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, raw: self.root, members: OnceCell::new() }
    }
}

fn check_depth(text: &str) -> Result<()> {
    let (mut bytes, mut depth, mut is_quoted) = (text.bytes(), 0_usize, false);
    while let Some(byte) = bytes.next() {
        match (byte, is_quoted) {
            (b'\\', true) => _ = bytes.next(),
            (b'"', _) => is_quoted = !is_quoted,
            (b'{' | b'[', false) if depth == DEPTH_LIMIT => return Err(too_deep()),
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

#[derive(Clone)]
pub(super) struct Node<'text> {
    document: &'text Document<'text>,
    raw: &'text RawValue,
    members: OnceCell<HashMap<String, &'text RawValue>>,
}

impl<'text> Node<'text> {
    fn child(&self, raw: &'text RawValue) -> Self {
        Self { document: self.document, raw, members: OnceCell::new() }
    }

    pub fn line(&self) -> usize {
        self.document.lines.at(self.raw.get().as_ptr().addr() - self.document.text.as_ptr().addr())
    }

    pub fn is_list(&self) -> bool {
        self.raw.get().starts_with('[')
    }

    /// What is no object has no members.
    pub fn get(&self, name: &str) -> Option<Self> {
        let members = self.members.get_or_init(|| serde_json::from_str(self.raw.get()).unwrap_or_default());
        members.get(name).map(|raw| self.child(raw))
    }

    /// What is no list has no entries.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Self> {
        serde_json::from_str::<Vec<_>>(self.raw.get()).unwrap_or_default().into_iter().map(|raw| self.child(raw))
    }

    /// Null where it holds what JSON allows and Rust does not, such as half a character.
    pub fn value(&self) -> Value {
        serde_json::from_str(self.raw.get()).unwrap_or_default()
    }

    pub fn value_of(&self, name: &str) -> Value {
        self.get(name).map_or(Value::Null, |member| member.value())
    }

    /// Each entry that is an object, with its line. The others are reported.
    pub fn for_each_object(
        &self,
        haul: &mut Haul,
        mut read: impl FnMut(&mut Haul, usize, Value) -> Result<()>,
    ) -> Result<()> {
        let mut entries = self.entries();
        haul.check_room_for(entries.len())?;
        entries.try_for_each(|entry| match entry.value() {
            value @ Value::Object(_) => read(haul, entry.line(), value),
            _ => haul.leave_out(entry.line(), entry.raw.get(), text!("left-unreadable")),
        })
    }
}

/// Values as programs of any age wrote them.
pub(super) trait Lenient {
    /// Empty for null.
    fn words(&self) -> String;
    fn number(&self) -> Option<f64>;
    fn list(&self) -> &[Value];
    /// In RFC 3339, or in milliseconds.
    fn instant(&self) -> Option<DateTime<Utc>>;
}

impl Lenient for Value {
    fn words(&self) -> String {
        match self {
            Self::Null => String::new(),
            Self::String(words) => words.clone(),
            other => other.to_string(),
        }
    }

    fn number(&self) -> Option<f64> {
        self.as_f64().or_else(|| self.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
    }

    fn list(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn instant(&self) -> Option<DateTime<Utc>> {
        let instant = match self.number() {
            Some(milliseconds) => DateTime::from_timestamp_millis(milliseconds as i64).filter(|_| milliseconds > 0.0),
            None => self.as_str()?.parse().ok(),
        };
        instant.filter(|instant| (1901..9999).contains(&chrono::Datelike::year(instant)))
    }
}
