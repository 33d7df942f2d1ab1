//! What a `herosjournal://` link asks for. Any web page can open one, so none changes a task or joins anything.

use rules::error::{Error, Result};
use rules::planner::validate::TITLE_LIMIT;
use text::{excerpt, message, without_overrides};
use url::Url;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// Fills the add bar, on the page of the list with this name if one is given.
    Add {
        text: String,
        list: Option<String>,
    },
    List(String),
    Habit(String),
    Search,
    Camp,
    /// A code to pair with or to join a party by. It holds the whole link.
    Invitation(String),
}

impl Link {
    pub fn read(typed: &str) -> Result<Self> {
        let unknown = || Error::refused(message!("link-unknown", link = excerpt(typed)));
        // In a link that was written by hand, a # begins a tag.
        let address = Url::parse(&typed.trim().replace('#', "%23").replace(['\n', '\r', '\t'], "%20"));
        let address = address.ok().filter(|address| address.scheme() == "herosjournal").ok_or_else(unknown)?;
        let value = |name| value_of(address.query().unwrap_or_default(), name);
        Ok(match address.host_str().unwrap_or(address.path()).to_lowercase().as_str() {
            "add" => Self::Add { text: one_line(&value("text").unwrap_or_default())?, list: value("list") },
            "list" => Self::List(value("name").unwrap_or_default()),
            "habit" => Self::Habit(value("name").unwrap_or_default()),
            "search" => Self::Search,
            "camp" => Self::Camp,
            "pair" | "party" => Self::Invitation(typed.trim().to_owned()),
            _ => return Err(unknown()),
        })
    }
}

/// An & with no `name=` after it is part of the value, as in "salt & pepper".
fn value_of(query: &str, name: &str) -> Option<String> {
    let is_a_field = |part: &str| {
        part.split_once('=')
            .is_some_and(|(name, _)| name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_'))
    };
    let mut parts = query.split('&').skip_while(|part| part.split_once('=').is_none_or(|(own, _)| own != name));
    let field: Vec<_> = parts.next().into_iter().chain(parts.take_while(|part| !is_a_field(part))).collect();
    url::form_urlencoded::parse(field.join("%26").as_bytes()).next().map(|(_, value)| value.into_owned())
}

fn one_line(text: &str) -> Result<String> {
    let text = without_overrides(text).replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    match text.chars().count() > TITLE_LIMIT {
        true => Err(Error::refused(message!("link-too-long", most = text::Message::Grouped(TITLE_LIMIT)))),
        false => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn text_of(link: &str) -> String {
        match Link::read(link) {
            Ok(Link::Add { text, .. }) => text,
            other => panic!("{link}: {other:?}"),
        }
    }

    #[test]
    fn a_links_text_arrives_however_it_was_written() {
        for (query, text) in [
            ("", ""),
            ("?text=", ""),
            ("?text=Buy%20milk%20%23shop", "Buy milk #shop"),
            ("/?text=Buy+milk", "Buy milk"),
            ("?text=Buy milk #shop", "Buy milk #shop"),
            ("?text=salt & pepper&utm_source=mail", "salt & pepper"),
            ("?from=mail&text=M&M's", "M&M's"),
            ("?text=100% caf%C3%A9 2=2", "100% café 2=2"),
            ("?text=one%0Atwo\nthree%00%E2%80%AE", "one two three"),
        ] {
            assert_eq!(text_of(&format!("herosjournal://add{query}")), text);
        }
        assert_eq!([" HerosJournal://ADD?text=Tax ", "herosjournal:add?text=Tax"].map(text_of), ["Tax", "Tax"]);
    }

    #[test]
    fn any_other_link_is_refused_with_the_reason() {
        let refusal = |link: &str| Link::read(link).unwrap_err().to_string();
        assert_eq!(refusal("herosjournal://done?id=1"), "The app does not know the link “herosjournal://done?id=1”.");
        assert!(["https://add?text=Tax", "Tax", ""].iter().all(|link| refusal(link).contains("does not know")));
        let long = format!("herosjournal://add?text={}", "a".repeat(1_001));
        assert_eq!(refusal(&long), "The link’s text is longer than 1,000 characters.");
    }

    #[test]
    fn each_quick_action_of_ios_is_a_link_with_a_title_in_each_language() {
        let plist = plist::Value::from_file(testing::in_project("ios/Info.plist")).unwrap().into_dictionary().unwrap();
        let all =
            plist["UIApplicationShortcutItems"].as_array().unwrap().iter().map(|item| item.as_dictionary().unwrap());
        let field = |name: &str| Vec::from_iter(all.clone().map(|item| item[name].as_string().unwrap()));
        let links: Vec<_> =
            field("UIApplicationShortcutItemType").iter().map(|link| Link::read(link).unwrap()).collect();
        assert_eq!(links, [Link::Add { text: String::new(), list: None }, Link::Search, Link::Camp]);
        for file in testing::files("ios", "strings") {
            let translated = std::fs::read_to_string(file).unwrap();
            assert!(
                field("UIApplicationShortcutItemTitle")
                    .iter()
                    .all(|title| translated.contains(&format!("\"{title}\" = ")))
            );
        }
    }

    proptest! {
        #![proptest_config(testing::seeded(300))]

        #[test]
        fn encoded_words_come_back_as_they_were(words in prop::collection::vec("[!-~é日]{1,9}", 0..6)) {
            let query = url::form_urlencoded::Serializer::new(String::new()).append_pair("text", &words.join(" ")).finish();
            prop_assert_eq!(text_of(&format!("herosjournal://add?{query}")), words.join(" "));
        }
    }
}
