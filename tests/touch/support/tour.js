// Takes a phone through every screen, in any language, and checks each for safe areas, targets, cut words and toasts.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { escaped, Phone } from "./phone.js";
import { ROOT } from "./preview.js";
import { ROUTE } from "./route.js";

/** Turns a name of the route into a pattern. */
function namer(language) {
  const folders = [language, "en"].map((tag) => join(ROOT, "assets/locales", tag)).filter(existsSync);
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")));
  const lines = files.join("\n").split("\n");
  return (name) => {
    const [id, words = ""] = name.split("/");
    const message = lines.find((line) => line.startsWith(`${id} = `))?.slice(id.length + 3) ?? id;
    return new RegExp(`^(?=.*${escaped(words)})${message.split(/\{.*?\}/).map(escaped).join(".*")}$`);
  };
}

/** `gesture` taps one control, and must act exactly once. `axe` is "all", or the rules of axe-core to check. */
export async function tour(test, { device, language = "en", colorScheme = "light", textPercent = 100, gesture, axe }) {
  const phone = await Phone.new(test, device, { language, colorScheme });
  phone.album = `${device.width}x${device.height}-${language}-${colorScheme}-${textPercent}`;
  await phone.open();
  if (textPercent !== 100) {
    phone.app.sql(`UPDATE device SET text_percent = ${textPercent}`);
    await phone.open();
  }
  const [named, faults] = [namer(language), []];
  let screens = 0;

  const taps = async (...names) => {
    for (const name of names.map(named)) {
      const found = await phone.control(name);
      await phone.page.evaluate(() => probe.clicks.splice(0));
      await (found.repeats || !gesture ? phone.tap(name) : gesture(phone, name));
      await phone.until(`one tap on ${name}`, () => phone.page.evaluate(() => probe.clicks.length > 0));
      await phone.rest();
      assert.deepEqual(await phone.page.evaluate(() => probe.clicks), [found.name]);
    }
  };
  const looksAt = async (screen, control) => {
    await phone.until(screen, () => phone.page.evaluate((source) => Boolean(probe.find(source)), named(control).source));
    faults.push(...(await phone.audit(screen)));
    if (axe) faults.push(...(await phone.accessFaults(screen, axe === "all" ? undefined : axe)));
    await phone.photograph(`${String((screens += 1)).padStart(2, "0")}-${screen}`);
    // A failed copy is a toast that any screen can be made to show.
    await phone.page.evaluate(() => dispatchEvent(new CustomEvent("to-app", { detail: { type: "copied", done: false } })));
    await phone.page.locator(".toast.stays").waitFor();
    faults.push(...(await phone.audit(`${screen} with a toast`)));
    await phone.page.locator(".toast.stays button").dispatchEvent("click");
    await phone.page.locator(".toast.stays").waitFor({ state: "detached" });
  };
  const visits = async (screen, opener, control, closer = "close") => {
    await taps(opener);
    await looksAt(screen, control);
    await taps(closer);
  };
  const fills = (name, text) => phone.fill(named(name), text);

  for (const part of ROUTE) await part({ phone, taps, looksAt, visits, fills });
  assert.deepEqual(faults, []);
}
