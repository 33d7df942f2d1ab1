//! A folder on a WebDAV server. Its certificate is always checked.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use data_encoding::BASE64;
use rules::error::{Error, Result};
use serde::{Deserialize, Serialize};
use text::{Message, excerpt, message};
use ureq::http::{Request, Response, StatusCode};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};
use url::{Host, Url};

use super::place::{Place, failure};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const LONGEST_LISTING: u64 = 20_000_000;
const SIZES: &str = r#"<?xml version="1.0"?><propfind xmlns="DAV:"><prop><getcontentlength/></prop></propfind>"#;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Login {
    /// It ends in a slash.
    pub(super) address: String,
    user: String,
    password: String,
}

fn is_on_this_machine(address: &Url) -> bool {
    match address.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(number)) => number.is_loopback(),
        Some(Host::Ipv6(number)) => number.is_loopback(),
        None => false,
    }
}

impl Login {
    pub(super) fn checked(typed: &str, user: &str, password: String) -> Result<Self> {
        let typed = typed.trim();
        let whole = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
        let parsed = Url::parse(&whole)
            .ok()
            .filter(|address| ["http", "https"].contains(&address.scheme()) && address.query().is_none());
        let mut address = match parsed {
            // The address is not quoted, since it may hold a password.
            _ if typed.split('/').take(3).any(|part| part.contains('@')) => {
                return Err(Error::refused(message!("sync-login-in-address")));
            }
            None if typed.is_empty() => return Err(Error::refused(message!("sync-no-address"))),
            None => return Err(Error::refused(message!("sync-bad-address", typed = excerpt(typed)))),
            Some(address) if address.scheme() == "http" && !is_on_this_machine(&address) => {
                return Err(Error::refused(message!("sync-needs-https")));
            }
            Some(address) => address,
        };
        address.set_fragment(None);
        Ok(Self { address: format!("{}/", address.as_str().trim_end_matches('/')), user: user.trim().into(), password })
    }
}

pub(super) struct WebDav {
    login: Login,
    agent: Agent,
}

impl WebDav {
    pub fn new(login: Login) -> Self {
        let roots = if cfg!(target_os = "android") { RootCerts::WebPki } else { RootCerts::PlatformVerifier };
        #[allow(deprecated, reason = "the other provider is far more C, and the files are encrypted already")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(provider).build();
        let is_local = Url::parse(&login.address).is_ok_and(|address| is_on_this_machine(&address));
        let config = Agent::config_builder()
            .tls_config(tls)
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            // A redirect could lead the password elsewhere.
            .max_redirects(0)
            .http_status_as_error(false)
            .allow_non_standard_methods(true)
            .timeout_resolve(Some(TIME_TO_CONNECT))
            .timeout_connect(Some(TIME_TO_CONNECT))
            .timeout_per_read(Some(LONGEST_SILENCE))
            .timeout_per_write(Some(LONGEST_SILENCE));
        Self { login, agent: config.build().into() }
    }

    fn failure(&self, detail: impl Into<Message>) -> Error {
        failure(&self.login.address, detail)
    }

    fn broken(&self, error: ureq::Error) -> Error {
        let of_tls = |error: &rustls::Error| match error {
            rustls::Error::InvalidMessage(_) => self.failure(message!("sync-no-tls")),
            _ => self.failure(message!("sync-bad-certificate", detail = error.to_string())),
        };
        match &error {
            ureq::Error::Io(cause) => cause
                .get_ref()
                .and_then(|cause| cause.downcast_ref())
                .map_or_else(|| self.failure(message!("sync-unreachable")), of_tls),
            ureq::Error::Rustls(cause) => of_tls(cause),
            ureq::Error::Timeout(_) | ureq::Error::HostNotFound | ureq::Error::ConnectionFailed => {
                self.failure(message!("sync-unreachable"))
            }
            other => self.failure(other.to_string()),
        }
    }

