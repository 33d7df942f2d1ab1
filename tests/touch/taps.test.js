// What a double tap, a long press and a second finger do to the journal. The tours try them on every screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { mazeField, steerThroughTheHedges } from "./support/games.js";
import { Phone } from "./support/phone.js";

/** Each answer comes in order, so once this sheet has opened and closed, every earlier tap has had its effect. */
async function settle(phone) {
  await phone.tap("Settings", "Close");
}

test("a double tap on “I did it” does not undo itself", async (t) => {
  const phone = await Phone.with(t, [["Run", "--repeat", "daily"]]);
  await phone.open("2027-03-02T09:00:00Z");
  await phone.doubleTap(/Run/, 250);
  await phone.tap("Carry on");
  await phone.seesNo("Last night");
  assert.deepEqual([phone.app.task("Run").streak, phone.app.status().hero.health], [1, 100]);
});

test("a double tap spends one point, removes one reward and restores one task, but counts two on a tally", async (t) => {
  const phone = await Phone.new(t);
  const { app } = phone;
  app.cli("new", "Wren");
  app.finish(40);
  for (const title of ["First", "Second"]) app.cli("remove", app.cli("add", title));
  app.cli("add", "Coffee", "--tally");
  app.sql("INSERT INTO treats (account, id, title, price) VALUES (1, 1, 'Cake', 10), (1, 2, 'Film', 20)");
  await phone.open("2027-03-02T09:00:00Z");

  await phone.doubleTap("Plus one: Coffee", 150);
  await phone.settles(() => app.task("Coffee").pluses, 2);
  await phone.tap("Settings", "Recently deleted");
  await phone.doubleTap(/^Restore/);
  await phone.tap("Close", "Close", "Hero");
  await phone.doubleTap("Raise Strength");
  await phone.tap("Market");
  await phone.doubleTap(/^Remove.*Cake/);
  await phone.tap("Today");
  await settle(phone);
  assert.equal(app.status().hero.free_points, 1);
  assert.equal(app.sql("SELECT group_concat(title) FROM treats WHERE NOT deleted"), "Film");
  assert.equal(["First", "Second"].filter((title) => app.task(title)).length, 1);
});

test("the second tap of a double tap does nothing to what the first brought up", async (t) => {
  const phone = await (await Phone.new(t)).open();
  const tab = () => phone.page.locator(".tabs [aria-current]").innerText();
  await phone.fill("User name", "Wren");
  await phone.doubleTap("Begin", 250);
  await phone.fill("Add a task or habit", "Tax");
  await phone.doubleTap("Add", 250);
  await phone.doubleTap("Edit Tax", 250);
  await phone.doubleTap("Save", 250);
  await settle(phone);
  assert.deepEqual([await tab(), phone.app.task("Tax").alarms], ["Today", []]);
});

test("what comes late, on a slow phone, still ignores the finger that is waiting for it", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  const row = await phone.control("Edit Tax");
  phone.app.process.kill("SIGSTOP");
  await phone.tapAt(row);
  await sleep(700);
  await phone.down(row);
  phone.app.process.kill("SIGCONT");
  await phone.control("Save");
  await phone.up();
  await phone.tap("Close");
  assert.deepEqual(await phone.page.evaluate(() => probe.clicks), ["Edit Tax", "Close"]);
});

test("the lift after a long press does nothing, on a row or on the shortcut menu", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  await phone.down(await phone.control("Edit Tax"));
  await phone.sees("1 selected");
  await phone.up();
  await phone.tap("Adventure", "Mazes", "Tap to begin");
  await mazeField(phone);
  await phone.down({ x: 380, y: 600 });
  await phone.page.locator(".shortcuts").waitFor();
  await phone.audit();
  await phone.up();
  await phone.tap("About");
  assert.deepEqual(await phone.page.evaluate(() => probe.clicks), ["Adventure", "Mazes", "Tap to begin", "About"]);
});

test("a held arrow is one step, and quick taps are each a step", async (t) => {
  const phone = await Phone.with(t);
  await phone.tap("Adventure", "Mazes", "Tap to begin", "Step by step");
  await phone.sees("The finish lies 5 up and 3 right.");
  await phone.press("Go up", 900);
  await phone.sees("The finish lies 4 up and 3 right.");
  assert.equal(await phone.page.locator(".shortcuts").count(), 0);
  await phone.doubleTap("Go right", 150);
  await phone.sees("That is a wall.");
});

test("stray touches neither end the steering in a maze nor open its menu", async (t) => {
  const phone = await Phone.with(t);
  await phone.tap("Adventure", "Mazes", "Tap to begin");
  await steerThroughTheHedges(phone, async () => {
    await phone.down({ x: 370, y: 150 }, 1);
    await phone.glide({ x: 350, y: 170 }, { id: 1, steps: 1 });
    await phone.up(1);
  });
  await phone.sees("Well done!");
});

