// A party. The other member is the command line, on a journal of its own.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Phone } from "../support/phone.js";
import { Preview } from "../support/preview.js";

function otherMember(t) {
  const sam = new Preview();
  t.after(() => sam.remove());
  const place = join(sam.home, "carried");
  mkdirSync(place);
  sam.cli("new", "Sam");
  return { sam, place };
}

/** Sam's party, with the shared list Home, which the closed phone has joined. */
async function joined(t, tasks) {
  const phone = await Phone.closedWith(t, []);
  const { sam, place } = otherMember(t);
  phone.app.typed(sam.cli("party", "new", "The Oaks", "--folder", place), "party", "join", "--folder", place);
  sam.cli("sync");
  sam.cli("add", "Milk", "--list", "Home");
  sam.cli("party", "share", "Home");
  for (const task of tasks) sam.cli("add", ...task, "--list", "Home");
  sam.cli("sync");
  return { phone, sam, place };
}

test("a party is made, shares a chore, saves for a reward and wins its first fight", async (t) => {
  const phone = await Phone.with(t, [["Tax", "--difficulty", "hard"]]);
  const { sam, place } = otherMember(t);
  await phone.tap("Settings", "Party");
  await phone.control("Start a party");
  await phone.photograph("party-none");
  await phone.tap("Start a party", "Through a folder");
  await phone.fill("The folder’s path", place);
  await phone.photograph("party-found");
  await phone.tap("Start it");
  await phone.control("Copy");
  await phone.audit("the invitation");
  await phone.photograph("party-invite");
  sam.typed(await phone.page.locator(".invite").textContent(), "party", "join", "--folder", place);
  await phone.tap("Done", "Party settings", "Sync now");
  await phone.control("Remove Sam");
  await phone.photograph("party-settings");
  await phone.tap("Close", "Add a shared list, “Chores”", "Name a reward");
  await phone.fill("The reward", "Pizza night");
  await phone.tap("Save", "Cheer Sam", "Chores");
  await phone.fill("Add a task or habit", "Bins today");
  await phone.tap("Add", "Edit Bins", "Sam");
  await phone.sees("A miss hurts only Sam, once accepted");
  await phone.photograph("party-edit");
  await phone.tap("Save", "Today");
  await phone.settles(() => phone.rows(), ["Tax"]);

  await phone.until("the chore arrives", () => sam.cli("sync") && sam.task("Bins")?.assignee === "Sam");
  assert.match(sam.cli("status"), /Wren cheers you on!/);
  sam.cli("done", String(sam.task("Bins").id));
  sam.finish(8);
  sam.cli("sync");
  await phone.tap("Your party, Our home", "Party settings", "Sync now", "Close");
  await phone.sees("Sam ticked “Bins”.");
  await phone.sees("140/350");
  await phone.audit("the party's page");
  await phone.photograph("party-page");

  await phone.tap("Close", "Tax");
  await phone.sees("Tower of Dishes is beaten!");
  await phone.audit("the party's victory");
  await phone.photograph("party-victory");
  await phone.tap("Carry on", "Your party, Our home", "Give 50 gold");
  await phone.sees("Wren gave 50 gold.");
  await phone.photograph("party-reward");
  assert.equal(phone.app.status().hero.gold, 12.5);
  await phone.until("the victory arrives", () => sam.cli("sync") && sam.status().hero.gold === 155);
});

test("what another member gives waits on Today to be accepted, and a cheer shows there", async (t) => {
  const given = [["Bins", "--for", "Wren", "--alarm", "19:00"], ["Dog", "--for", "Wren"], ["Dentist", "--for", "Wren", "--due", "2027-03-04"], ["Tyres", "--for", "Sam"]];
  const { phone, sam } = await joined(t, given);
  sam.cli("done", "1");
  sam.cli("party", "cheer", "Wren");
  sam.cli("sync");
  await phone.open();
  await phone.settles(() => phone.rows(), ["Milk", "Bins", "Dog"]);
  await phone.sees("Ticked by Sam");
  await phone.sees("Sam cheers you on!");
  await phone.audit("Today in a party");
  await phone.photograph("party-today");
  assert.equal(phone.app.task("Bins").next_alarm, null);

  await phone.tap("Thanks", "Accept: Bins", "Not me: Dog", "Open", "Accept: Dentist", "Close");
  await phone.seesNo("From Sam");
  assert.equal(phone.app.task("Bins").next_alarm, "2027-03-01T19:00:00+00:00");
  await phone.until("Sam hears", () => sam.cli("sync") && sam.task("Dog").for === "anyone");

  await phone.tap("Your party, The Oaks", "Party settings", "Leave the party", "Leave");
  await phone.sees("No longer shared");
  await phone.until("Sam is alone", () => sam.cli("sync") && JSON.parse(sam.cli("party", "status", "--json")).members.length === 1);
});

test("accounts on one device join with a tap, and the founder removes one", async (t) => {
  const phone = await Phone.closedWith(t, [["Fish", "--list", "Pets"]]);
  phone.app.cli("party", "new", "The Oaks");
  for (const name of ["Kit", "Lou", "Max", "Noa", "Pia", "Rae", "Zed"]) phone.app.cli("new", name);
  await phone.open();
  await phone.tap("Settings", "Party", "Join The Oaks");
  await phone.control("Cheer Wren");
  phone.app.cli("switch", "Wren");
  await phone.open();
  await phone.tap("Your party, The Oaks", "Invite someone");
  await phone.page.locator(".qr").waitFor();
  await phone.photograph("party-invite-nearby");
  for (const name of ["Kit", "Lou", "Max", "Noa", "Pia", "Rae"]) {
    await phone.tap(`Add ${name}`);
    // The other buttons move when this one goes.
    await phone.until(`${name} to join`, async () => !(await phone.names()).includes(`Add ${name}`));
  }
  await phone.tap("Done");
  await phone.control("Cheer Rae");
  await phone.audit("a full party");
  await phone.photograph("party-full");

  await phone.tap("Party settings", "Remove Kit", "Remove from the party");
  await phone.control("Remove Lou");
  await phone.tap("Close", "Close", "Lists", /^Pets/, "Edit list", "Share");
  await phone.sees("Your party now sees “Pets”.");
  await phone.photograph("party-list");
  phone.app.cli("switch", "Kit");
  await phone.sees("You were removed from the party.");
  assert.deepEqual(await phone.rows(), []);
  phone.app.cli("switch", "Lou");
  await phone.settles(() => phone.rows(), ["Fish"]);
});

test("a party is joined through a folder, and a mistyped code is named", async (t) => {
  const phone = await Phone.with(t);
  const { sam, place } = otherMember(t);
  const code = sam.cli("party", "new", "The Oaks", "--folder", place);
  await phone.tap("Settings", "Party", "Join with a code", "Through a folder");
  await phone.fill("The folder’s path", place);
  await phone.fill("The party’s code", code.slice(1));
  await phone.tap("Join");
  await phone.sees("That is not a party’s code.");
  await phone.tap("The party’s code");
  await phone.retype(`${code.toLowerCase()}\n`);
  await phone.control("Cheer Sam");
});
