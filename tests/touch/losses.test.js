// The add bar asks where it is in doubt, and nothing that the user made is lost on the way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Phone } from "./support/phone.js";

const FIELD = "Add a task or habit";

/** Audits the screen, and takes its picture in both themes. */
async function look(phone, name) {
  assert.deepEqual(await phone.audit(name), []);
  for (const colorScheme of ["dark", "light"]) {
    await phone.page.emulateMedia({ colorScheme });
    // Colours fade from one theme to the other.
    if (process.env.PICTURES) await phone.page.waitForTimeout(500);
    await phone.photograph(`${name}-${colorScheme}`);
  }
}

test("a time in doubt is asked about, and a chip swaps a task for a habit", async (t) => {
  const phone = await Phone.with(t);
  await phone.fill(FIELD, "Tablets daily at 8");
  await phone.tap("Add");
  await phone.sees("Choose what to do with “at 8” first.");
  await look(phone, "question");
  await phone.tap("8pm", "Add");
  await phone.settles(() => phone.app.task("Tablets")?.alarms, ["20:00"]);

  await phone.fill(FIELD, "Refill every 28 days");
  await phone.sees("Task");
  await look(phone, "kind");
  await phone.tap("Task. Make it a habit", "Habit. Make it a task that waits", "Task. Make it a habit", "Add");
  await phone.settles(() => phone.app.task("Refill")?.kind, "habit");

  await phone.fill(FIELD, "Plan the trip in March");
  await phone.tap("Keep it in the title", "Add");
  await phone.settles(() => phone.app.task("Plan the trip in March")?.due, "2027-03-01");
});

test("pasted lines that raise a question wait their turn, even through a restart", async (t) => {
  const phone = await Phone.with(t);
  await phone.fill(FIELD, "Milk\nDentist 3/4 2pm\nVet 5/6\nBread");
  await phone.sees("1 more line is waiting.");
  await look(phone, "pasted");
  await phone.until("the drafts", () => phone.app.sql("SELECT draft FROM drafts WHERE slot = 'waiting-lines'") === '["Vet 5/6"]');
  await phone.open();
  await phone.tap("3 April", "Add", "6 May", "Add");
  await phone.settles(() => ["Milk", "Dentist", "Vet"].map((title) => phone.app.task(title)?.due), [null, "2027-04-03", "2027-05-06"]);
});

test("a forgotten dose shows as missed, and the ring offers to skip it instead of ticking again", async (t) => {
  const phone = await Phone.with(t, [["Tablets", "--repeat", "daily", "--alarm", "10:00", "--alarm", "20:00"]]);
  await phone.open("2027-03-01T21:00:00Z");
  await phone.tap("Tablets");
  await phone.sees("Tablets: 10:00 missed, 20:00 done");
  await look(phone, "dose-row");
  await phone.tap("Tablets");
  await phone.control("I did it at 10:00");
  await look(phone, "dose-sheet");
  await phone.tap("Skip 10:00");
  await phone.settles(() => phone.app.task("Tablets").times.map((time) => time.state), ["skipped", "done"]);
});

test("a late bill stays open for its next date, and a button skips to the first future one", async (t) => {
  const phone = await Phone.with(t, [["Council tax", "--repeat", "monthly", "--due", "2026-12-05"]]);
  await phone.tap("Council tax");
  await phone.sees("is still open.");
  await look(phone, "late-bill");
  await phone.tap("Skip to the next future date: Council tax");
  await phone.settles(() => phone.app.task("Council tax").due, "2027-03-05");
});

test("going back to the clock can be undone", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  await phone.open("2027-02-01T09:00:00Z");
  await look(phone, "clock");
  await phone.tap(/^The clock is right/);
  await phone.sees("The journal is back at");
  await phone.tap("Undo");
  await phone.settles(() => phone.app.status().day, "2027-03-01");
});

test("a damaged export is salvaged as another account", async (t) => {
  const phone = await Phone.with(t, [["Tax", "--difficulty", "hard"], ["Rent"]]);
  const file = phone.app.file("all.json", "");
  phone.app.cli("export", file);
  phone.app.file("all.json", readFileSync(file, "utf8").replace('"hard"', '"hare"'));
  await phone.tap("Settings", /^Import/);
  await phone.pick("Choose a file", file);
  await phone.sees("Nothing was imported");
  await look(phone, "salvage-offer");
  await phone.tap("Save what can be read");
  await phone.sees("Part of “Tax”: difficulty");
  await look(phone, "salvage-report");
  assert.equal(phone.app.status().hero.name, "Wren (2)");
});

test("damage that the day's backup finds is told at once, and the journal is salvaged beside the last backup", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  phone.app.sql("INSERT INTO day_notes VALUES (1, '2027-03-0!', 'A good start')");
  await phone.open("2027-03-02T09:00:00Z");
  await phone.sees("The journal is damaged");
  await look(phone, "rescue");
  await phone.tap(/^Restore it, and save/);
  await phone.sees("One entry of “notes”");
  assert.equal(phone.app.task("Tax").due, "2027-03-01");
});
