// WebKitGTK, over WebDriver. Its driver has no touches, so a mouse plays.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";

import { until } from "../../offline/until.js";
import { findProgram } from "../../support/chromium.js";
import { printed, Processes } from "./processes.js";

const [DRIVER, XVFB] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];

export const NAME = "WebKit";
export const PROGRAMS = { WebKitWebDriver: DRIVER, Xvfb: XVFB };

/** Whether an error is how the driver reports that the page's process has died. */
export function isCrash(error) {
  const signs = /Could not parse script result|page crash/;
  return signs.test(error.message) || signs.test(error.cause?.message ?? "");
}

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function start(t) {
  const processes = new Processes(t);
  const xvfb = processes.start(XVFB, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]);
  const [display, port] = [await printed(xvfb.stdout, /\d+/), await freePort()];
  // Xvfb has no graphics card, and WebKitGTK's page process crashes now and then while it draws on a pretended one.
  const environment = { DISPLAY: `:${display}`, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  processes.start(DRIVER, ["--host=127.0.0.1", `--port=${port}`], environment);

  /** The request is a POST if there is a body. */
  async function ask(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  await until("the driver", () => ask("status").catch(() => false));
  const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  return {
    errors: [],
    newPage: () => newPage((path, body) => ask(`${session}/${path}`, body)),
    // The driver cannot lower the quota, which is a share of the disk, so the probe stands in for it.
    async fillStorage(tab) {
      await tab.setFaults({ writeError: "QuotaExceededError" });
      return () => tab.setFaults({});
    },
  };
}

async function newPage(askSession) {
  const { handle } = await askSession("window/new", { type: "window" });
  /** The driver talks to one window at a time. */
  async function ask(path, body) {
    await askSession("window", { handle });
    return askSession(path, body);
  }

  await ask("window/rect", { width: 450, height: 900 });
  return {
    goto: (url) => ask("url", { url }),
    async evaluate(action, argument) {
      const script = `return (async () => JSON.stringify([await (${action})(${JSON.stringify(argument)})]))();`;
      return JSON.parse(await ask("execute/sync", { script, args: [] }))[0];
    },
    tapAt(x, y) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      const mouse = { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions };
      return ask("actions", { actions: [mouse] });
    },
    screenshot: async () => Buffer.from(await ask("screenshot"), "base64"),
  };
}
