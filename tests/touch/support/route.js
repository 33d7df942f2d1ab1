// The way through every screen. A name is a message's id, or else English that is not translated.
// `id/words` is the one among several that has these words in it too.

import { readFileSync } from "node:fs";

const LIST = readFileSync(new URL("../../tour-tasks.csv", import.meta.url), "utf8");

/** Two weeks of a newcomer's life. It ends on the morning of Monday 15 March, after a night with one miss. */
function liveAFortnight(app) {
  app.cli("new", "Wren");
  app.cli("import", app.file("list.csv", LIST));
  app.cli("remove", app.cli("add", "Return the ladder"));
  for (let day = 1; day <= 14; day += 1) {
    app.now = `2027-03-${String(day).padStart(2, "0")}T09:00:00Z`;
    for (const [id, isKept] of [["1", day !== 3], ["2", day % 7 !== 0], ["3", day % 5 !== 0]]) if (isKept) app.cli("done", id);
    app.finish(day % 3, "medium");
  }
}

async function welcome({ phone, looksAt, taps }) {
  await looksAt("welcome", "welcome-begin");
  await taps("wardrobe-first");
  await looksAt("first-looks", "race-elf");
  await phone.app.kill();
  liveAFortnight(phone.app);
  await phone.open("2027-03-15T09:00:00Z");
}

async function today({ phone, looksAt, taps, visits, fills }) {
  await looksAt("morning-report", "carry-on");
  await taps("carry-on", "Morning run");
  await looksAt("today", "add");
  await visits("last-week", "report-open", "carry-on", "carry-on");
  await taps("row-edit/Send the tax");
  await looksAt("edit-task", "save");
  await visits("date-picker", "edit-pick-date", "calendar-month-on");
  await taps("row-edit/Read 20");
  await looksAt("edit-habit", "save");
  await taps("repeat-row", "repeat-way-weekly");
  await looksAt("repeat", "repeat-way-monthly");
  await taps("done", "close");
  await fills("add-placeholder", "Water the plants every friday at 7pm #home");
  await looksAt("add-bar", "add-chip/home");
  phone.app.cli("open", "herosjournal://add?text=Sign+the+school+form");
  await phone.page.locator(".dock .hint").waitFor();
  await looksAt("link", "add-with-details");
  await fills("add-placeholder", " ");
  await taps("add");
  phone.app.cli("add", "Take the tablet", "--alarm", "09:30");
  await phone.open("2027-03-15T09:31:00Z");
  await looksAt("alarm", "alarm-action-done");
  await taps("alarm-action-done");
}

async function finding({ looksAt, taps, visits }) {
  await taps("find-open");
  await looksAt("find", "find-close");
  await taps("select-begin", "select-row/dentist");
  await looksAt("select", "select-end");
  await visits("move", "select-move", "select-next-week");
  await visits("tag", "select-tag", "select-new-tag");
  await taps("select-end", "find-close");
}

async function planning({ looksAt, taps, visits, fills }) {
  await taps("calendar-open");
  await looksAt("calendar", "calendar-week-on");
  await taps("calendar-month");
  await looksAt("month", "calendar-month-on");
  await taps("page-back", "lists-title");
  await fills("lists-new", "Garden");
  await taps("lists-add");
  await looksAt("lists", "list-folded/Garden");
  await taps("list-folded/Garden");
  await looksAt("list", "lists-edit");
  await visits("edit-list", "lists-edit", "lists-name");
  await taps("tab-today");
}

async function settings({ looksAt, taps, visits }) {
  await taps("settings-title");
  await looksAt("settings", "settings-language");
  await visits("new-account", "account-new", "welcome-begin");
  await visits("alarms", "alarms-title", "alarms-test");
  await visits("deleted", "deleted-title", "deleted-restore-label");
  await visits("import", "import-title", "import-choose");
  await visits("export", "export-title", "export-save");
  await taps("backups-title");
  await looksAt("backups", "backups-choose-folder");
  await visits("restore", "{}/14", "restore-keep-both");
  await taps("close");
  await visits("delete-account", "account-delete", "account-delete-confirm");
  await taps("close");
}

async function syncing({ phone, looksAt, taps, visits }) {
  await taps("settings-title", "sync-title");
  await looksAt("sync-ways", "sync-way-nearby");
  await visits("sync-webdav", "sync-way-webdav", "sync-turn-on");
  await taps("sync-way-nearby");
  await phone.page.locator(".qr").waitFor();
  await looksAt("sync-pairing", "close");
  await taps("close");
  await looksAt("sync", "sync-turn-off");
  await taps("sync-turn-off", "sync-turn-off-here", "close", "close");
}

async function party({ looksAt, taps, visits, fills }) {
  await taps("tab-today", "settings-title", "party-title");
  await looksAt("no-party", "party-found");
  await taps("party-found", "sync-way-nearby");
  await looksAt("party-found", "party-found-it");
  await taps("party-found-it");
  await looksAt("party-invite", "together-copy");
  await taps("party-invite-done", "party-goal-name");
  await fills("party-goal-title", "Pizza night");
  await looksAt("party-goal", "save");
  await taps("save");
  await looksAt("party", "party-goal-drop");
  await visits("party-settings", "party-settings", "party-leave");
  await taps("close");
}

