// Save writes what was changed, X keeps nothing, and what a tap costs is beside it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, SMALL } from "./support/phone.js";

const isInView = (phone, words) => phone.page.evaluate((words) => probe.isInView(words), words);

test("a tick or an untick in the sheet stands after Save, and is no change to discard", async (t) => {
  const phone = await Phone.with(t, [["Rent", "--repeat", "monthly", "--alarm", "18:00"]]);
  const due = () => phone.app.task("Rent").due;
  await phone.tap("Edit Rent", "Tick");
  await phone.sees("Next: Thu 1 Apr");
  await phone.fill("Comments", "By transfer");
  await phone.tap("Save");
  await phone.settles(() => [due(), phone.app.task("Rent").notes], ["2027-04-01", "By transfer"]);

  await phone.tap("Edit Rent", "Untick", "Save", "Edit Rent");
  assert.equal(due(), "2027-03-01");
  await phone.tap("Tick", "Close", "Settings", "Close");
  assert.deepEqual([due(), (await phone.words()).includes("Changes discarded")], ["2027-04-01", false]);
});

test("a sheet left open overnight shows the new day's checklist, and Save ticks none of it", async (t) => {
  const phone = await Phone.with(t, [["Leave the house", "--repeat", "daily", "--step", "Keys"]]);
  const isTicked = () => phone.page.locator(".step [role=checkbox]").getAttribute("aria-checked");
  await phone.tap(/^Checklist/, "Keys", "Edit Leave the house");
  await phone.settles(isTicked, "true");
  await phone.fill("Comments", "By eight");
  await phone.until("the draft", () => phone.app.sql("SELECT * FROM drafts").includes("By eight"));
  await phone.open("2027-03-02T09:00:00Z");
  await phone.settles(isTicked, "false");
  await phone.tap("Save");
  await phone.settles(() => phone.app.task("Leave the house").notes, "By eight");
  assert.equal(phone.app.task("Leave the house").checklist[0].done, false);
});

test("X discards a repeat, a day's note and a change of looks", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  await phone.tap("Edit Tax", /Does not repeat/, "Monthly", "Close");
  await phone.sees("Does not repeat");
  await phone.tap(/Does not repeat/, "Monthly", "Done");
  await phone.sees("Every month");
  await phone.tap("Close");
  await phone.sees("Changes discarded");

  await phone.tap("Journal", /note.*Today|Today.*note/i);
  await phone.fill("Your note", "A long day");
  await phone.tap("Close");
  await phone.seesNo("A long day");
  await phone.tap("Undo");
  await phone.sees("A long day");

  await phone.tap("Hero", "Wardrobe", "Elf", "Close", "Wardrobe");
  await phone.settles(() => phone.page.locator(".races [aria-pressed=true]").innerText(), "Human");
});

test("what Start ends and costs, and what Save takes away, is in view beside the button", async (t) => {
  const phone = await Phone.with(t, [["Tablet", "--repeat", "daily", "--alarm", "20:00"]], SMALL);
  await phone.tap("Edit Tablet", "Tally");
  await phone.until("the loss", () => isInView(phone, "Saving takes away its alarms."));
  await phone.tap("Close", "Adventure", "Expeditions", "Create lobby", /^For rewards/, "Start", "Menu", "Exit to the menu", "Create lobby");
  await phone.until("the warning", () => isInView(phone, "Starting ends your saved run"));
});

test("a field has Copy and Paste, and nothing else has a context menu", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  const hasMenu = (selector) => phone.page.locator(selector).evaluate((own) => own.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })));
  assert.deepEqual([await hasMenu("#add-bar-title"), await hasMenu(".row .title")], [true, false]);
});

test("under an iPhone's keyboard, the add bar and Save stay in view, and a field is focused within the tap", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  // Chromium has no keyboard that lies over the page, so the view is told what iOS would tell it.
  const cover = (height) =>
    phone.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
  await cover(508);
  assert((await phone.control("Add")).y < 486);
  await phone.tap("Edit Tax");
  assert((await phone.control("Save")).y < 486);
  await cover(844);
  assert((await phone.control("Save")).y > 740);

  await phone.tap("Close");
  await phone.page.evaluate(() => addEventListener("click", () => (window.focusedInTheTap = document.activeElement.tagName)));
  await phone.tap(/^Search/);
  await phone.settles(() => phone.page.evaluate(() => [window.focusedInTheTap, document.activeElement.name]), ["INPUT", "query"]);
});

test("the page under a sheet is inert, and takes the focus back when the sheet closes", async (t) => {
  const phone = await Phone.with(t, [["Milk"]]);
  const isInert = () => phone.page.locator(".page").evaluate((page) => page.inert);
  await phone.tap("Edit Milk");
  await phone.settles(isInert, true);
  await phone.tap("Close");
  assert.deepEqual([await isInert(), (await phone.about("Edit Milk")).isFocused], [false, true]);
});

test("the hero goes through its poses with no animation running", async (t) => {
  const [phone, poses] = [await Phone.with(t), new Set()];
  const pose = () => phone.page.locator(".figure").evaluate((figure) => getComputedStyle(figure).backgroundPositionX);
  await phone.until("a breath", async () => poses.add(await pose()).has("0%") && poses.has("50%"));
  const states = await phone.page.evaluate(() => document.getAnimations().map(({ playState }) => playState));
  assert.deepEqual(new Set(states), new Set(["paused"]));
});
