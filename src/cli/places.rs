//! Reads a WebDAV login and a code, for `sync` and `party`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rules::error::{Error, Result};
use sync::Location;
use text::{cause_of, message};

use super::words::text;

/// More than any code takes, however it is spaced.
const LONGEST_LINE: u64 = 1_000;
const PASSWORD_VARIABLE: &str = "HEROS_JOURNAL_WEBDAV_PASSWORD";

pub(super) fn webdav(url: &str, user: &str) -> Result<Location> {
    // A wrong address is refused before a password is asked for.
    Location::webdav(url, user, String::new())?;
    let password = std::env::var(PASSWORD_VARIABLE)
        .or_else(|_| rpassword::prompt_password(text!("cli-sync-password-prompt") + " "));
    Location::webdav(
        url,
        user,
        password.map_err(|_| Error::refused(message!("cli-sync-no-password", variable = PASSWORD_VARIABLE)))?,
    )
}

pub(super) fn read_code() -> Result<String> {
    let mut line = Vec::new();
    let prompt =
        || if io::stdin().is_terminal() { write!(io::stderr(), "{} ", text!("cli-sync-code-prompt")) } else { Ok(()) };
    let read = prompt().and_then(|()| io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line));
    read.map_err(|error| Error::refused(message!("sync-internal", detail = cause_of(&error))))?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}
