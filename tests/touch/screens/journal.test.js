// The Journal tab.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, SMALLEST } from "../support/phone.js";

/** Run was done from 1 to 10 March but for the 2nd and the 9th, and it is now the 11th. */
async function runner(t) {
  const phone = await Phone.closedWith(t, [["Run", "--repeat", "daily", "--attribute", "strength"]]);
  for (let day = 1; day <= 11; day += 1) {
    phone.app.now = `2027-03-${String(day).padStart(2, "0")}T09:00:00Z`;
    phone.app.cli(...([2, 9, 11].includes(day) ? ["status"] : ["done", "1"]));
  }
  await phone.open();
  await phone.tap("Carry on", "Journal");
  return phone;
}

test("each page of a new journal says what will fill it", async (t) => {
  const phone = await Phone.with(t, [], SMALLEST);
  await phone.tap("Journal");
  const pages = { Week: "Nothing is written for this week", Year: "A year of blank squares", Habits: "No habits yet", Days: "A blank page" };
  for (const [page, words] of Object.entries(pages)) {
    await phone.tap(page);
    await phone.sees(words);
    await phone.isSound();
  }
});

test("the days tell their story, and keep a note through a kill", async (t) => {
  const phone = await runner(t);
  for (const words of ["Day 11 of your story", "A clean sweep: 1 deed done.", "−10 health, streak of 6 lost"]) await phone.sees(words);
  await phone.tap("Add note: Yesterday");
  await phone.type("<b>Rain</b>\nand wind");
  await phone.tap("Done");
  await phone.about("Edit note: Yesterday");
  await phone.open();
  await phone.tap("Journal");
  await phone.sees("<b>Rain</b> and wind");

  await phone.tap("Earlier");
  await phone.sees("1 Mar to 4 Mar");
  await phone.tap("Go to a date");
  await phone.isSound();
  await phone.tap("Tue 9 Mar");
  await phone.sees("3 Mar to 9 Mar");
});

test("the week and the year give their charts as text", async (t) => {
  const phone = await runner(t);
  await phone.tap("Week");
  await phone.sees("Done each day: Mon 1, Tue 0, Wed 1, Thu 0");
  await phone.sees("1 fewer done than by this day last week.");
  await phone.tap("Earlier");
  await phone.sees("Done: 6");
  await phone.sees("XP: 105");

  await phone.tap("Year");
  const facts = ["Feb 2027 0, Mar 2027 8", "Longest run: 6", "XP over time: 1 Mar 0 XP, level 1; 11 Mar 143 XP, level 1", "Strength, from 0 to 1"];
  for (const words of facts) await phone.sees(words);
});

test("a habit's calendar pays for a recent day, and only mends an old one", async (t) => {
  const phone = await runner(t);
  await phone.tap("Habits", "History: Run");
  await phone.sees("Best streak: 6");
  await phone.sees("Rate by weekday: Mon 100%, Tue 0%, Wed 100%");
  await phone.tap("Tue 9 Mar: Missed");
  await phone.sees("Tue 9 Mar is ticked, and earned 24 XP.");
  await phone.sees("Streak: 8");

  const { xp } = phone.app.status().hero;
  await phone.tap("Tue 2 Mar: Missed");
  await phone.sees("Streak: 10");
  // 1 − 0.5^(10 / 13)
  await phone.sees("Strength: 41%");
  assert.equal(phone.app.status().hero.xp, xp);

  await phone.tap("Archive");
  await phone.sees("Done 10 times");
  await phone.tap("History: Run", "Bring back", "Today");
  await phone.settles(() => phone.rows(), ["Run"]);
});

test("the tab shows what has changed since its last visit, and never another account's days", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  await phone.tap("Journal");
  await phone.sees("A blank page");
  await phone.tap("Today", "Tax", "Journal");
  await phone.sees("1 deed done");

  await phone.tap("Today", "Settings", "New account");
  await phone.fill("User name", "Second");
  await phone.type("\n");
  await phone.settles(() => phone.rows(), ["Drink a glass of water"]);
  await phone.page.evaluate(() => new MutationObserver(() => (window.shown += document.body.textContent)).observe(document.body, { childList: true, subtree: true }));
  await phone.tap("Journal");
  await phone.sees("A blank page");
  assert.doesNotMatch(await phone.page.evaluate(() => window.shown), /1 deed done/);
});
