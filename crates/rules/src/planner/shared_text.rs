//! Makes a task of text that another app has shared. Someone else wrote it, so no date or repeat is read from it.

use super::TaskInput;

/// In characters. A longer title is cut at a word.
const LONGEST_TITLE: usize = 120;

/// `None` if both are blank. The title is the subject or the first line, and the comments keep whatever it leaves out.
pub fn task_of(subject: &str, text: &str) -> Option<TaskInput> {
    let (subject, text) = (subject.trim(), text.trim());
    let lines = || subject.lines().chain(text.lines()).map(str::trim);
    let worded = lines().map(without_addresses).find(|line| line.chars().any(char::is_alphanumeric));
    let title = shortened(&worded.or_else(|| lines().find(|line| !line.is_empty()).map(str::to_owned))?);
    let parts = [subject, text].into_iter().enumerate();
    let left_out =
        parts.filter(|(index, part)| !part.is_empty() && *part != title && (*index == 1 || !text.contains(part)));
    let notes = left_out.map(|(_, part)| part).collect::<Vec<_>>().join("\n\n");
    Some(TaskInput { notes, ..TaskInput::new(title) })
}

fn without_addresses(line: &str) -> String {
    let words: Vec<_> = line.split_whitespace().filter(|word| !word.contains("://")).collect();
    let text = words.join(" ");
    if line.contains("://") { text.trim_end_matches([':', '-', '–', '|', ' ']).to_owned() } else { text }
}

fn shortened(title: &str) -> String {
    let Some((end, _)) = title.char_indices().nth(LONGEST_TITLE) else { return title.to_owned() };
    let start = &title[..end];
    format!(
        "{}…",
        start.rsplit_once(' ').map(|(words, _)| words).filter(|words| 2 * words.len() > end).unwrap_or(start)
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn what_apps_share_gets_a_short_title_and_keeps_the_rest() {
        const PAGE: &str = "https://example.org/soup";
        for (subject, text, title, notes) in [
            ("", " Call the school tomorrow\n", "Call the school tomorrow", ""),
            ("Leek soup", PAGE, "Leek soup", PAGE),
            ("", "Try this: https://example.org/soup", "Try this", "Try this: https://example.org/soup"),
            ("", PAGE, PAGE, ""),
            ("Trip", "Trip\r\nBring £5", "Trip", "Trip\r\nBring £5"),
            ("Trip", "", "Trip", ""),
            ("", "🎂", "🎂", ""),
        ] {
            let task = task_of(subject, text).unwrap();
            assert_eq!((&*task.title, &*task.notes), (title, notes));
        }
        assert_eq!(task_of(" ", "\n"), None);
        assert_eq!(task_of("", &"word ".repeat(50)).unwrap().title, ["word"; 24].join(" ") + "…");
    }

    proptest! {
        #![proptest_config(testing::seeded(300))]

        #[test]
        fn nothing_that_is_shared_is_lost(subject in "(|[a-zé ]{0,200})", text in "([a-z日:]{1,30}|http://a| |\n){0,30}") {
            let kept = task_of(&subject, &text).map(|task| [task.title, task.notes]).unwrap_or_default();
            prop_assert!(kept[0].chars().count() <= LONGEST_TITLE + 1);
            prop_assert!([subject, text].iter().all(|part| kept.iter().any(|own| own.contains(part.trim()))));
        }
    }
}
