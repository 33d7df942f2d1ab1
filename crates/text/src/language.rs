//! The languages of the window. The command line and the library speak English.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales/en");
static TRANSLATIONS: Dir = include_dir!("$OUT_DIR/locales");

type Files = Vec<(&'static str, Cow<'static, str>)>;

/// A message's lines in its file. It is parsed when it is first said, since a command says only a few of the thousands.
struct Entry {
    source: &'static str,
    parsed: OnceLock<Box<FluentBundle<FluentResource>>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    German,
    Spanish,
    /// English made long and turned right to left, to check the layout with.
    Pseudo,
}

impl Language {
    pub const OFFERED: [Self; 3] = [Self::English, Self::German, Self::Spanish];

    /// The BCP 47 language tag. The pseudo-language uses the one in Android's developer options.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::Pseudo => "ar-XB",
        }
    }

    /// The language of a tag such as `de-AT` or `es_MX.UTF-8`.
    pub fn of(tag: &str) -> Option<Self> {
        let tag = tag.replace(['_', '.', '@'], "-") + "-";
        Self::OFFERED.into_iter().chain([Self::Pseudo]).find(|known| tag.starts_with(&format!("{}-", known.tag())))
    }

    /// The user's choice, or else the first of the device's languages that the app supports, or else English.
    pub fn chosen_or_of_device(chosen: Option<Self>) -> Self {
        let of_device = || sys_locale::get_locales().find_map(|tag| Self::of(&tag));
        chosen.or_else(of_device).unwrap_or_default()
    }

    /// The text direction, for HTML's `dir` attribute.
    pub fn direction(self) -> &'static str {
        if self == Self::Pseudo { "rtl" } else { "ltr" }
    }

    /// Each Fluent file, by its name.
    pub(super) fn files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        static FILES: [OnceLock<Files>; 4] = [const { OnceLock::new() }; 4];
        let files = FILES[self as usize].get_or_init(|| {
            let packed = TRANSLATIONS.get_dir(self.tag());
            let named = packed.unwrap_or(&ENGLISH).files().filter_map(|file| {
                let name = file.path().file_name()?.to_str()?.strip_suffix(".ftl")?;
                Some((
                    name,
                    if packed.is_some() { packed::text(file.contents()).into() } else { file.contents_utf8()?.into() },
                ))
            });
            named.filter(|(name, _)| self == Self::English || !ENGLISH_ONLY.contains(name)).collect()
        });
        files.iter().map(|(name, words)| (*name, &**words))
    }

    fn entry(self, id: &str) -> Option<&'static Entry> {
        static ENTRIES: [OnceLock<HashMap<&str, Entry>>; 4] = [const { OnceLock::new() }; 4];
        let entries = ENTRIES[self as usize].get_or_init(|| {
            let sources: Vec<_> = self.files().flat_map(|(_, words)| message_sources(words)).collect();
            sources.into_iter().map(|(id, source)| (id, Entry { source, parsed: OnceLock::new() })).collect()
        });
        entries.get(id)
    }

    fn parse(self, source: &str) -> Box<FluentBundle<FluentResource>> {
        let plurals = if self == Self::Pseudo { Self::English } else { self };
        let mut bundle = FluentBundle::new_concurrent(vec![plurals.tag().parse().unwrap_or_default()]);
        // Fluent's Unicode isolation marks would reach terminals and screen readers. Pages use `dir` instead.
        bundle.set_use_isolating(false);
        bundle.set_transform((self == Self::Pseudo).then_some(long_and_backwards));
        // Syntax errors are ignored here, because a test checks the files.
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound));
        Box::new(bundle)
    }

    /// Formats a message, or returns `None` if this language lacks it. Formatting errors panic only in debug builds.
    pub(super) fn message(self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let entry = self.entry(id)?;
        let (bundle, mut faults) = (entry.parsed.get_or_init(|| self.parse(entry.source)), Vec::new());
        let words = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut faults);
        debug_assert!(faults.is_empty(), "message {id}: {faults:?}");
        Some(words.into_owned())
    }
}

/// Each message's id and lines. A line that starts with a letter begins a message. None may refer to another.
pub(super) fn message_sources(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut end = file.len();
    let line_starts = file.rmatch_indices('\n').map(|(at, _)| at + 1).chain([0]);
    line_starts.filter(|start| file.as_bytes().get(*start).is_some_and(u8::is_ascii_alphabetic)).filter_map(
        move |start| {
            let source = &file[start..std::mem::replace(&mut end, start)];
            Some((source.split_once('=')?.0.trim_end(), source))
        },
    )
}

/// The files that no other language has.
pub(super) const ENGLISH_ONLY: [&str; 2] = ["command-line", "narrator"];

/// Makes pseudo-language text: right to left, and about a third longer, like German, by doubling each vowel.
fn long_and_backwards(words: &str) -> Cow<'_, str> {
    let local_copy = |letter| {
        "aeiou".chars().zip("áéíóú".chars()).find(|(vowel, _)| *vowel == letter).map(|(_, local_copy)| local_copy)
    };
    let long: String = words.chars().flat_map(|letter| std::iter::once(letter).chain(local_copy(letter))).collect();
    format!("\u{202e}{long}\u{202c}").into()
}
