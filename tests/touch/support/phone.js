// A phone in Chromium, used by touch alone. Only text comes from a keyboard.
import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { Preview } from "./preview.js";

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
export const UPRIGHT = { width: 390, height: 844, scale: 3, insets: { ...NONE, top: 47, bottom: 34 } };
/** The same phone with a ninth of the pixels, which are drawn in software here. */
export const COARSE = { ...UPRIGHT, scale: 1 };
export const SIDEWAYS = { width: 844, height: 390, scale: 3, insets: { top: 0, right: 47, bottom: 21, left: 47 } };
export const SMALL = { width: 360, height: 640, scale: 2, insets: NONE };
export const SMALLEST = { width: 320, height: 568, scale: 2, insets: { ...NONE, top: 20 } };

/** Only a failing test waits this long, in milliseconds. */
const PATIENCE = Number(process.env.PATIENCE ?? 30_000);
/** After this long, a tap in the same place is a tap of its own. A control that costs something needs the longer one. */
const [SHORT_PAUSE, PAUSE] = [380, 650];

let browser;
after(async () => (await browser)?.close());

function launch() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "Chromium is not on the PATH. Install it, or name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
}

export const escaped = (words) => words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

const sourceOf = (name) => (name instanceof RegExp ? name.source : `^${escaped(name)}$`);

export class Phone {
  /** With the app not yet open. It is put away when the test ends. */
  static async new(test, device = COARSE, { language, colorScheme = "light" } = {}) {
    const phone = Object.assign(new Phone(), { device, app: new Preview(language), fingers: new Map(), lifts: [], errors: [] });
    const viewport = { width: device.width, height: device.height };
    const context = await (await (browser ??= launch())).newContext({ viewport, deviceScaleFactor: device.scale, hasTouch: true, isMobile: true, colorScheme });
    await context.addInitScript({ path: join(import.meta.dirname, "probe.js") });
    phone.page = await context.newPage();
    phone.page.on("pageerror", (error) => phone.errors.push(error.stack));
    phone.engine = await context.newCDPSession(phone.page);
    await phone.engine.send("Emulation.setSafeAreaInsetsOverride", { insets: device.insets });
    test.after(async () => {
      await phone.app.remove();
      await context.close();
      assert.deepEqual([phone.errors, phone.app.log], [[], ""]);
    });
    return phone;
  }

  /** Open, with an account and what these `add` commands make. */
  static async with(test, additions = [], device = COARSE) {
    return (await Phone.closedWith(test, additions, device)).open();
  }

  static async closedWith(test, additions = [], device = COARSE) {
    const phone = await Phone.new(test, device);
    phone.app.cli("new", "Wren");
    for (const words of additions) phone.app.cli("add", ...words);
    return phone;
  }

  /** Starts the app, first killing it if it runs. */
  async open(now = this.app.now) {
    this.app.now = now;
    await this.page.goto(await this.app.start());
    await this.until("the page", async () => (await this.names()).length > 0);
    await this.rest();
    return this;
  }

  /** Waits until the app has done and drawn all that it was asked. */
  rest() {
    // A tap on Reload ends the page that is asked.
    return this.page.evaluate(() => probe.rest()).catch((error) => assert.match(error.message, /navigation/));
  }

