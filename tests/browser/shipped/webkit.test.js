// The offline app in WebKitGTK, over WebDriver. Its driver has no touches, so a mouse plays.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

import { APP, findProgram, reasonToSkip } from "../offline/game.js";
import { serve } from "../offline/site.js";
import { until, winAndReturn } from "./play.js";
import { printed, Processes } from "./processes.js";

const [DRIVER, XVFB] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];

/** The driver cannot choose one and say which. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit(t) {
  const processes = new Processes(t);
  const xvfb = processes.start(XVFB, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]);
  const [display, port] = [await printed(xvfb.stdout, /\d+/), await freePort()];
  processes.start(DRIVER, ["--host=127.0.0.1", `--port=${port}`], { DISPLAY: `:${display}` });

  /** It is a POST if there is a body. */
  async function ask(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  await until("the driver", () => ask("status").catch(() => false));
  const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  await ask(`${session}/window/rect`, { width: 450, height: 900 });
  return {
    open: (url) => ask(`${session}/url`, { url }),
    evaluate: (source) => ask(`${session}/execute/sync`, { script: `return ${source};`, args: [] }),
    tap(x, y) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      const mouse = { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions };
      return ask(`${session}/actions`, { actions: [mouse] });
    },
    screenshot: () => ask(`${session}/screenshot`),
  };
}

const skip = reasonToSkip({ WebKitWebDriver: DRIVER, Xvfb: XVFB });

test("a game is won in WebKit, which then needs no network", { skip, timeout: 300_000 }, async (t) => {
  await winAndReturn(await startWebKit(t), "webkit", await serve(t, APP));
});
