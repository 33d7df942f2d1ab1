// Links that open the app, as `heros-journal open` hands them over.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone } from "../support/phone.js";

const BAR = "Add a task or habit";
const follow = (phone, link) => phone.app.cli("open", `herosjournal://${link}`);
const holds = (phone, text) => phone.settles(async () => (await phone.about(BAR)).text, text);
const hasFocus = (phone, name) => phone.until(`the focus on ${name}`, async () => (await phone.about(name)).isFocused);
const titles = (phone) => phone.app.status().tasks.map((task) => task.title);

test("a link fills the add bar from any page, adds nothing, and keeps what was typed", async (t) => {
  const phone = await Phone.with(t);
  await phone.fill(BAR, "Half a thou");
  await phone.tap("Hero", "Wardrobe");
  follow(phone, "add?text=%3Cb%3EDentist%3C%2Fb%3E+friday%0A%23kids");
  await holds(phone, "<b>Dentist</b> friday #kids");
  await hasFocus(phone, BAR);
  await phone.sees("1 more line is waiting.");
  assert.deepEqual(titles(phone), []);

  await phone.open();
  await phone.tap("Add");
  await holds(phone, "Half a thou");
  assert.equal(phone.app.task("<b>Dentist</b>").due, "2027-03-05");
});

test("a link waits for a hero, and for a sheet in which something is typed", async (t) => {
  const phone = await (await Phone.new(t)).open();
  follow(phone, "add?text=Tax");
  await phone.fill("User name", "Wren");
  await phone.type("\n");
  await holds(phone, "Tax");

  await phone.tap("Details…");
  await phone.fill("Comments", "In the blue folder");
  follow(phone, "add?text=Milk");
  await phone.sees("The link’s text is waiting in the add bar.");
  await phone.tap("Save");
  await holds(phone, "Milk");
  assert.equal(phone.app.task("Tax").notes, "In the blue folder");
});

test("the widgets' and quick actions' links lead to their pages", async (t) => {
  const phone = await Phone.with(t, [["Milk", "--list", "Shop & go"], ["Run", "--repeat", "daily"]]);
  follow(phone, "habit?name=Run");
  await phone.sees("Strength");
  follow(phone, "camp");
  await phone.sees("Build");
  follow(phone, "search");
  await hasFocus(phone, /^Search/);
  follow(phone, "add?list=shop+%26+go");
  await phone.about("Edit list");
  await hasFocus(phone, BAR);
  await phone.type("Eggs\n");
  await phone.settles(() => phone.app.task("Eggs")?.list, "Shop & go");
  follow(phone, "list?name=Gone");
  await phone.about("Lists");
  assert.throws(() => follow(phone, "done?id=1"), /does not know the link/);
});