    /// `None` if there is no such file or folder.
    fn request(&self, method: &str, name: &str, body: &[u8]) -> Result<Option<Response<Body>>> {
        let login = BASE64.encode(format!("{}:{}", self.login.user, self.login.password).as_bytes());
        let mut request = Request::builder().method(method).uri(format!("{}{name}", self.login.address));
        if method == "PROPFIND" {
            request = request.header("Depth", "1").header("Content-Type", "application/xml");
        }
        let request = request.header("Authorization", format!("Basic {login}")).body(body);
        let response = request.map_err(ureq::Error::from).and_then(|request| self.agent.run(request));
        let response = response.map_err(|error| self.broken(error))?;
        match response.status() {
            status if status.is_success() => Ok(Some(response)),
            StatusCode::NOT_FOUND | StatusCode::CONFLICT => Ok(None),
            StatusCode::UNAUTHORIZED => Err(self.failure(message!("sync-wrong-password"))),
            StatusCode::METHOD_NOT_ALLOWED if method == "PROPFIND" => Err(self.failure(message!("sync-not-webdav"))),
            StatusCode::FORBIDDEN | StatusCode::METHOD_NOT_ALLOWED => Err(self.failure(message!("sync-forbidden"))),
            StatusCode::INSUFFICIENT_STORAGE => Err(self.failure(message!("sync-server-full"))),
            status if status.is_redirection() => Err(self.failure(message!("sync-redirected"))),
            status => Err(self.failure(message!("sync-server-says", status = status.to_string()))),
        }
    }

    fn download(&self, method: &str, name: &str, body: &[u8], limit: u64) -> Result<Option<Vec<u8>>> {
        let Some(response) = self.request(method, name, body)? else { return Ok(None) };
        let mut bytes = Vec::new();
        response
            .into_body()
            .into_reader()
            .take(limit)
            .read_to_end(&mut bytes)
            .map_err(|error| self.broken(error.into()))?;
        Ok(Some(bytes))
    }
}

/// The names and sizes in an answer to PROPFIND. `None` if it is no such answer.
pub(crate) fn listing(answer: &[u8]) -> Option<Vec<(String, u64)>> {
    let document = roxmltree::Document::parse(std::str::from_utf8(answer).ok()?).ok()?;
    let root = Some(document.root_element()).filter(|root| root.has_tag_name(("DAV:", "multistatus")))?;
    let file = |response: roxmltree::Node| {
        let text_of =
            |name| response.descendants().filter(|node| node.has_tag_name(("DAV:", name))).find_map(|node| node.text());
        Some((
            text_of("href")?.trim().rsplit('/').next()?.to_owned(),
            text_of("getcontentlength")?.trim().parse().ok()?,
        ))
    };
    Some(root.children().filter_map(file).collect())
}

impl Place for WebDav {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        let Some(answer) = self.download("PROPFIND", "", SIZES.as_bytes(), LONGEST_LISTING)? else {
            return Ok(Vec::new());
        };
        listing(&answer).ok_or_else(|| self.failure(message!("sync-not-webdav")))
    }

    fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>> {
        self.download("GET", name, &[], limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if self.request("PUT", name, bytes)?.is_none() {
            self.request("MKCOL", "", &[])?;
            self.request("PUT", name, bytes)?.ok_or_else(|| self.failure(message!("sync-forbidden")))?;
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.request("DELETE", name, &[]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_this_machine_only_and_no_password_is_in_an_address() {
        let address = |typed| {
            Login::checked(typed, "wren", String::new()).map(|login| login.address).map_err(|error| error.to_string())
        };
        assert_eq!(address(" cloud.example/dav/My Hero "), Ok("https://cloud.example/dav/My%20Hero/".into()));
        for own in ["http://127.0.0.1:8080/", "http://localhost/", "http://[::1]/"] {
            assert_eq!(address(own), Ok(own.into()));
        }
        for other in ["http://cloud.example/", "http://127.0.0.1.example/", "http://192.168.1.2/"] {
            assert!(address(other).unwrap_err().contains("https://"), "{other}");
        }
        assert!(!address("https://wren:hunter2@cloud.example/").unwrap_err().contains("hunter2"));
        assert!(["ftp://cloud.example", "", "https://"].into_iter().all(|typed| address(typed).is_err()));
    }

    #[test]
    fn a_listing_is_read_with_any_prefix_and_a_web_page_is_none() {
        let answer = r#"<d:multistatus xmlns:d="DAV:">
            <d:response><d:href>/dav/hero/</d:href><d:propstat><d:prop><d:getcontentlength/></d:prop></d:propstat></d:response>
            <d:response><d:href>https://cloud.example/dav/hero/a.hjsync</d:href>
                <d:propstat><d:prop><d:getcontentlength>42</d:getcontentlength></d:prop></d:propstat></d:response>
            </d:multistatus>"#;
        assert_eq!(listing(answer.as_bytes()), Some(vec![("a.hjsync".into(), 42)]));
        assert_eq!(listing(b"<html><body>Log in</body></html>"), None);
    }
}
