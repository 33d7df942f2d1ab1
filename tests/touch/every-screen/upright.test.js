import { test } from "node:test";

import { COARSE } from "../support/phone.js";
import { tour } from "../support/tour.js";

test("on every screen, upright, a double tap acts once, and axe-core finds nothing", (t) => {
  let taps = 0;
  return tour(t, { device: COARSE, axe: "all", gesture: (phone, name) => phone.doubleTap(name, [120, 250][(taps += 1) % 2]) });
});

test("every screen fits in German at twice the size, and is reached as a screen reader does it", (t) => {
  const gesture = (phone, name) => phone.page.evaluate((source) => probe.find(source).click(), name.source).then(() => phone.rest());
  return tour(t, { device: COARSE, language: "de", textPercent: 200, gesture });
});
