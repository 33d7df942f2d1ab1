// A long list draws only the rows near the screen, and nobody can tell.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Phone } from "./support/phone.js";

/** Every seventh title takes two lines. */
const titleOf = (number) => `Chore ${number}${number % 7 === 0 ? " that has a title which is much too long for one line" : ""}`;

async function withRows(t, count, more) {
  const phone = await Phone.closedWith(t);
  const lines = Array.from({ length: count }, (_, index) => `${titleOf(index + 1)},${more(index)}`);
  phone.app.cli("import", phone.app.file("list.csv", ["title,due,tags", ...lines].join("\n")));
  return phone.open();
}

const scrollTo = (phone, share) => phone.page.locator(".scroll").evaluate((list, share) => (list.scrollTop = share * list.scrollHeight), share);

/** Waits until no gap is on the screen. Returns the number and the top of each row that is. */
function inView(phone) {
  return phone.until("rows all over the screen", () => phone.page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const shows = ({ top, bottom, height }) => height > 0 && bottom > 160 && top < 660;
    if ([...document.querySelectorAll(".gap")].some((gap) => shows(gap.getBoundingClientRect()))) return null;
    const rows = [...document.querySelectorAll(".row")].filter((row) => shows(row.getBoundingClientRect()));
    return rows.map((row) => [Number(row.dataset.task), row.getBoundingClientRect().top]);
  }));
}

const elements = (phone) => phone.page.evaluate(() => document.querySelectorAll("*").length);

test("600 rows scroll without a jump, and a row far down can be ticked, moved and added", async (t) => {
  const phone = await withRows(t, 600, () => "2027-03-01,");
  await scrollTo(phone, 0.5);
  for (const step of [-300, -300, -300, -300, 300, 300, 300, 300, 300, 300]) {
    const before = new Map(await inView(phone));
    await phone.page.locator(".scroll").evaluate((list, step) => list.scrollBy(0, step), step);
    await phone.rest();
    const [number, top] = (await inView(phone)).find(([number]) => before.has(number));
    assert(Math.abs(before.get(number) - step - top) < 1.5, `row ${number} jumped from ${before.get(number) - step} to ${top}`);
  }
  assert((await elements(phone)) < 1500);

  const [number] = (await inView(phone))[3];
  assert(number > 250);
  await phone.settles(() => phone.page.locator(`[data-task="${number}"]`).evaluate((row) => [row.ariaPosInSet, row.ariaSetSize]), [String(number), "600"]);
  await phone.tap(titleOf(number));
  assert(phone.app.task(titleOf(number)).done);

  await phone.down(await phone.control(`Reorder ${titleOf(number + 1)}`));
  await sleep(300);
  await phone.glide({ x: 360, y: 150 });
  await phone.until("rows that were not drawn", async () => (await inView(phone))[0][0] < number - 40);
  await phone.glide({ x: 360, y: 400 });
  await sleep(200);
  await phone.up();
  await phone.sees("Moved to place");
  const stored = phone.app.status().tasks.map((task) => task.id);
  const shown = (await inView(phone)).map(([own]) => own);
  assert(shown.includes(number + 1) && stored.indexOf(number + 1) < number - 20);
  assert.deepEqual(shown, stored.slice(stored.indexOf(shown[0])).slice(0, shown.length));

  await phone.fill("Add a task or habit", "The last one");
  await phone.type("\n");
  await phone.until("the new row", () => phone.page.evaluate(() => probe.isInView("The last one")));
});

test("a task that is added far below comes into view, and the list then stays there", async (t) => {
  const phone = await withRows(t, 200, () => "2027-03-01,");
  await phone.fill("Add a task or habit", "The last one");
  await phone.type("\n");
  await phone.until("the rows above the new one", async () => (await phone.rows()).includes(titleOf(185)));
  await phone.rest();
  assert.equal((await inView(phone)).at(-1)[0], 201);
});

test("300 days and 300 tags stay small, and a search from far down shows what it finds", async (t) => {
  const dayOf = (index) => new Date(Date.UTC(2027, 2, 2 + index)).toISOString().slice(0, 10);
  const phone = await withRows(t, 600, (index) => (index < 300 ? `${dayOf(index)},` : `,tag${index}`));
  await phone.tap(/^Someday/, /^Upcoming/);
  for (const share of [0.25, 0.75]) {
    await scrollTo(phone, share);
    assert((await inView(phone)).length >= 4);
    assert((await elements(phone)) < 1500);
  }
  await phone.until("the last row", async () => (await scrollTo(phone, 1), (await phone.rows()).includes(titleOf(600))));

  await phone.tap(/^Search/);
  await scrollTo(phone, 0.6);
  await inView(phone);
  await phone.type("Chore 123");
  await phone.settles(() => phone.rows(), [titleOf(123)]);
});

test("the app opens with the rows of the first group drawn, though the groups below it could fill the screen", async (t) => {
  const phone = await Phone.closedWith(t);
  const timed = Array.from({ length: 5 }, (_, index) => `Call ${index},2027-03-01 1${index}:00`);
  const plain = Array.from({ length: 20 }, (_, index) => `Chore ${index},2027-03-01`);
  phone.app.cli("import", phone.app.file("list.csv", ["title,due", ...timed, ...plain].join("\n")));
  // What the first picture holds, before the page has asked for any row.
  await phone.page.addInitScript(() => new MutationObserver(() => {
    window.firstRow ??= document.querySelector(".row .title")?.textContent;
  }).observe(document, { childList: true, subtree: true }));
  await phone.open();
  assert.equal(await phone.page.evaluate(() => window.firstRow), "Call 0");
  await phone.until("every row", async () => (await phone.rows()).length === 25);
});

test("a new search starts at the top with rows all over the screen, and a tick leaves it where it is", async (t) => {
  const phone = await withRows(t, 300, () => "2027-03-01,");
  await phone.tap("Search, filter and select");
  await phone.type("chore");
  await scrollTo(phone, 0.5);
  const [number] = (await inView(phone))[3];
  assert(number > 100);
  await phone.tap(titleOf(number));
  assert((await inView(phone)).some(([own]) => own === number));

  await phone.fill("Search titles and comments", "chore 1");
  await phone.settles(async () => (await inView(phone))[0][0] <= 11, true);
  await scrollTo(phone, 1);
  await phone.until("the last row that matches", async () => (await phone.rows()).includes(titleOf(291)));
});

test("Today keeps its place behind another tab, out of reach, and a second tap goes to its top", async (t) => {
  const phone = await withRows(t, 600, () => "2027-03-01,");
  await scrollTo(phone, 0.5);
  const before = await inView(phone);
  const title = titleOf(before[3][0]);
  await phone.tap("Hero");
  await phone.sees("Wardrobe");
  const { nodes } = await phone.engine.send("Accessibility.getFullAXTree");
  const spoken = nodes.filter((node) => !node.ignored).map((node) => node.name?.value);
  assert.deepEqual(["Wardrobe", title, "Add a task or habit"].map((name) => spoken.includes(name)), [true, false, false]);

  phone.app.cli("done", String(before[3][0]));
  await phone.tap("Journal");
  await phone.sees(title);
  await phone.tap("Today");
  await phone.sees("599 to go");
  assert.deepEqual((await inView(phone)).slice(0, 3), before.slice(0, 3));

  await phone.tap("Today");
  await phone.settles(async () => (await inView(phone))[0][0], 1);
});
