// The page's sound scripts in a blank page, with no app. Levels are in dB below full scale.
/* global rig */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const asset = (name) => readFileSync(join(import.meta.dirname, "../../assets", name), "utf8");
const SOUNDS = JSON.parse(asset("sounds.json"));
const EFFECTS = Object.keys(SOUNDS.effects);
const PAGE = `<script type="application/json" id="sounds">${asset("sounds.json")}</script>
  <script>${asset("scripts/sound.js")}</script><script>${asset("scripts/synth.js")}</script>`;

const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-gpu", "--mute-audio"] });
after(() => browser.close());
const page = await browser.newPage();

/**
 * Runs in a frame of its own. It gives the scripts an offline context in place of a real one, and does each of the `acts` at its
 * second. Unlike a real context, this one renders on while it is suspended, so whatever was left queued is heard.
 */
async function renderInFrame({ html, seconds, acts, needsGesture, rate }) {
  const frame = document.body.appendChild(document.createElement("iframe")).contentWindow;
  const context = new frame.OfflineAudioContext(1, Math.round(seconds * rate), rate);
  const [pauseAt, goOn] = [context.suspend.bind(context), context.resume.bind(context)];
  const seen = { contexts: 0, timers: 0, errors: [] };
  let [state, hidden, isAllowed] = ["suspended", false, !needsGesture];
  async function become(next) {
    await null;
    if (state === next) return;
    state = next;
    context.dispatchEvent(new Event("statechange"));
  }
  Object.defineProperty(context, "state", { get: () => state });
  Object.assign(context, { suspend: () => become("suspended"), resume: async () => isAllowed && become("running") });
  // The offline context's own pauses are none of the scripts' business.
  context.addEventListener("statechange", (event) => event.isTrusted && event.stopImmediatePropagation());

  frame.document.open();
  frame.AudioContext = function () {
    seen.contexts += 1;
    return context;
  };
  frame.setTimeout = frame.setInterval = frame.requestAnimationFrame = () => (seen.timers += 1);
  frame.performance.now = () => context.currentTime * 1000;
  frame.navigator.audioSession = { type: "auto" };
  frame.onerror = (message) => seen.errors.push(message);
  Object.defineProperty(frame.document, "hidden", { get: () => hidden });
  frame.document.write(html);
  frame.document.close();

  const doers = {
    sound: (detail) => frame.dispatchEvent(new frame.CustomEvent("play-sound", { detail })),
    tune: (detail) => frame.dispatchEvent(new frame.CustomEvent("play-tune", { detail })),
    hidden(value) {
      hidden = value;
      frame.document.dispatchEvent(new Event("visibilitychange"));
    },
    tap() {
      frame.addEventListener("click", () => (isAllowed = false), { once: true });
      isAllowed = true;
      frame.dispatchEvent(new Event("click"));
    },
  };
  // It also pauses twice a second, for the scripts to get their events.
  const pauses = new Set([...acts.map(([at]) => at), ...Array.from({ length: Math.ceil(seconds * 2) }, (_, index) => index / 2)]);
  for (const time of pauses) {
    pauseAt(time).then(async () => {
      for (const [at, act, detail] of acts) if (at === time) doers[act](detail);
      await new Promise((resolve) => window.scheduler.postTask(resolve, { priority: "background" }));
      goOn();
    });
  }
  const buffer = await context.startRendering();
  const result = { ...seen, state, session: frame.navigator.audioSession.type, ...(await rig.measure(buffer)) };
  frame.frameElement.remove();
  return result;
}

