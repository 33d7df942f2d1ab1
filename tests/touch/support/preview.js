// The program under test: its command line, and its preview on a journal of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const PROGRAM = process.env.HEROS_JOURNAL_PROGRAM ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/heros-journal");
/** A build with no screens starts ten times as fast, since it loads no web view. */
const COMMAND_LINE = process.env.HEROS_JOURNAL_COMMAND_LINE ?? PROGRAM;

export class Preview {
  /** At 09:00 on Monday 1 March 2027, with no account. */
  constructor(language = "en") {
    this.home = mkdtempSync(join(tmpdir(), "heros-journal-"));
    this.folder = join(this.home, "data");
    this.now = "2027-03-01T09:00:00Z";
    this.env = { ...process.env, TZ: "UTC", LC_ALL: "C.UTF-8", LANGUAGE: language, HEROS_JOURNAL_LOBBY_ADDRESS: "127.0.0.1" };
    this.log = "";
  }

  get common() {
    return ["--data-dir", this.folder, "--now", this.now];
  }

  cli(...words) {
    return execFileSync(words[0] === "preview" ? PROGRAM : COMMAND_LINE, [...this.common, ...words], { env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** Adds a task and ticks it, so many times. */
  finish(count, difficulty = "hard") {
    for (let done = 0; done < count; done += 1) this.cli("done", this.cli("add", "Clear a shelf", "--difficulty", difficulty));
  }

  /** Plays these commands in the open story. */
  play(commands) {
    this.typed(commands, "play");
  }

  /** Plays a built-in story's walkthrough. */
  win(story) {
    this.typed(readFileSync(join(ROOT, "assets/stories", story, "walkthrough.txt")), "play", story);
  }

  /** Runs a command with this on standard input. */
  typed(input, ...words) {
    execFileSync(COMMAND_LINE, [...this.common, ...words], { env: this.env, input, stdio: "pipe" });
  }

  status() {
    return JSON.parse(this.cli("status", "--json", "--all"));
  }

  task(title) {
    return this.status().tasks.find((task) => task.title === title);
  }

  sql(statements, file = join(this.home, "data/journal.sqlite")) {
    return execFileSync("sqlite3", [file], { input: statements, encoding: "utf8" }).trim();
  }

  file(name, contents) {
    writeFileSync(join(this.home, name), contents);
    return join(this.home, name);
  }

  /** Kills any that is running, and returns the new address. */
  async start(...words) {
    await this.kill();
    this.process = spawn(PROGRAM, [...this.common, "preview", ...words], { env: this.env });
    this.process.stderr.on("data", (text) => (this.log += text));
    for await (const address of createInterface(this.process.stdout)) return (this.address = address);
    throw new Error(`the preview did not start: ${this.log}`);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true });
  }
}
