//! The way through every screen. A name is a message's id, or else English that is not translated.

use super::fortnight;
use super::visitor::Visitor;

pub fn everything(visitor: &mut Visitor) {
    visitor.looks_at("welcome", "welcome-begin");
    visitor.presses("wardrobe-first");
    visitor.looks_at("first-looks", "race-elf");
    visitor.app.kill();
    fortnight::live(&mut visitor.app);
    visitor.app.open();
    for part in [today, finding, settings, hero, story, mazes, expeditions, bosses, journal] {
        part(visitor);
    }
}

fn today(visitor: &Visitor) {
    visitor.looks_at("morning-report", "carry-on");
    visitor.presses("carry-on > Morning run");
    visitor.looks_at("today", "add");
    visitor.visits("last-week", "report-open", "carry-on");
    visitor.presses("row-edit/Send the tax");
    visitor.looks_at("edit-task", "save");
    visitor.presses("edit-pick-date");
    visitor.looks_at("date-picker", "calendar-month-on");
    visitor.returns_to("row-edit/Send the tax");
    visitor.presses("row-edit/Read 20");
    visitor.looks_at("edit-habit", "save");
    visitor.presses("repeat-row > repeat-way-weekly");
    visitor.looks_at("repeat", "repeat-way-monthly");
    visitor.returns_to("repeat-row");
    visitor.returns_to("row-edit/Read 20");
    visitor.presses("add-placeholder");
    visitor.app.types("Water the plants every friday at 7pm #home");
    visitor.looks_at("add-bar", "add-chip/home");
    visitor.presses("add");
}

fn finding(visitor: &Visitor) {
    visitor.presses("find-open");
    visitor.looks_at("find", "find-close");
    visitor.presses("select-begin > select-row/dentist");
    visitor.looks_at("select", "select-end");
    visitor.visits("move", "select-move", "select-next-week");
    visitor.visits("tag", "select-tag", "select-new-tag");
    visitor.presses("select-end > find-close");
}

fn settings(visitor: &Visitor) {
    visitor.presses("settings-title");
    visitor.looks_at("settings", "settings-language");
    visitor.visits("new-account", "account-new", "account-name");
    visitor.visits("alarms", "alarms-title", "alarms-test");
    visitor.visits("deleted", "deleted-title", "deleted-restore-label");
    visitor.visits("import", "import-title", "import-choose");
    visitor.visits("export", "export-title", "export-save");
    visitor.presses("backups-title");
    visitor.looks_at("backups", "backups-choose-folder");
    visitor.visits("restore", "{}/14", "restore-keep-both");
    visitor.returns_to("backups-title");
    visitor.visits("delete-account", "account-delete", "account-delete-confirm");
    visitor.returns_to("settings-title");
}

fn hero(visitor: &Visitor) {
    visitor.presses("tab-hero");
    visitor.looks_at("stats", "wardrobe");
    visitor.visits("wardrobe", "wardrobe", "race-elf");
    visitor.presses("hero-section-skills > class-mage");
    visitor.looks_at("skills", "class-rogue");
    visitor.presses("hero-bag");
    visitor.looks_at("bag", "item-wooden-sword");
    visitor.presses("hero-section-market");
    visitor.looks_at("market", "treat-add");
    visitor.visits("ware", "item-short-sword", "ware-buy");
    visitor.visits("new-reward", "treat-add", "treat-save");
    visitor.presses("hero-section-achievements");
    visitor.looks_at("feats", "hero-wear-title-named");
}

fn story(visitor: &Visitor) {
    visitor.presses("tab-adventure");
    visitor.looks_at("hub", "hub-mazes");
    visitor.presses("story-card/Village");
    visitor.looks_at("story-opening", "story-begin");
    visitor.presses("story-begin > Take Paintbrush");
    visitor.looks_at("story", "story-send");
    visitor.visits("story-menu", "story-menu", "story-new-game");
    visitor.presses("story-pocket");
    visitor.looks_at("pocket", "story-button-about/Use…");
    visitor.presses("story-button-about/Use…");
    visitor.looks_at("choices", "Sign");
    visitor.presses("Sign > story-command");
    visitor.app.types("n. n. w. n\n");
    visitor.looks_at("riddle", "story-submit");
    visitor.presses("story-cancel");
    visitor.visits("story-map", "story-map", "{}/Village Gate");
    visitor.presses("story-quit");
}

fn mazes(visitor: &Visitor) {
    visitor.presses("hub-mazes");
    visitor.looks_at("mazes", "mazes-begin");
    visitor.presses("mazes-begin");
    visitor.looks_at("maze", "maze-steps");
    visitor.visits("about-mazes", "maze-about", "maze-about-close");
    visitor.presses("maze-steps");
    visitor.looks_at("maze-in-steps", "maze-step");
    visitor.presses("maze-exit");
}

fn expeditions(visitor: &Visitor) {
    visitor.presses("hub-expeditions");
    visitor.looks_at("expeditions", "expedition-tutorial");
    visitor.presses("expedition-join");
    visitor.looks_at("join", "together-join");
    visitor.presses("expedition-back > expedition-create");
    visitor.looks_at("lobby", "expedition-start");
    visitor.presses("expedition-start");
    visitor.looks_at("expedition", "expedition-jump");
    // Here Space is for jumping.
    for (key, screen, control) in [("m", "expedition-map", "close"), ("e", "expedition-skills", "expedition-slot")] {
        visitor.app.press(key);
        visitor.looks_at(screen, control);
        visitor.app.press("Escape");
        visitor.finds("expedition-jump");
    }
    visitor.app.press("Escape");
    visitor.looks_at("expedition-menu", "expedition-resume");
    visitor.presses("expedition-exit > expedition-leave");
}

fn bosses(visitor: &Visitor) {
    visitor.presses("bosses");
    visitor.looks_at("bosses", "bosses-fight-named");
    visitor.presses("bosses-fight-named");
    visitor.looks_at("fight", "bosses-retreat");
    visitor.presses("close > tab-today");
    (0..45).for_each(|_| fortnight::finish(&visitor.app, "Clear a shelf", "hard"));
    visitor.looks_at("victory", "bosses-see-drop");
    visitor.presses("carry-on");
    visitor.looks_at("new-level", "level-spend");
    visitor.presses("level-spend");
}

fn journal(visitor: &Visitor) {
    visitor.presses("tab-journal > journal-earlier");
    visitor.looks_at("days", "journal-go-to");
    visitor.visits("note", "{}: {}", "note-name");
    visitor.presses("journal-week");
    visitor.looks_at("week", "journal-earlier");
    visitor.presses("journal-year");
    visitor.looks_at("year", "journal-year");
    visitor.presses("list-habits");
    visitor.looks_at("habits", "{}/Morning run");
    visitor.visits("habit", "{}/Morning run", "edit-archive");
}
