//! Follows a `herosjournal://` link to its page.

use dioxus::prelude::*;
use rules::hero::Kind;
use rules::planner::List;

use super::features::Features;
use crate::link::Link;
use crate::ui::sheet::{Sheet, Tab, View};
use crate::ui::state::App;
use crate::ui::toast::Toast;
use crate::ui::today;
use crate::ui::words::text;

pub(super) async fn receive(app: App, address: &str) {
    let mut features = consume_context::<Features>();
    // A link that starts the app comes before the first snapshot.
    match app.write(|_| Ok(())).await.and(Link::read(address)) {
        Ok(Link::Invitation(link)) => features.sync.show_invitation(&link),
        Ok(link) => features.waiting_link.set(Some(link)),
        Err(error) => app.fail(&error),
    }
    features.follow_waiting_link();
}

impl Features {
    /// A link waits until there is an account.
    pub(super) fn follow_waiting_link(mut self) {
        let mut app = self.app;
        let Some(link) = app.account_id().and_then(|_| self.waiting_link.take()) else { return };
        if let Link::Add { text, .. } = &link {
            today::offer_text(app, text);
        }
        if self.is_typing() || self.is_covered() {
            let has_text = matches!(&link, Link::Add { text, .. } if !text.is_empty());
            return app.say(Toast::Note(text!(if has_text { "link-in-the-add-bar" } else { "link-finish-first" })));
        }
        app.opened.set(None);
        app.tab.set(Tab::Today);
        self.today.selected.set(None);
        app.rows.set_filter(None);
        app.rows.go_to(match &link {
            Link::Add { list: Some(name), .. } | Link::List(name) => page_of_list(app, name),
            _ => View::Today,
        });
        match link {
            Link::Add { .. } => today::begin_typing(app),
            Link::Search => today::open_search(app),
            Link::Camp => app.opened.set(Some(Sheet::Camp)),
            Link::Habit(title) => {
                let habit =
                    app.rows.all().into_iter().find(|row| row.peek().kind == Kind::Habit && row.peek().title == title);
                app.opened.set(habit.map(|row| Sheet::Habit { id: row.peek().id, is_from_edit: false }));
            }
            Link::List(_) | Link::Invitation(_) => {}
        }
    }
}

/// Today, if there is no such list.
fn page_of_list(app: App, name: &str) -> View {
    let list = app.rows.lists.peek().iter().find(|list| list.is_named(name) && !list.archived).map(|list| list.id);
    if list.is_some() || List::is_inbox(name) { View::List(list) } else { View::Today }
}