/** Runs in the page. `powers` has one figure for each hundredth of a second, weighted roughly as the ear is. */
async function measure(buffer) {
  const context = new OfflineAudioContext(1, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  const [lows, highs] = [{ type: "highpass", frequency: 100, Q: -3 }, { type: "highshelf", frequency: 1500, gain: 4 }];
  source.connect(new BiquadFilterNode(context, lows)).connect(new BiquadFilterNode(context, highs)).connect(context.destination);
  source.start();
  const [samples, weighted] = [buffer.getChannelData(0), (await context.startRendering()).getChannelData(0)];

  const size = buffer.sampleRate / 100;
  const powers = new Float64Array(Math.ceil(samples.length / size));
  let peak = 0;
  for (let index = 0; index < samples.length; index += 1) {
    powers[Math.floor(index / size)] += weighted[index] ** 2 / size;
    peak = Math.max(peak, Math.abs(samples[index]));
  }
  const [first, last] = [samples.findIndex(Boolean), samples.findLastIndex(Boolean)];
  const highest = (from) => Math.max(...samples.slice(from, from + buffer.sampleRate / 2000).map(Math.abs));
  const edges = { opening: highest(first), closing: highest(last + 1 - buffer.sampleRate / 2000) };
  return { peak, powers: powers.join(), begins: first / buffer.sampleRate, ends: last / buffer.sampleRate, ...edges };
}
await page.evaluate(`window.rig = { measure: ${measure} }`);

const decibels = (power) => 10 * Math.log10(power);
const spread = (levels) => Math.max(...levels) - Math.min(...levels);
const span = (levels) => `${Math.min(...levels).toFixed(1)} to ${Math.max(...levels).toFixed(1)} dB`;

function within(value, least, most, what) {
  assert(value >= least && value <= most, `${what} is ${value}, not from ${least} to ${most}`);
}

/** `acts` are `[second, act, detail]`. */
async function render(seconds, acts, { needsGesture = false, rate = 48000 } = {}) {
  const heard = await page.evaluate(renderInFrame, { html: PAGE, seconds, acts, needsGesture, rate });
  assert.deepEqual([heard.errors, heard.timers], [[], 0]);
  const powers = heard.powers.split(",").map(Number);
  const level = (from, to) => {
    const part = powers.slice(Math.round(from * 100), Math.round(to * 100));
    return decibels(part.reduce((sum, power) => sum + power) / part.length);
  };
  const loudest = Math.max(...powers.slice(9).map((_, index) => level(index / 100, index / 100 + 0.1)));
  return { ...heard, peak: decibels(heard.peak ** 2), level, loudest };
}

function hasNoClicks(heard, name) {
  within(heard.opening, 0, 0.02, `${name}'s first half millisecond`);
  within(heard.closing, 0, 0.001, `${name}'s last half millisecond`);
}

test("effects are short, quiet and equally loud, with no clicks", async (test) => {
  const all = [];
  for (const name of EFFECTS) {
    const heard = await render(2.2, [[0, "sound", name]]);
    within(heard.peak, -26, -14, `${name}'s peak`);
    within(heard.loudest, -27.5, -24.5, `${name}'s loudest tenth of a second`);
    within(heard.ends - heard.begins, 0.1, ["level", "victory", "hatch"].includes(name) ? 2 : 1, `${name}'s length`);
    hasNoClicks(heard, name);
    all.push(heard);
  }
  test.diagnostic(`loudness ${span(all.map((heard) => heard.loudest))}, peaks ${span(all.map((heard) => heard.peak))}`);
});

for (const [name, { step, parts }] of Object.entries(SOUNDS.tunes)) {
  test(`the ${name} tune is even and quieter than any effect, loops with no gap, and fades when stopped`, async (test) => {
    const length = step * Math.max(...parts.map((part) => [part.notes].flat().join(" ").match(/[^\s|]+/g).length));
    within(length, 30, 60, "its length");
    const stop = Math.ceil(length) + 3;
    const heard = await render(stop + 4, [[0, "tune", name], [stop, "tune", null]], { rate: 24000 });
    const seconds = Array.from({ length: stop }, (_, second) => heard.level(second, second + 1));
    test.diagnostic(`${length.toFixed(1)} s, loudness ${heard.level(0, length).toFixed(1)} dB, seconds ${span(seconds)}, loudest ${heard.loudest.toFixed(1)}, peak ${heard.peak.toFixed(1)} dB`);

    within(heard.peak, -30, -18, "its peak");
    within(heard.level(0, length), -35, -33, "its loudness");
    within(heard.loudest, -35, -27.5, "its loudest tenth of a second");
    for (const level of seconds) within(level, -40, -30, "a second's loudness");
    within(spread([heard.level(0, 2), heard.level(length, length + 2)]), 0, 1, "the change in its opening, the second time");
    within(heard.ends, stop, stop + 1, "its end");
    hasNoClicks(heard, name);
    assert.equal(heard.state, "suspended");
  });
}

test("ten effects at once, or all of them, do not clip or get loud, even over a tune", async (test) => {
  for (const chosen of [EFFECTS.slice(0, 10), EFFECTS]) {
    const heard = await render(2.5, [[0, "tune", "expedition"], ...chosen.map((name) => [0.5, "sound", name])]);
    test.diagnostic(`${chosen.length}: loudness ${heard.loudest.toFixed(1)} dB, peak ${heard.peak.toFixed(1)} dB`);
    within(heard.peak, -26, -9, "the peak");
    within(heard.loudest, -30, -22, "the loudness");
  }
});

test("an effect fifty times a second does not get loud", async () => {
  for (const name of ["tick", "coin", "hit", "level"]) {
    const heard = await render(1, Array.from({ length: 25 }, (_, index) => [index / 50, "sound", name]));
    within(heard.peak, -26, -12, `${name}'s peak`);
    within(heard.loudest, -30, -23, `${name}'s loudness`);
  }
});

test("there is no context before the first sound", async () => {
  const acts = [[0, "tap"], [0, "tune", null], [0, "sound", "unknown"], [0, "hidden", true], [0, "sound", "tick"], [0, "hidden", false]];
  assert.equal((await render(0.5, acts)).contexts, 0);
});

test("the one context mixes with other audio, is suspended after silence, and wakes for the next effect", async () => {
  const idle = await render(4, [[0, "sound", "tick"]]);
  assert.deepEqual([idle.session, idle.state], ["ambient", "suspended"]);
  const woken = await render(5, [[0, "sound", "tick"], [4, "sound", "tick"]]);
  assert.deepEqual([woken.contexts, woken.state], [1, "running"]);
  within(woken.level(4, 4.2), -32, -24, "the second tick");
});

test("asking for the tune that plays changes nothing", async () => {
  const [once, twice] = [await render(2, [[0, "tune", "maze"]]), await render(2, [[0, "tune", "maze"], [0.7, "tune", "maze"]])];
  for (let at = 0; at < 1.9; at += 0.1) within(twice.level(at, at + 0.1) - once.level(at, at + 0.1), -0.01, 0.01, "the difference");
});

test("hiding stops everything and queues nothing", async () => {
  const acts = [[0, "tune", "story"], [0.8, "sound", "victory"], [1, "hidden", true], [1.4, "sound", "tick"]];
  const hidden = await render(2, acts);
  assert.equal(hidden.state, "suspended");
  within(hidden.ends, 0.9, 1.01, "the end");
  const shown = await render(3, [...acts, [1.4, "tune", null], [1.5, "hidden", false]]);
  within(shown.ends, 0.9, 1.01, "the end");
});

test("the tune goes on from its place when the app is shown again", async () => {
  const plain = await render(4, [[0, "tune", "expedition"]]);
  const heard = await render(5, [[0, "tune", "expedition"], [1, "hidden", true], [2, "hidden", false]]);
  within(heard.level(1.2, 2), -Infinity, -100, "the hidden second");
  // It starts 0.03 s after it is shown.
  for (let at = 2; at < 3.5; at += 0.1) within(heard.level(at + 1.03, at + 1.13) - plain.level(at, at + 0.1), -2, 2, "the difference");
});

test("where sound needs a gesture, the next tap starts the tune but no stale effect", async () => {
  const effects = await render(2, [[0, "sound", "level"], [0.2, "sound", "coin"], [1, "tap"]], { needsGesture: true });
  assert.deepEqual([effects.state, effects.peak], ["running", -Infinity]);
  const tune = await render(2, [[0, "tune", "maze"], [1, "tap"]], { needsGesture: true });
  within(tune.begins, 1, 1.1, "the tune's start");
});

/** A page with these scripts after `setUp`, in which an effect has been asked for. */
async function realPage(test, setUp) {
  const [other, errors] = [await browser.newPage(), []];
  other.on("pageerror", (error) => errors.push(error.stack));
  test.after(() => other.close().then(() => assert.deepEqual(errors, [])));
  await other.setContent(`<script>${setUp}</script>${PAGE}`);
  await other.mouse.click(1, 1);
  await other.evaluate(() => window.dispatchEvent(new CustomEvent("play-sound", { detail: "bump" })));
  return other;
}

test("a real context runs for an effect, and is then suspended", async (test) => {
  const other = await realPage(test, "AudioContext = class extends AudioContext { constructor() { window.made = super(); } }");
  await other.waitForFunction(() => window.made.currentTime > 0.2 && window.made.state === "suspended", null, { polling: 100 });
});

test("without Web Audio there is no error", async (test) => {
  await realPage(test, "delete window.AudioContext");
  await realPage(test, "AudioContext = class { constructor() { throw new Error('no device'); } }");
});
