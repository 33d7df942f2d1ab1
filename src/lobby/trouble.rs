//! Each way that playing together can fail, in plain words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::text;

/// What a host tells a guest before it hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Farewell {
    Full,
    Begun,
    Removed,
    /// The same player has joined again from somewhere else.
    Replaced,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// With the number that it has.
    CodeLength(usize),
    CodeLetter(char),
    Typo,
    BadAddress,
    NoNetwork,
    /// With the system's reason.
    CannotOpen(String),
    Unreachable(String),
    NotALobby,
    OtherVersion,
    WrongCode,
    TooManyGuesses,
    Told(Farewell),
    Lost,
    /// The other side sent what it may not.
    Malformed,
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::CodeLength(count) => text!("together-code-length", count = *count),
            Self::CodeLetter(letter) => text!("together-code-letter", letter = letter.escape_debug().to_string()),
            Self::Typo => text!("together-typo"),
            Self::BadAddress => text!("together-bad-address"),
            Self::NoNetwork => text!("together-no-network"),
            Self::CannotOpen(cause) => text!("together-cannot-open", cause = cause.as_str()),
            Self::Unreachable(cause) => text!("together-unreachable", cause = cause.as_str()),
            Self::NotALobby => text!("together-not-a-lobby"),
            Self::OtherVersion => text!("together-other-version"),
            Self::WrongCode => text!("together-wrong-code"),
            Self::TooManyGuesses => text!("together-too-many-guesses"),
            Self::Told(Farewell::Full) => text!("together-full"),
            Self::Told(Farewell::Begun) => text!("together-begun"),
            Self::Told(Farewell::Removed) => text!("together-removed"),
            Self::Told(Farewell::Replaced) => text!("together-replaced"),
            Self::Told(Farewell::Closed) => text!("together-closed"),
            Self::Lost => text!("together-lost"),
            Self::Malformed => text!("together-malformed"),
        })
    }
}
