// The games' fields fill their room, with the controls beside them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { mazeField } from "./support/games.js";
import { Phone, SIDEWAYS, SMALL, SMALLEST, UPRIGHT } from "./support/phone.js";

const NARROW_SIDEWAYS = { ...SMALL, width: 640, height: 360 };

function overlapping(phone) {
  return phone.page.evaluate(() => {
    const field = document.querySelector(".playfield").getBoundingClientRect();
    const meets = ({ left, right, top, bottom }) => left < field.right - 1 && right > field.left + 1 && top < field.bottom - 1 && bottom > field.top + 1;
    return [...document.querySelectorAll("main button, .word, .gauges")].filter((own) => meets(own.getBoundingClientRect())).map((own) => own.outerHTML);
  });
}

for (const [device, mazeHeight, fieldWidth] of [[UPRIGHT, 510, 390], [SIDEWAYS, 355, 430], [NARROW_SIDEWAYS, 345, 320], [SMALL, 390, 360], [SMALLEST, 300, 320]]) {
  test(`at ${device.width} by ${device.height}, the maze is ${mazeHeight} px tall or more, and nothing covers a field`, async (t) => {
    const phone = await Phone.with(t, [], device);
    await phone.tap("Adventure", "Mazes", "Tap to begin");
    const { height } = await mazeField(phone);
    assert(height >= mazeHeight, `${height}`);
    await phone.tap("Step by step");
    await phone.control("Go up");
    assert.deepEqual([await overlapping(phone), await phone.audit("maze")], [[], []]);

    await phone.tap("Exit", "Expeditions", "Tutorial");
    await phone.control("Jump");
    assert.deepEqual([await overlapping(phone), await phone.audit("expedition")], [[], []]);
    assert((await phone.page.locator(".playfield").boundingBox()).width >= fieldWidth);
    assert.equal((await phone.page.locator(".jump .icon").boundingBox()).width, 24);
  });
}

test("a screen reader's press on the pad takes a step, and then lets go", async (t) => {
  const phone = await Phone.with(t);
  await phone.tap("Adventure", "Expeditions", "Tutorial");
  await phone.sees("Hold Right to run.");
  // A screen reader sends a click with no finger. Single frames of Right would need hundreds of these.
  const press = (name) => phone.page.getByRole("button", { name, exact: true }).dispatchEvent("click").then(() => sleep(350));
  let presses = 0;
  await phone.repeatsUntil("hop over the step", () => press("Right").then(() => (presses += 1)));
  assert(presses > 1 && presses < 25, `${presses} presses`);
});
