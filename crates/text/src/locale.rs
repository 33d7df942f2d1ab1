//! A language, with the way that a region writes dates and times.

use std::sync::{LazyLock, Mutex, PoisonError};

use chrono::Weekday;
use pure_rust_locales::{Locale as Region, locale_match};

use crate::Language;

/// Which comes first in a date such as 3/4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub language: Language,
    pub month_first: bool,
    /// How to read a date such as 3/4. `None` if the region is unknown or writes the year first.
    pub date_order: Option<DateOrder>,
    pub(crate) twelve_hours: bool,
    pub week_start: Weekday,
}

static DEVICE: LazyLock<Locale> = LazyLock::new(|| {
    let setting = ["LC_ALL", "LC_TIME"].iter().find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()));
    Locale::of(Language::English, &setting.or_else(sys_locale::get_locale).unwrap_or_default())
});

/// The phone's 12-hour clock setting, which overrides the region's.
static TWELVE_HOURS: Mutex<Option<bool>> = Mutex::new(None);

/// The letters of a `strftime` format's fields: "mdY" for `%-m/%d/%Y`. Formatting a sample would link every month's name.
fn fields_of(format: &str) -> String {
    let format = format.replace("%F", "%Y%m%d");
    format.split('%').skip(1).filter_map(|field| field.trim_start_matches(['-', 'E', 'O']).chars().next()).collect()
}

impl Locale {
    /// British English, on any machine. Stories and the library's errors are in it.
    pub const ENGLISH: Self = Self {
        language: Language::English,
        month_first: false,
        date_order: Some(DateOrder::DayFirst),
        twelve_hours: false,
        week_start: Weekday::Mon,
    };

    /// For text that was not typed on this device, where 3/4 could be either.
    pub fn without_date_order(self) -> Self {
        Self { date_order: None, ..self }
    }

    /// The language that was chosen, or else the device's, in the device's region.
    pub fn chosen_or_of_device(chosen: Option<Language>) -> Self {
        Self::of_device(Language::chosen_or_of_device(chosen))
    }

    /// This language, in the device's region.
    pub fn of_device(language: Language) -> Self {
        let switch = *TWELVE_HOURS.lock().unwrap_or_else(PoisonError::into_inner);
        Self { language, twelve_hours: switch.unwrap_or(DEVICE.twelve_hours), ..*DEVICE }
    }

    /// Tells [`Self::of_device`] how the phone's switch is set.
    pub fn set_twelve_hours(twelve_hours: bool) {
        *TWELVE_HOURS.lock().unwrap_or_else(PoisonError::into_inner) = Some(twelve_hours);
    }

    /// A locale in this language, with the region of a tag such as `de_AT.UTF-8`.
    pub fn of(language: Language, tag: &str) -> Self {
        let name = tag.split(['.', '@']).next().unwrap_or_default().replace('-', "_");
        // A phone may pair any language with any region.
        let region = name.rsplit_once('_').map(|(_, region)| region);
        let likely = region.into_iter().flat_map(|region| {
            [
                name.clone(),
                format!("en_{region}"),
                format!("{}_{region}", region.to_lowercase()),
                format!("es_{region}"),
            ]
        });
        let known = likely.into_iter().find_map(|name| Region::try_from(name.as_str()).ok());
        let locale = known.unwrap_or(Region::en_GB);
        let date = fields_of(locale_match!(locale => LC_TIME::D_FMT));
        let month_first = date.find('m').zip(date.find(['d', 'e'])).is_some_and(|(month, day)| month < day);
        let twelve_hours = fields_of(locale_match!(locale => LC_TIME::T_FMT)).contains(['I', 'l', 'r']);
        // Counted from 1 for Sunday, which is the default.
        let first_weekday = locale_match!(locale => LC_TIME::FIRST_WEEKDAY).unwrap_or(1);
        let week_start = (1..first_weekday).fold(Weekday::Sun, |day, _| day.succ());
        let order = if month_first { DateOrder::MonthFirst } else { DateOrder::DayFirst };
        let date_order = known.filter(|_| date.starts_with('m') || !month_first).map(|_| order);
        Self { language, month_first, date_order, twelve_hours, week_start }
    }
}
