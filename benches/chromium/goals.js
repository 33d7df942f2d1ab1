// The goals for a cheap phone: Chromium with its processor slowed four times. `scripts/measure` gives it the journals.
/* global timing */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Phone, UPRIGHT } from "../../tests/touch/support/phone.js";

const [TEN_YEARS, CROWDED, TENFOLD] = process.argv.slice(2);
const ROUNDS = Number(process.env.ROUNDS ?? 40);

const report = (what, measured, isMet) => console.log(`${(isMet ? "met" : "NOT MET").padEnd(7)} ${what}: ${measured}`);
const percentile = (figures, share) => figures.toSorted((one, other) => one - other)[Math.ceil(share * figures.length) - 1];

const slowDown = (phone, rate) => phone.engine.send("Emulation.setCPUThrottlingRate", { rate });

async function slowPhone(t, folder) {
  const phone = await Phone.new(t, { ...UPRIGHT, scale: 2 });
  Object.assign(phone.app, { folder, env: { ...phone.app.env, TZ: process.env.TZ } });
  await phone.page.addInitScript({ path: join(import.meta.dirname, "timing.js") });
  await phone.open(process.env.NOW);
  await sleep(1500);
  await slowDown(phone, 4);
  return phone;
}

async function timed(phone, event, act) {
  await phone.page.evaluate((event) => void (window.taken = timing.latency(event)), event);
  await act();
  return phone.page.evaluate(() => window.taken);
}

/** The finger is down for as long as a real one. */
async function timedTap(phone, name) {
  const point = await phone.control(name);
  return timed(phone, "pointerup", () => phone.down(point).then(() => sleep(70)).then(() => phone.up()));
}

async function rounds(round) {
  const times = [];
  for (let count = 0; count < ROUNDS; count += 1) times.push(await round(count));
  return times;
}

const timeOf = (rounds, share, paint = "last") => percentile(rounds.map((round) => round[paint]), share);

function reportTimes(what, rounds, paint) {
  const [usual, slow] = [0.5, 0.95].map((share) => timeOf(rounds, share, paint));
  report(`${what}, painted within 100 ms 95 times in 100`, `${slow.toFixed(0)} ms, and the median is ${usual.toFixed(0)}`, slow <= 100);
}

async function reportFrames(phone, what, act) {
  await phone.page.evaluate(() => timing.startCounting());
  await act();
  const { rate, elements } = await phone.page.evaluate(() => timing.stopCounting());
  report(`${what}, at 55 frames a second with under 2,000 elements`, `${rate.toFixed(1)} frames, ${elements} elements`, rate >= 55 && elements < 2000);
}

/** Moves a finger at this many pixels a second, and lets go while it moves. */
async function stroke(phone, from, [across, down], speed) {
  const [time, moves] = [(1000 * Math.hypot(across, down)) / speed, []];
  await phone.down(from);
  for (let share = 0, began = Date.now(); share < 1; await sleep(8)) {
    share = Math.min((Date.now() - began) / time, 1);
    // A touch screen does not wait for answers. That would leave two frames in three without a touch, and the engine waits for them.
    moves.push(phone.touch("touchMove", 0, { x: from.x + share * across, y: from.y + share * down }));
  }
  await Promise.all([...moves, phone.up()]);
}

/** Begins above the add bar. */
async function scrollDown(phone, flicks, y = 640, length = 450) {
  for (let flick = 0; flick < flicks; flick += 1) await stroke(phone, { x: 150, y }, [0, -length], 1500).then(() => sleep(300));
}

const firstTitle = async (phone) => (await phone.rows())[0];

test("answers", async (t) => {
  const phone = await slowPhone(t, TEN_YEARS);
  const title = await firstTitle(phone);
  const ticks = await rounds(() => timedTap(phone, title));
  reportTimes("A tick or an untick", ticks, "ring");
  reportTimes("The same with all that the journal answers", ticks);

  const sheets = [`Edit ${title}`, "Settings"];
  reportTimes("Opening a sheet", await rounds((count) => timedTap(phone, sheets[count % 2]).finally(() => phone.tap("Close").then(() => sleep(500)))));

  const tabs = ["Hero", "Adventure", "Journal", "Today"];
  const opened = await rounds((count) => timedTap(phone, tabs[count % 4]));
  reportTimes("Opening a tab", opened);
  console.log(`        ${tabs.map((tab, own) => `${tab} ${timeOf(opened.filter((_, count) => count % 4 === own), 0.5).toFixed(0)} ms`).join(", ")}`);

  await phone.tap(/^Search/);
  const keys = [..."number 1", "4", "2", ...Array(10).fill("Backspace")];
  reportTimes("A letter in search", await rounds((count) => timed(phone, "keydown", () => phone.page.keyboard.press(keys[count % keys.length]))));
});

test("frames", async (t) => {
  const phone = await slowPhone(t, CROWDED);
  await reportFrames(phone, "Scrolling 2,000 rows", async () => {
    await scrollDown(phone, 20);
    const scrolled = await phone.page.locator(".scroll").evaluate((list) => list.scrollTop);
    assert(scrolled > 7000, `the list scrolled only ${scrolled} pixels`);
  });

  await sleep(1500);
  await phone.tap("Camp");
  await sleep(1000);
  await reportFrames(phone, "The camp", async () => {
    for (const across of [-150, 150, 150, -150]) await stroke(phone, { x: 195, y: 130 }, [across, 0], 200);
    await scrollDown(phone, 4, 760, 250);
  });
  await phone.tap("Things");
  await reportFrames(phone, "The camp's things", () => scrollDown(phone, 10, 760, 250));

  // A tap would only stop the last flick.
  await sleep(1500);
  await phone.tap("Close", "Adventure", "Expeditions", "Continue");
  await phone.sees("with your hero in it");
  for (const key of ["x", "1", "2", "3"]) await phone.page.keyboard.down(key);
  await sleep(2000);
  await reportFrames(phone, "The busiest room", async () => {
    for (let turn = 0; turn < 10; turn += 1) for (const keys of ["ArrowLeft+Space", "ArrowRight"]) await phone.page.keyboard.press(keys, { delay: 500 });
  });
  // A benchmark's build prints each frame.
  await phone.app.kill();
  phone.app.log = phone.app.log.replace(/^frame .*\n/gm, "");
});

// By turns, so that a slow minute of the machine's falls on both alike.
test("a longer history", { skip: !TENFOLD }, async (t) => {
  const phones = [await slowPhone(t, TEN_YEARS), await slowPhone(t, TENFOLD)];
  const titles = await Promise.all(phones.map(firstTitle));
  const both = await rounds(async () => {
    const times = [];
    for (const [own, phone] of phones.entries()) {
      // A slowed page keeps a core busy even while it waits.
      await Promise.all(phones.map((other) => slowDown(other, other === phone ? 4 : 1)));
      times.push(await timedTap(phone, titles[own]));
    }
    return times;
  });
  const [usual, longer] = [0, 1].map((own) => timeOf(both.map((times) => times[own]), 0.5));
  report("A tick with the tenfold history, at most 1.2 times", `${longer.toFixed(0)} ms against ${usual.toFixed(0)}`, longer <= 1.2 * usual);
});