async function camp({ looksAt, taps, visits }) {
  await taps("camp-title");
  await looksAt("camp", "camp-share");
  await taps("camp-section-things", "thing-campfire");
  await looksAt("camp-things", "camp-put-away");
  await taps("close", "companion-hatch-open");
  await looksAt("hatch", "companion-hatch");
  await taps("companion-hatch", "row-edit/Send the tax", "focus-start");
  await visits("focus", "focus-card", "focus-stop", "focus-stop");
}

async function trip({ phone, looksAt, taps }) {
  phone.app.finish(4, "easy");
  // These ticks make the list long, which moves the camp's button.
  await phone.open();
  await taps("camp-title", "camp-section-companion", "companion-trips");
  await looksAt("trip", "trip-earlier");
  await taps("done");
  await looksAt("companion", "companion-rename");
  await taps("close");
}

async function hero({ looksAt, taps, visits }) {
  await taps("tab-hero");
  await looksAt("stats", "wardrobe");
  await visits("wardrobe", "wardrobe", "race-elf");
  await taps("hero-section-skills", "class-mage");
  await looksAt("skills", "class-rogue");
  await taps("hero-bag");
  await looksAt("bag", "item-wooden-sword");
  await taps("hero-section-market");
  await looksAt("market", "treat-add");
  await visits("ware", "item-short-sword", "ware-buy");
  await visits("new-reward", "treat-add", "treat-save");
  await taps("hero-section-achievements");
  await looksAt("feats", "hero-wear-title-named");
}

async function story({ looksAt, taps, visits, fills }) {
  await taps("tab-adventure");
  await looksAt("hub", "hub-mazes");
  await taps("story-card/Village");
  await looksAt("story-opening", "story-begin");
  await taps("story-begin", "Take Paintbrush");
  await looksAt("story", "story-send");
  await visits("story-menu", "story-menu", "story-new-game");
  await taps("story-pocket");
  await looksAt("pocket", "story-button-about/Use…");
  await taps("story-button-about/Use…");
  await looksAt("choices", "Sign");
  await taps("Sign");
  await looksAt("story-reward", "story-send");
  await fills("story-command", "n. n");
  await taps("story-send");
  await looksAt("crossroads", "story-exit/West");
  await fills("story-command", "w. n");
  await taps("story-send");
  await looksAt("riddle", "story-submit");
  await taps("story-cancel");
  await visits("story-map", "story-map", "{}/Village Gate");
  await taps("story-quit");
}

async function mazes({ phone, looksAt, taps, visits }) {
  await taps("hub-mazes");
  await looksAt("mazes", "mazes-begin");
  await taps("mazes-begin");
  await looksAt("maze", "maze-steps");
  await visits("about-mazes", "maze-about", "maze-about-close", "maze-about-close");
  await taps("maze-steps");
  await looksAt("maze-in-steps", "maze-step");
  const field = await phone.page.locator(".playfield").boundingBox();
  await phone.down({ x: field.x + field.width - 4, y: field.y + field.height - 4 });
  await phone.page.locator(".shortcuts").waitFor();
  await phone.up();
  await looksAt("shortcuts", "maze-exit");
  await taps("maze-exit");
}

async function expeditions({ looksAt, taps, visits }) {
  await taps("hub-expeditions");
  await looksAt("expeditions", "expedition-tutorial");
  await visits("join", "expedition-join", "together-join", "expedition-back");
  await taps("expedition-create");
  await looksAt("lobby", "expedition-start");
  await taps("expedition-start");
  await looksAt("expedition", "expedition-jump");
  await visits("expedition-map", "expedition-map", "close");
  await visits("expedition-skills", "expedition-skills", "expedition-slot");
  await visits("expedition-menu", "expedition-menu", "expedition-resume", "expedition-exit");
  await looksAt("saved-run", "expedition-continue");
  await taps("expedition-leave");
}

async function bosses({ phone, looksAt, taps }) {
  await taps("bosses");
  await looksAt("bosses", "bosses-fight-named");
  await taps("bosses-fight-named");
  await looksAt("fight", "bosses-retreat");
  await taps("close", "tab-today");
  phone.app.finish(45);
  await looksAt("victory", "bosses-see-drop");
  await taps("carry-on");
  await looksAt("new-level", "level-spend");
  await taps("level-spend");
}

async function journal({ looksAt, taps, visits }) {
  await taps("tab-journal", "journal-earlier");
  await looksAt("days", "journal-go-to");
  await visits("note", "{}: {}", "note-name");
  await taps("journal-week");
  await looksAt("week", "journal-earlier");
  await taps("journal-year");
  await looksAt("year", "journal-year");
  await taps("list-habits");
  await looksAt("habits", "{}/Morning run");
  await visits("habit", "{}/Morning run", "edit-archive");
}

async function quest({ phone, looksAt, taps }) {
  await phone.app.kill();
  phone.app.win("castle");
  await phone.open();
  await taps("quest-go-on");
  await looksAt("quest", "quest-later");
  await taps("{}/15");
  await looksAt("quest-taken", "quest-put-aside");
  await taps("done");
  await looksAt("quest-card", "quest-card");
}

export const ROUTE = [welcome, today, finding, planning, settings, syncing, camp, trip, hero, story, mazes, expeditions, bosses, journal, party, quest];
