// A tab opens with what fits on the screen, and the rest follows.
import assert from "node:assert/strict";
import { test } from "node:test";

import { COARSE, Phone, SMALLEST } from "./support/phone.js";

/** Taps a tab with a finger that stays until the app is idle. Counts these elements in the first change that brings the tab. */
async function countAtOpening(phone, tab, selector) {
  const point = await phone.aim(tab);
  await phone.page.evaluate((selector) => {
    const before = document.querySelector("main");
    window.counted = new Promise((resolve) => {
      new MutationObserver(() => before === document.querySelector("main") || resolve(document.querySelectorAll(selector).length)).observe(document.body, { childList: true, subtree: true });
    });
  }, selector);
  const at = Date.now();
  await phone.down(point, 0, at);
  for (let view = 0; view < 2; view += 1) await phone.rest();
  await phone.up(0, at + 100);
  return phone.page.evaluate(() => window.counted);
}

const count = (phone, selector) => phone.page.locator(selector).count();

async function withChores(t, chores, device) {
  const phone = await Phone.closedWith(t, [], device);
  const lines = Array.from({ length: chores }, (_, index) => `Chore ${index + 1},2027-03-01`);
  phone.app.cli("import", phone.app.file("list.csv", ["title,due", ...lines].join("\n")));
  return phone;
}

test("Adventure and Journal have their views at their first opening, and Hero's ranks follow", async (t) => {
  const phone = await Phone.closedWith(t);
  phone.app.finish(2, "easy");
  await phone.open();
  assert.equal(await countAtOpening(phone, "Adventure", ".story-card"), 3);
  assert.equal(await countAtOpening(phone, "Journal", ".happenings .ticked"), 2);
  assert.equal(await countAtOpening(phone, "Hero", ".ranks"), 0);
  await phone.settles(() => count(phone, ".ranks"), 1);
});

test("Today opens with as many rows as fit", async (t) => {
  for (const [device, rows] of [[COARSE, 12], [SMALLEST, 7]]) {
    const phone = await (await withChores(t, 30, device)).open();
    await phone.settles(() => count(phone, ".row"), 30);
    await phone.tap("Lists");
    assert.equal(await countAtOpening(phone, "Today", ".row"), rows);
    await phone.settles(() => count(phone, ".row"), 30);
  }
});

test("a day of 70 deeds opens with 14, has 59 once painted, and has all when it is scrolled", async (t) => {
  const phone = await withChores(t, 70);
  for (let id = 1; id <= 70; id += 1) phone.app.cli("done", String(id));
  await phone.open();
  assert.equal(await countAtOpening(phone, "Journal", ".happenings li"), 14);
  await phone.settles(() => count(phone, ".happenings li"), 59);
  await phone.page.locator(".shown > .scroll").evaluate((list) => (list.scrollTop = list.scrollHeight));
  await phone.settles(() => count(phone, ".happenings .ticked"), 70);
});

test("a title stops after two lines", async (t) => {
  const phone = await Phone.with(t, [["Ring the school about the trip and ask what they need to bring along ".repeat(3)]]);
  const title = await phone.page.locator(".row .title").evaluate((title) => [title.offsetHeight, getComputedStyle(title).overflowY]);
  assert.deepEqual(title, [44, "clip"]);
});
