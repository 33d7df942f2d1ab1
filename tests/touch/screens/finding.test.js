// Searching, filtering and selecting.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone } from "../support/phone.js";

const FIND = "Search, filter and select";
const all = (phone, field) => phone.app.status().tasks.map((task) => task[field]);

test("search ignores case and accents, and reaches comments, Someday and what is finished", async (t) => {
  const phone = await Phone.closedWith(t, [["Crème brûlée", "--due", "someday"], ["Shop", "--notes", "Creme <b>fraîche"], ["Sun creme"]]);
  phone.app.cli("done", "3");
  phone.app.cli("add", "Tax", "--due", "2027-03-02");
  await phone.open("2027-03-02T09:00:00Z");
  await phone.tap("Carry on", FIND);
  await phone.type("CRÉME");
  await phone.settles(() => phone.rows(), ["Shop", "Crème brûlée"]);
  await phone.sees("This hides 1 thing that will cost health tonight");
  await phone.sees("Finished 1 Mar");
  await phone.isSound();

  await phone.tap("Add again: Sun creme", "Save");
  await phone.settles(() => phone.rows(), ["Shop", "Sun creme", "Crème brûlée"]);
  await phone.fill("Search titles and comments", "CRÉME %");
  await phone.sees("Nothing matches");
  await phone.tap("Show all");
  await phone.settles(() => phone.rows(), ["Shop", "Tax", "Sun creme"]);
});

test("a row dragged under a filter lands beside its target, and hidden rows keep their order", async (t) => {
  const phone = await Phone.with(t, [["A", "--tag", "Home"], ["B"], ["C"], ["D", "--tag", "home"], ["E"]]);
  await phone.tap(FIND, "#Home");
  await phone.settles(() => phone.rows(), ["A", "D"]);
  await phone.drag(await phone.control("Reorder A"), await phone.control("Reorder D"), { hold: 300 });
  await phone.settles(() => phone.rows(), ["D", "A"]);
  await phone.keys("Escape");
  await phone.settles(() => phone.rows(), ["B", "C", "D", "A", "E"]);
});

test("several rows are moved, tagged and deleted together", async (t) => {
  const phone = await Phone.with(t, [["Run", "--repeat", "daily"], ["Tax", "--tag", "desk"], ["Bins"], ["Post"]]);
  await phone.down(await phone.control("Edit Tax"));
  await phone.sees("1 selected");
  await phone.up();
  await phone.tap("Select Run", "Select Bins");
  await phone.sees("3 selected");
  await phone.tap("Move");
  await phone.sees("1 stays where it is");
  await phone.isSound();
  await phone.tap("Next week");
  await phone.settles(() => all(phone, "due"), ["2027-03-01", "2027-03-08", "2027-03-08", "2027-03-01"]);
  await phone.tap("Undo");
  await phone.settles(() => phone.rows(), ["Run", "Tax", "Bins", "Post"]);

  await phone.tap(FIND, "Select", "Select Tax", "Select Post", "Tag", "New tag");
  await phone.type("town\n");
  await phone.settles(() => all(phone, "tags"), [[], ["desk", "town"], [], ["town"]]);

  await phone.tap("#town", "Select", "Select all", "Delete");
  await phone.settles(() => all(phone, "title"), ["Run", "Bins"]);
  await phone.tap("Undo");
  assert.deepEqual(await phone.rows(), ["Tax", "Post"]);
});

test("search draws the finished tasks that are below the screen too", async (t) => {
  const phone = await Phone.closedWith(t);
  phone.app.finish(16, "easy");
  await phone.open("2027-03-02T09:00:00Z");
  await phone.tap(/^Search/);
  await phone.type("shelf");
  await phone.settles(() => phone.page.locator(".closed li").count(), 16);
});