  async until(what, answer) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(30)) {
      const given = await answer();
      if (given) return given;
    }
    await this.photograph("failure");
    assert.fail(`waited in vain for ${what}\n${await this.words()}\n${this.errors}${this.app.log}`);
  }

  async settles(read, expected) {
    await this.until(JSON.stringify(expected), async () => isDeepStrictEqual(await read(), expected)).catch(async () => assert.deepEqual(await read(), expected));
  }

  names() {
    return this.page.evaluate(() => probe.names());
  }

  words() {
    return this.page.evaluate(() => probe.words());
  }

  sees(words) {
    return this.until(words, async () => (await this.words()).match(words instanceof RegExp ? words : escaped(words)));
  }

  seesNo(words) {
    return this.until(`no ${words}`, async () => !(await this.words()).includes(words));
  }

  /** Waits until the words are where a screen reader would speak them unasked. */
  hears(words) {
    return this.until(`to hear ${words}`, async () => (await this.page.evaluate(() => probe.spoken())).includes(words));
  }

  /** What a screen reader is told of a control, and its box. */
  about(name) {
    return this.until(`the control ${name}`, () => this.page.evaluate((source) => probe.about(source), sourceOf(name)));
  }

  /** The titles of the rows, from top to bottom. */
  rows() {
    return this.page.locator(".shown .row:not(.again) .title").allTextContents();
  }

  /** The first control of exactly this name, or that matches this pattern, scrolled into reach by finger. */
  control(name) {
    const source = sourceOf(name);
    return this.until(`the control ${name}`, async () => {
      const found = await this.page.evaluate((source) => probe.locate(source), source);
      if (found?.stroke) await this.drag(...found.stroke);
      return found?.canHit && found;
    });
  }

  /** Moves the fingers. `at` is the time that the page is told, so that a busy machine changes no gesture. */
  async touch(type, id, point, at = Date.now()) {
    const before = this.fingers.get(id);
    if (type === "touchEnd") {
      this.fingers.delete(id);
      this.lifts = [...this.lifts.slice(-3), { ...before, at: Math.max(at, Date.now()) }];
    } else {
      this.fingers.set(id, { id, x: point.x, y: point.y });
    }
    const touchPoints = type === "touchEnd" ? (this.fingers.size > 0 ? [before] : []) : [...this.fingers.values()];
    await this.engine.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
  }

  down(point, id = 0, at) {
    return this.touch("touchStart", id, point, at);
  }

  up(id = 0, at) {
    return this.touch("touchEnd", id, null, at);
  }

  /** As the system does when it takes a touch for its own. */
  async cancel() {
    this.fingers.clear();
    await this.engine.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }

  async glide(to, { id = 0, steps = 6 } = {}) {
    const from = this.fingers.get(id);
    for (let step = 1; step <= steps; step += 1) {
      await this.touch("touchMove", id, { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
    }
  }

  /** It rests before it lifts, so nothing is flung. */
  async drag(from, to, { hold = 0 } = {}) {
    await this.down(from, 1);
    await sleep(hold);
    await this.glide(to, { id: 1 });
    await sleep(120);
    await this.up(1);
    await this.rest();
  }

  async flick(from, to) {
    const start = Date.now();
    await this.down(from, 0, start);
    for (let step = 1; step <= 6; step += 1) await this.touch("touchMove", 0, { x: from.x, y: from.y + ((to.y - from.y) * step) / 6 }, start + 16 * step);
    await this.up(0, start + 100);
  }

  /** Finds a control, and waits as a person would before tapping where they have just tapped. */
  async aim(name) {
    const found = await this.control(name);
    const isAgain = this.lifts.some((lift) => Date.now() - lift.at < 2000 && (found.wasPressed || String(name) === this.aimed?.name || Math.hypot(lift.x - found.x, lift.y - found.y) < 44));
    const pause = found.costs || this.aimed?.costs ? PAUSE : SHORT_PAUSE;
    this.aimed = { name: String(name), costs: found.costs };
    if (isAgain) await sleep(pause);
    return isAgain ? this.control(name) : found;
  }

  async tapAt(point, id = 0, at = Date.now()) {
    await this.down(point, id, at);
    await this.up(id, at + 1);
  }

  /** Each of these in turn. */
  async tap(...names) {
    for (const name of names) {
      await this.tapAt(await this.aim(name), this.fingers.size);
      await this.rest();
    }
  }

  async doubleTap(name, gap = 200) {
    const [found, start] = [await this.aim(name), Date.now()];
    await this.tapAt(found, 0, start);
    await sleep(gap);
    await this.tapAt({ x: found.x + 3, y: found.y - 2 }, 0, start + gap);
    await sleep(PAUSE / 2);
  }

  async press(name, milliseconds = 750) {
    await this.down(await this.aim(name));
    await sleep(milliseconds);
    await this.up();
  }

  /** Into the field of this name, in place of its text. */
  async fill(name, text) {
    await this.tap(name);
    await this.until(`the focus on ${name}`, () => this.page.evaluate(() => document.activeElement.matches("input, textarea")));
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
    await this.rest();
  }

  /** Into the field that has the focus. A tab and a line's end are pressed as keys. */
  async type(text) {
    for (const part of text.split(/([\t\n])/).filter(Boolean)) {
      const key = { "\t": "Tab", "\n": "Enter" }[part];
      await (key ? this.page.keyboard.press(key) : this.page.keyboard.insertText(part));
      await this.rest();
    }
  }

  /** In place of the text of the field that has the focus. */
  async retype(text) {
    await this.keys("Control+a");
    await this.type(text);
  }

  /** As Playwright names them, with spaces between. */
  async keys(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
      await this.rest();
    }
  }

  /** Goes on making a move until the words show. */
  repeatsUntil(words, move) {
    return this.until(words, async () => (await this.words()).includes(words) || void (await move()));
  }

  async pick(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(button)]);
    await chooser.setFiles(files);
  }

  async audit(screen = "the screen") {
    await this.until("rest", () => this.page.evaluate(() => !probe.isMoving()));
    const faults = () => this.page.evaluate((insets) => probe.audit(insets), this.device.insets);
    // A toast that has just come is measured in the next frame.
    const found = (await faults()).length > 0 ? await sleep(400).then(faults) : [];
    if (found.length > 0) await this.photograph(`fault-${screen}`);
    return found.map((fault) => `${screen}: ${fault}`);
  }

  /** What axe-core finds, by all its rules or only by these. */
  async accessFaults(screen, rules) {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
    const describe = (options) => window.axe.run(options).then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 140)} ${failureSummary}`)));
    return (await this.page.evaluate(describe, options)).map((fault) => `${screen}: ${fault}`);
  }

  async isSound() {
    assert.deepEqual(await this.audit(), []);
  }

  /** Into the folder that `PICTURES` names, if it is set. */
  async photograph(name) {
    if (!process.env.PICTURES) return;
    const folder = join(process.env.PICTURES, this.album ?? "");
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`), scale: "css" });
  }
}
