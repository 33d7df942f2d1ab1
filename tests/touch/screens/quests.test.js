// Quests, and the second book that they open.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone } from "../support/phone.js";

const LOOKING = ["Read", "Sketch", "Watch birds"];

/** Ticks the first task on each of these days in March, and ends on the last. */
function live(app, first, last) {
  for (let day = first; day <= last; day += 1) {
    app.now = `2027-03-${String(day).padStart(2, "0")}T09:00:00Z`;
    app.cli("done", "1");
  }
}

test("a quest is taken, met with real ticks, and opens an episode that leaves a keepsake", async (t) => {
  const phone = await Phone.closedWith(t, [["Walk", "--repeat", "daily", "--difficulty", "easy"]]);
  live(phone.app, 1, 10);
  phone.app.win("castle");
  live(phone.app, 11, 23);
  for (const title of LOOKING) phone.app.cli("add", title, "--attribute", "perception", "--difficulty", "easy", "--due", "2027-03-24");
  await phone.open("2027-03-24T09:00:00Z");
  await phone.tap("Go on with the story");
  await phone.sees(/A parcel is loitering.*needs 1 more day with a tick/s);
  await phone.photograph("quest");
  await phone.tap("Do 3 Perception tasks", "Done", ...LOOKING);
  await phone.sees("Quest met");

  await phone.tap("Read");
  await phone.sees("2/3");
  await phone.photograph("quest-card");
  await phone.tap("Read", "Quest: Do 3 Perception tasks, Quest met", "Go to the story");
  await phone.sees(/Episode 1.*Previously:/is);
  await phone.photograph("previously");
  await phone.tap("Begin", "Talk to Constable Gander");
  await phone.photograph("episode");
  const walk = (ways) => phone.tap(...ways.split(" ").map((way) => new RegExp(`^${way}`)));
  await walk("North");
  await phone.tap("Take Rain Gauge");
  await phone.isSound();
  await walk("South East");
  await phone.tap("Talk to Pip");
  await walk("East");
  await phone.tap("Talk to Old Stilt");
  await walk("West West West");
  await phone.tap("Talk to Mrs Bramble", "Take Oven Log");
  await walk("East");
  await phone.tap("Name Mrs Bramble");
  await walk("West");
  await phone.tap("Pocket", "Give… (Rain Gauge)", "Mrs Bramble");
  await walk("East");
  await phone.tap("Ask Mrs Bramble to open it", "Share the day with the village");
  await walk("East East");
  await phone.tap("Show Stilt the stamp");
  await phone.sees("+15 XP · +10 gold");
  await phone.photograph("episode-won");
  await phone.tap("The next quest");
  await phone.sees(/One Riddle to Follow.*Norman.*needs 14 more days/s);

  await phone.tap("Not now", "Today", "Camp");
  await phone.sees("For sale");
  assert.equal(await phone.page.locator("[data-piece*='parcel-of-daylight']").count(), 1);
});
