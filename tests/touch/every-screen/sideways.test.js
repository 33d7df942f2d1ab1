import { test } from "node:test";

import { SIDEWAYS } from "../support/phone.js";
import { tour } from "../support/tour.js";

test("on every screen, sideways and dark, a slow press is a press, and the colours can be told apart", (t) => {
  // A row's title and the mazes' picture have a long press of their own.
  const gesture = (phone, name) => (/Edit|Tap to begin/.test(name.source) ? phone.tap(name) : phone.press(name));
  return tour(t, { device: { ...SIDEWAYS, scale: 1 }, colorScheme: "dark", axe: ["color-contrast", "link-in-text-block"], gesture });
});
