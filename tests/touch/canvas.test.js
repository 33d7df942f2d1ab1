// The canvas's frame loop in a blank page. The test makes the frames, and answers in place of the app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Phone } from "./support/phone.js";
import { ROOT } from "./support/preview.js";

const SCRIPTS = ["canvas", "player-inputs"].map((name) => `<script>${readFileSync(join(ROOT, `assets/scripts/${name}.js`), "utf8")}</script>`);
const PAGE = `<main><div class="playfield" data-columns="8" data-rows="8"><canvas></canvas></div></main>${SCRIPTS.join("")}`;

/** Runs in the page. `answers` is how many the app gives after each frame. Returns each frame's time asked for, and drawing shown. */
async function play({ answers, coverAtTheEnd }) {
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const waiting = [];
  let [nextFrame, asked, shown, made] = [null, null, null, 0];
  window.requestAnimationFrame = (work) => (nextFrame = work);
  // A drawing is known by its stamp's left edge.
  CanvasRenderingContext2D.prototype.drawImage = (_, left) => (shown = left);
  const ask = ({ milliseconds }) => {
    asked = milliseconds;
    return new Promise((resolve) => waiting.push(resolve));
  };
  dispatchEvent(new CustomEvent("play-canvas", { detail: { ask, end() {} } }));
  await settle();
  const answer = (count) => waiting.splice(0, count).forEach((give) => give({ stamps: [[0, [(made += 1), 0, 1, 1], [0, 0], false]], ground: null }));
  const frames = [];
  for (const [frame, count] of answers.entries()) {
    asked = null;
    nextFrame(frame * 16);
    await settle();
    frames.push([asked, shown]);
    answer(count);
    await settle();
  }
  if (!coverAtTheEnd) return frames;
  document.querySelector("main").inert = true;
  nextFrame(answers.length * 16);
  await settle();
  answer(Infinity);
  await settle();
  return { shown, made };
}

async function frames(t, answers, coverAtTheEnd = false) {
  const { page } = await Phone.new(t);
  await page.setContent(PAGE);
  return page.evaluate(play, { answers, coverAtTheEnd });
}

test("an answer in time is shown in the next frame", async (t) => {
  assert.deepEqual(await frames(t, [1, 1, 1]), [[0, null], [16, 1], [16, 2]]);
});

test("after one late answer, the next late one costs no frame", async (t) => {
  assert.deepEqual(await frames(t, [1, 0, 2, 0, 2, 1, 1]), [[0, null], [16, 1], [16, 1], [16, 2], [16, 3], [16, 4], [16, 5]]);
});

test("a stalled app is asked twice at most, and then for all the time since", async (t) => {
  assert.deepEqual(await frames(t, [0, 0, 0, 2, 0]), [[0, null], [16, null], [null, null], [null, null], [48, 1]]);
});

test("the spare drawing is given up after 120 frames without a late answer", async (t) => {
  const all = await frames(t, [0, 2, ...Array(122).fill(1)]);
  assert.deepEqual(all.slice(120), [[16, 119], [null, 120], [32, 121], [16, 122]]);
});

test("a covered canvas shows the last drawing", async (t) => {
  assert.deepEqual(await frames(t, [0, 2, 1], true), { shown: 4, made: 4 });
});
