// A phone against a terminal, and the form for joining a race.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { middleOf, played, shows } from "./support/board.js";
import { PAGES_ONLY, PHONE, launch } from "./support/chromium.js";
import { DESKTOP, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const LEVEL = ["--level", "Beginner", "--seed", "4"];
const PATIENCE_MS = 60_000;

/** The program in a terminal of 80 by 24, on a tmux server of its own. */
class Terminal {
  #home = mkdtempSync(join(tmpdir(), "lovesweeper-"));
  #binary = resolve(process.env.LOVESWEEPER_BINARY);
  #options = { cwd: this.#home, env: { ...process.env, LOVESWEEPER_HOME: this.#home, LANG: "C.UTF-8" } };

  constructor(t, args) {
    t.after(() => {
      spawnSync("tmux", ["-S", "tmux", "kill-server"], this.#options);
      rmSync(this.#home, { recursive: true, maxRetries: 10 });
    });
    this.#tmux("new-session", "-d", "-x", "80", "-y", "24", this.#binary, "--lang", "en", ...args);
  }

  /** Runs the program beside the terminal, and gives what it prints. */
  run(...args) {
    return execFileSync(this.#binary, args, this.#options).toString();
  }

  path(name) {
    return join(this.#home, name);
  }

  /** Waits for the program to end, which ends its tmux server too. */
  async ends() {
    const deadline = Date.now() + PATIENCE_MS;
    while (spawnSync("tmux", ["-S", "tmux", "has-session"], this.#options).status === 0) {
      assert.ok(Date.now() < deadline, "the program is still running");
      await sleep(30);
    }
  }

  press(...keys) {
    this.#tmux("send-keys", ...keys);
  }

  async shows(pattern) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const screen = this.#tmux("capture-pane", "-p");
      const found = screen.match(pattern);
      if (found) return found[0];
      assert.ok(Date.now() < deadline, `no ${pattern} in:\n${screen}`);
      await sleep(30);
    }
  }

  #tmux(...args) {
    return execFileSync("tmux", ["-S", "tmux", "-f", "/dev/null", ...args], this.#options).toString();
  }
}

/** Lets a test cut the page's connection, as a phone's does when it leaves the network. */
function keepSocket() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.socket = this;
      this.addEventListener("message", (event) => this === window.dead && event.stopImmediatePropagation());
    }
  };
}

browserTest("a phone joins a terminal's race, drops out twice, and wins it", async (t) => {
  if (spawnSync("tmux", ["-V"]).error) {
    assert.ok(!process.env.LOVESWEEPER_NO_SKIPS, "may not skip: there is no tmux on PATH");
    return t.skip("there is no tmux on PATH");
  }
  const terminal = new Terminal(t, ["race", "host", ...LEVEL, "--listen", "127.0.0.1:0", "--name", "Host"]);
  const { rows } = JSON.parse(terminal.run("generate", ...LEVEL, "--no-guess", "--json"));
  const cells = (symbol) => rows.flatMap((row, y) => [...row].flatMap((one, x) => (one === symbol ? [[x + 1, y + 1]] : [])));
  const url = await terminal.shows(/http:\/\/\S+\/\w+\//);

  const browser = await launch(PAGES_ONLY);
  t.after(() => browser.close());
  const page = await (await browser.newContext(PHONE)).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.addInitScript(keepSocket);
  // The player types only the lobby's large address, and then slips on the room code.
  const { origin, pathname } = new URL(url);
  await page.goto(origin);
  const enterCode = async (code) => {
    await page.getByRole("textbox", { name: "Room code" }).fill(code);
    await page.getByRole("button", { name: "Join", exact: true }).tap();
  };
  await enterCode("oops");
  await page.getByText("That room code is wrong").waitFor();
  await enterCode(pathname.replaceAll("/", "").toLowerCase());
  await page.getByRole("textbox", { name: "Your name" }).fill("<i>Ada</i>");
  await page.getByRole("button", { name: "Join the race" }).tap();
  await page.getByText("<i>Ada</i> (you)").waitFor();
  await terminal.shows(/<i>Ada<\/i>/);
  terminal.press("Enter");

  await page.getByText("Tap to open").first().waitFor();
  const screen = await Touchscreen.of(page);
  const [mine] = cells("*");
  await screen.hold(await middleOf(page, ...mine));
  await shows(page, ...mine, "Flag");
  const before = await played(page);

  // A dead connection gives no sign: what is sent just never arrives.
  await page.evaluate(() => {
    window.socket.send = () => {};
    window.dead = window.socket;
  });
  await screen.tap(await middleOf(page, ...cells("*")[1]));
  await page.getByText("No answer yet").waitFor();
  await page.waitForFunction(() => window.socket !== window.dead && window.socket.readyState === WebSocket.OPEN);
  await page.reload();
  await shows(page, ...mine, "Flag");
  assert.deepEqual(await played(page), before);

  for (const safe of cells(".")) {
    const isCovered = await page.getByRole("gridcell", { name: `Covered, column ${safe[0]}, row ${safe[1]}` }).count();
    if (!isCovered) continue;
    await screen.tap(await middleOf(page, ...safe));
    await shows(page, ...safe, "(Blank|\\d)");
  }
  await terminal.shows(/<i>Ada<\/i> wins the round/);
  await page.getByText("<i>Ada</i> wins the round").first().waitFor();

  terminal.press("q");
  await terminal.shows(/Close the room\?/);
  terminal.press("Down", "Enter");
  await page.getByText("The race is over").waitFor();
  await page.getByText("1 win").waitFor();
  assert.equal((await page.locator("body").innerText()).match(/closed/g).length, 1);

  // The host's program has ended by now, so the file can only come from the page.
  await terminal.ends();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save your games" }).tap();
  const file = await saving;
  assert.match(file.suggestedFilename(), /^lovesweeper-.*\.games$/);
  await file.saveAs(terminal.path("phone.games"));
  terminal.run("import", "phone.games");
  assert.equal(JSON.parse(terminal.run("history", "--json")).won, true);
  assert.deepEqual(errors, []);
});

browserTest("a second invitation that is pasted into a full box replaces the address and the code", async (t) => {
  const page = await openPage(t, { device: DESKTOP });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Race" }).click();
  await page.getByText("Join a race").click();
  const box = (name) => page.getByRole("textbox", { name });
  const name = await box("Your name").inputValue();

  for (const [label, invitation, address, code] of [
    ["Address", "lovesweeper race join 192.0.2.7:15683 --room FIRST", "192.0.2.7:15683", "FIRST"],
    ["Address", "http://192.0.2.8:7000/SECOND/", "192.0.2.8:7000", "SECOND"],
    ["Your name", "http://192.0.2.9:7001/THIRD/", "192.0.2.9:7001", "THIRD"],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), invitation);
    await box(label).click();
    await page.keyboard.press("Control+V");
    await boxHolds(page, code);
    assert.deepEqual([await box("Address").inputValue(), await box("Your name").inputValue()], [address, name]);
  }
});

browserTest("an invitation that a keyboard inserts into the middle of an address replaces it", async (t) => {
  const page = await openPage(t, { device: DESKTOP });
  await page.getByRole("button", { name: "Race" }).click();
  await page.getByText("Join a race").click();
  const address = page.getByRole("textbox", { name: "Address" });
  await address.fill("192.0.2.7:15683");
  await address.press("ArrowLeft");
  await page.keyboard.insertText("lovesweeper race join 192.0.2.8:7000 —room SECOND");
  await boxHolds(page, "SECOND");
  assert.equal(await address.inputValue(), "192.0.2.8:7000");
});

browserTest("an edit never turns a board in the code box into another", async (t) => {
  const page = await openPage(t, { device: DESKTOP });
  await page.getByRole("button", { name: "Race" }).click();
  await page.getByText("Play a code").click();
  await page.getByRole("textbox").click();

  await page.keyboard.insertText("*........\n".repeat(30));
  await boxHolds(page, "¶*........".repeat(20));
  await page.keyboard.press("Backspace");
  assert.equal(await page.getByRole("textbox").inputValue(), "");

  await page.keyboard.insertText("* . .\r\n. . .");
  await boxHolds(page, "* . .¶. . .");
  for (const key of ["Backspace", "*", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("gridcell").first().waitFor({ state: "attached" });
  assert.deepEqual([await page.getByRole("row").count(), await page.getByRole("gridcell").count()], [2, 6]);
});

function boxHolds(page, text) {
  return page.waitForFunction((text) => [...document.querySelectorAll("input")].some((box) => box.value === text), text);
}
