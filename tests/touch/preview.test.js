// The preview's address, its guards, and its ways in and out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { Phone } from "./support/phone.js";
import { Preview, ROOT } from "./support/preview.js";

async function started(t) {
  const app = new Preview();
  t.after(() => app.remove());
  return [app, new URL(await app.start())];
}

function statusOf(address, headers = {}, method = "GET") {
  return new Promise((resolve, reject) => {
    const answer = ({ statusCode, socket }) => (socket.destroy(), resolve(statusCode));
    request(address, { headers, method, agent: false }).on("response", answer).on("upgrade", answer).on("error", reject).end();
  });
}

test("it answers only on 127.0.0.1, to its token and its own origin", async (t) => {
  const [, address] = await started(t);
  assert.match(address.href, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  const upgrade = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": "13", "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==" };
  for (const [path, headers, method, admitted] of [["/", {}, "GET", 200], ["/socket", upgrade, "GET", 101], ["/import", {}, "POST", 400]]) {
    const ask = (query, more) => statusOf(`${address.origin}${path}${query}`, { ...headers, ...more }, method);
    const answers = [
      await ask(address.search, { origin: address.origin }),
      await ask(""),
      await ask(`?token=${"0".repeat(32)}`),
      await ask(address.search, { origin: "http://127.0.0.1:1" }),
      await ask(address.search, { origin: "null" }),
      await ask(address.search, { host: `rebound.test:${address.port}`, origin: `http://rebound.test:${address.port}` }),
    ];
    assert.deepEqual(answers, [admitted, 403, 403, 403, 403, 403], path);
  }
  const elsewhere = new Promise((resolve, reject) => connect(address.port, "127.0.0.2", resolve).on("error", reject).unref());
  await assert.rejects(elsewhere, { code: "ECONNREFUSED" });
});

test("it takes a port, and says why it cannot", async (t) => {
  const [app, { port, search }] = await started(t);
  assert.throws(() => app.cli("preview", "--port", port), { stderr: `The preview cannot listen on port ${port} (another program is using it).\n` });
  assert.throws(() => app.cli("preview", "--port", "70000"), /“70000” is not a port/);
  const again = new URL(await app.start("--port", port));
  assert.deepEqual([again.port, again.search === search], [port, false]);
});

test("a reload keeps what was typed, and the page of an earlier tab says that it has ended", async (t) => {
  const phone = await Phone.with(t, [["Tax"]]);
  await phone.fill("Add a task or habit", "Half a thou");
  await phone.sees("Details");
  await phone.page.reload();
  await phone.settles(() => phone.page.locator("#add-bar-title").inputValue(), "Half a thou");
  await phone.tap("Tax");
  await phone.settles(() => phone.app.status().hero.xp, 10);

  const second = await phone.page.context().newPage();
  await second.goto(phone.app.address);
  await second.getByText("10/1000").waitFor();
  await phone.page.bringToFront();
  await phone.sees("is now open in another tab");
  await Promise.all([phone.page.waitForEvent("load"), phone.tap("Reload")]);
  await phone.sees("10/1000");
});

test("an export is a download, and the browser's picker brings it, or a story's folder, back in", async (t) => {
  const phone = await Phone.with(t, [["Tax <b>ü</b>"]]);
  await phone.tap("Settings", "Export");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap(/^Save/)]);
  assert.match(download.suggestedFilename(), /^heros-journal-wren.*\.json$/);
  assert(readFileSync(await download.path(), "utf8").includes("Tax <b>ü</b>"));

  await phone.tap("Close", "Import");
  await phone.pick("Choose a file", phone.app.file("empty.csv", ""));
  await phone.sees("empty");
  await phone.pick(/^Choose/, await download.path());
  await phone.sees("This device has exactly this already.");
  await phone.tap("Close", "Close", "Adventure");
  await phone.pick(/folder/, join(ROOT, "tests/stories/gallery"));
  await phone.sees("Gallery");
});

test("a canvas goes on after an answer that was slow", async (t) => {
  const phone = await Phone.with(t);
  await phone.tap("Adventure", "Mazes", "Tap to begin");
  await phone.sees("Time 0 s");
  phone.app.process.kill("SIGSTOP");
  await phone.drag({ x: 100, y: 400 }, { x: 100, y: 380 });
  assert.equal(await phone.page.evaluate(() => 1 + 1), 2);
  phone.app.process.kill("SIGCONT");
  await phone.sees(/Time [1-9] s/);
});

test("the error log says what failed, and none of the user's words", async (t) => {
  const phone = await Phone.with(t, [["Insulin"]]);
  await phone.tap("Settings", "Backups", /^Choose/);
  await phone.sees("browser");
  await phone.tap("Close");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("Share the error log")]);
  const log = readFileSync(await download.path(), "utf8");
  assert.match(log, /started version=.*failed kind=Refused messages="preview-no-folder"\n$/s);
  assert.doesNotMatch(log, /Insulin|Wren/);
});