test("with a thumb on the pad, the other hand opens Skills, the map and the menu", async (t) => {
  const phone = await Phone.with(t);
  await phone.tap("Adventure", "Expeditions", "Create lobby", "Start");
  await phone.down(await phone.control("Left"));
  for (const [button, words] of [["Skills", "Slot 1"], ["Map", "The rooms found so far"], ["Menu", "Paused"]]) {
    await phone.tap(button);
    await phone.sees(words);
    await phone.tap("Close");
  }
  assert.equal(await phone.page.locator("[data-held]").getAttribute("aria-label"), "Left");
});

test("a second finger's tap does not end a swipe", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  const row = await phone.control("Edit Tax");
  await phone.down(row);
  await phone.glide({ x: row.x + 50, y: row.y });
  await phone.tapAt({ x: 5, y: 150 }, 1);
  await phone.glide({ x: row.x + 130, y: row.y });
  await phone.up();
  await phone.settles(() => phone.app.task("Tax").due, "2027-03-02");
});

test("a notice that leaves moves nothing, at the end of a list or in a tall sheet", async (t) => {
  const phone = await Phone.with(t, Array.from({ length: 9 }, (_, index) => [`Chore ${index + 1}`]));
  const toast = phone.page.locator(".toast.stays");
  const topOf = (name) => phone.control(name).then(() => phone.control(name)).then(({ y }) => y);
  async function staysPut(name) {
    await phone.page.evaluate(() => dispatchEvent(new CustomEvent("to-app", { detail: { type: "copied", done: false } })));
    await toast.waitFor();
    await topOf(name);
    await phone.page.locator(".shown > .scroll").evaluate((list) => (list.scrollTop = list.scrollHeight));
    const before = await topOf(name);
    await toast.locator("button").dispatchEvent("click");
    await toast.waitFor({ state: "detached" });
    assert.equal(await topOf(name), before, name);
  }
  await staysPut("Edit Chore 9");
  await phone.tap("Settings");
  await staysPut("Alarms");
  await phone.tap("Close");
  await phone.settles(() => phone.page.locator(".notices").evaluate((notices) => notices.offsetHeight), 0);
});

test("a ring shows a tick before the app answers, unless more ticks are needed, and gives it up if no answer comes", async (t) => {
  const phone = await Phone.with(t, [["Tax"], ["Medicine", "--repeat", "daily", "--alarm", "20:00", "--alarm", "21:00"]]);
  const EMPTY = "rgba(0, 0, 0, 0)";
  const isFilled = (title) => phone.page.locator(`[aria-label="${title}"] > .ring`).evaluate((ring, empty) => getComputedStyle(ring).backgroundColor !== empty, EMPTY);
  await phone.page.evaluate(() => addEventListener("click", ({ target }) => {
    window.colourAtTheTap = getComputedStyle(target.closest("button").firstElementChild).backgroundColor;
  }));
  const colourAfterTapping = (point) => phone.tapAt(point).then(() => sleep(400)).then(() => phone.page.evaluate(() => window.colourAtTheTap));
  const [medicine, tax] = [await phone.control("Medicine"), await phone.control("Tax")];

  phone.app.process.kill("SIGSTOP");
  assert.deepEqual([await colourAfterTapping(medicine), await colourAfterTapping(tax)], [EMPTY, "rgb(51, 113, 59)"]);
  await phone.photograph("tick-before-the-answer");
  await phone.settles(() => isFilled("Tax"), false);
  phone.app.process.kill("SIGCONT");
  await phone.settles(() => isFilled("Tax"), true);
  await phone.tap("Tax");
  await phone.settles(() => phone.app.task("Tax").done, false);
  assert.equal(await phone.page.evaluate(() => window.colourAtTheTap), EMPTY);
});

test("a row opens at the lift, but waits for the engine's click while a field has the focus or the list moves", async (t) => {
  const phone = await Phone.with(t, [["Tax"], ...Array(9).fill(["Chore"])]);
  await phone.page.evaluate(() => {
    window.clicks = [];
    document.addEventListener("click", ({ target, isTrusted }) => target.closest(".what") && window.clicks.push(isTrusted ? "engine" : "lift"));
  });
  await phone.tap("Edit Tax");
  await phone.settles(() => phone.page.evaluate(() => document.activeElement.role), "dialog");
  await phone.tap("Close");
  await phone.fill("Add a task or habit", "Milk");
  await phone.tap("Edit Tax", "Close");

  // Only the engine knows whether a finger has stopped a fling. A real one could end before the tap.
  await phone.page.locator(".scroll").evaluate((list) => new Promise((resolve) => {
    list.addEventListener("scroll", () => resolve());
    requestAnimationFrame(function move() {
      list.scrollTop = list.scrollTop > 0 ? 0 : 1;
      requestAnimationFrame(move);
    });
  }));
  await phone.tap("Edit Tax");
  assert.deepEqual(await phone.page.evaluate(() => window.clicks), ["lift", "engine", "engine"]);
});
