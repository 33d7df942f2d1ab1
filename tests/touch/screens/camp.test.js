// The camp, the companion, the focus timer and their sounds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Phone } from "../support/phone.js";

const CHORES = ["Sweep", "Dust", "Mop", "Iron", "Shop", "Cook"].map((title) => [title, "--difficulty", "hard"]);

const piece = (phone, id) => phone.page.locator(`[data-piece*='"${id}"']`);
const spotOf = (phone, id) => piece(phone, id).evaluate(({ style }) => ["--x", "--y"].map((name) => Number(style.getPropertyValue(name))));

test("an egg hatches, and the companion goes on a trip and tells of it", async (t) => {
  const phone = await Phone.with(t, CHORES);
  await phone.tap("Egg");
  await phone.sees("It hatches after 2 more ticks.");
  await phone.tap("Close", "Sweep", "Dust", "Open the egg", "Otter");
  await phone.fill("Its name", " ");
  await phone.tap("Hatch");
  await phone.sees("The name is empty.");
  await phone.fill("Its name", "<b>Biscuit");
  await phone.photograph("hatching");
  await phone.tap("Hatch", "Mop", "Iron");
  assert(!(await phone.names()).includes("<b>Biscuit"));
  await phone.tap("Shop", "Cook", "<b>Biscuit is back from a trip");
  await phone.sees("Trip 1");
  await phone.sees(/<b>Biscuit.*Found:.*New in the camp:/s);
  await phone.photograph("trip");

  await phone.open();
  await phone.tap("<b>Biscuit");
  await phone.sees("Grows after 13 more days with a tick.");
});

test("a tent is built by days of work, and a thing is bought, dragged, stored and shared", async (t) => {
  const phone = await Phone.closedWith(t, [["Secret habit", "--repeat", "daily"]]);
  phone.app.finish(6);
  await phone.open();
  await phone.tap("Camp", "Build Tent, 40 gold");
  await phone.sees("Ready after 2 more days with a tick");
  await phone.doubleTap("Buy Hammock, 30 gold", 150);
  await phone.sees("Now in your camp: Hammock");
  assert.equal(phone.app.status().hero.gold, 5);

  const box = await piece(phone, "campfire").locator(".sprite").boundingBox();
  const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await phone.drag(from, { x: from.x + 30, y: from.y + 90 });
  await phone.tap("Move left");
  await phone.settles(() => spotOf(phone, "campfire"), [192, 118]);
  await phone.tap("Things", "Hammock", "Put away", "Plant for “Secret habit”");
  await phone.photograph("arranging");

  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("Share a picture of the camp")]);
  const picture = readFileSync(await download.path());
  assert.deepEqual([download.suggestedFilename(), picture.readUInt32BE(16), picture.includes("Secret")], ["heros-journal-camp-2027-03-01.png", 1600, false]);

  phone.app.now = "2027-03-02T09:00:00Z";
  phone.app.cli("done", "1");
  await phone.open("2027-03-03T22:00:00Z");
  if ((await phone.names()).includes("Carry on")) await phone.tap("Carry on");
  await phone.tap("Secret habit", "Camp");
  await phone.sees("Takes 5 days with a tick");
  assert.deepEqual([await spotOf(phone, "campfire"), await piece(phone, "tent").count(), await piece(phone, "hammock").count()], [[192, 118], 1, 0]);
  assert.equal(await phone.page.locator(".sky-night").count(), 1);
});

test("a focus timer outlives the app, rings, and is in the Journal", async (t) => {
  const phone = await Phone.with(t, [["Write the report"]]);
  await phone.tap(/^Edit.*Write the report/, "Focus", "Focus timer: Write the report", "15 min");
  await phone.sees(/report 1[45]:\d\d/);
  await phone.open("2027-03-01T09:10:30Z");
  await phone.sees(/report [3-5]:\d\d/);
  await phone.tap("Focus timer: Write the report");
  await phone.photograph("focusing");

  await phone.open("2027-03-01T09:17:00Z");
  await phone.page.locator(".banner", { hasText: "Time is up" }).waitFor();
  await phone.tap("Focus timer: Write the report", "The task is done");
  await phone.page.locator(".banner").waitFor({ state: "detached" });
  assert(phone.app.task("Write the report").done);
  await phone.tap("Journal");
  await phone.sees("Focused for 15 min: Write the report");
});

test("effects are on at first and music is off, and each has its switch", async (t) => {
  const phone = await Phone.with(t, CHORES.slice(0, 2));
  await phone.page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["play-sound", "play-tune"]) addEventListener(type, ({ detail }) => globalThis.heard.push(detail));
  });
  const heard = () => phone.page.evaluate(() => globalThis.heard);
  await phone.tap("Sweep", "Adventure", /Village/);
  await phone.settles(heard, ["tick"]);
  await phone.tap("Today", "Settings", "Sound effects", "Music in games", "Close", "Dust", "Adventure", "Today");
  await phone.settles(heard, ["tick", "story", null]);
});
