//! A message for the user that is not yet translated.

use std::borrow::Cow;
use std::io;

use chrono::{NaiveDate, NaiveTime};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Message {
    /// A message of the Fluent files, by its id, with its arguments.
    Named(String, Vec<(&'static str, Message)>),
    /// The same in every language, such as a title or a path.
    Text(String),
    /// A number, which can select a plural form.
    Number(i64),
    /// A number with thousands separators: "100,000".
    Grouped(usize),
    Time(NaiveTime),
    /// A date, shown with its year.
    Date(NaiveDate),
    /// Several messages, joined by this separator.
    Joined(Vec<Message>, &'static str),
    /// "a, b and c".
    List(Vec<Message>),
    /// "a, b or c".
    Alternatives(Vec<Message>),
    /// A sentence without its full stop, to stand inside another.
    Clause(Box<Message>),
}

/// `message!("id", name = value)` is that [`Message`], with its arguments.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::named(&$id, [$((stringify!($name), $crate::Message::from($value))),*])
    };
}

/// `say!(locale, "id", name = value)` is that message as a `String`, in this locale.
#[macro_export]
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.say_named(&$id, [$((stringify!($name), $crate::Message::from($value))),*])
    };
}

impl Message {
    /// For [`message!`]. Inlined at its thousands of uses, it would make the program larger.
    #[inline(never)]
    pub fn named<const COUNT: usize>(id: &str, arguments: [(&'static str, Self); COUNT]) -> Self {
        Self::Named(id.to_owned(), arguments.into())
    }

    /// The ids of its messages and nothing else, so none of the user's text.
    pub fn ids(&self) -> Vec<&str> {
        match self {
            Self::Named(id, arguments) => {
                [id.as_str()].into_iter().chain(arguments.iter().flat_map(|(_, argument)| argument.ids())).collect()
            }
            Self::Joined(parts, _) | Self::List(parts) | Self::Alternatives(parts) => {
                parts.iter().flat_map(Self::ids).collect()
            }
            Self::Clause(sentence) => sentence.ids(),
            _ => Vec::new(),
        }
    }

    pub fn into_clause(self) -> Self {
        Self::Clause(Box::new(self))
    }

    pub fn list<T: Into<Self>>(parts: impl IntoIterator<Item = T>) -> Self {
        Self::List(parts.into_iter().map(Into::into).collect())
    }
}

macro_rules! convert {
    ($($type:ty),+ => |$value:ident| $message:expr) => {$(
        impl From<$type> for Message {
            fn from($value: $type) -> Self {
                $message
            }
        }
    )+};
}

convert!(String => |text| Self::Text(text));
convert!(&String, &str, Cow<'_, str> => |text| Self::Text(text.into()));
convert!(i64 => |number| Self::Number(number));
convert!(u8, u16, u32, i32 => |number| Self::Number(number.into()));
convert!(u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)));
convert!(&Message => |message| message.clone());

/// An I/O error as a message. Common causes are translated, and the OS error number is left out.
pub fn cause_of(error: &io::Error) -> Message {
    use io::ErrorKind::*;

    message!(match error.kind() {
        NotFound => "cause-not-found",
        PermissionDenied => "cause-no-permission",
        ReadOnlyFilesystem => "cause-read-only",
        StorageFull | QuotaExceeded => "cause-no-room",
        IsADirectory => "cause-a-folder",
        NotADirectory => "cause-file-in-path",
        AddrInUse => "cause-port-in-use",
        ConnectionRefused => "cause-connection-refused",
        HostUnreachable | NetworkUnreachable | NetworkDown => "cause-unreachable",
        TimedOut => "cause-timed-out",
        _ => return error.to_string().split(" (os error ").next().unwrap_or_default().into(),
    })
}
