//! What is wrong with a story, and where.

use std::fmt;

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Origin {
    pub file: Name,
    /// Counted from 1.
    pub line: usize,
}

impl Origin {
    pub fn start_of(file: &str) -> Self {
        Self { file: file.into(), line: 1 }
    }

    pub fn on_line(&self, line: usize) -> Self {
        Self { file: self.file.clone(), line }
    }

    pub fn fault(&self, cause: String) -> Fault {
        Fault { origin: self.clone(), cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fault {
    pub origin: Origin,
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = format!("{}:{}: {}", self.origin.file, self.origin.line, self.cause);
        formatter.write_str(&line.replace(char::is_control, " "))
    }
}
