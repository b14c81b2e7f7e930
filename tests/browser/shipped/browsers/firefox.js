// Firefox, with real touches over WebDriver BiDi.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";

import { findProgram } from "../../support/chromium.js";
import { printed, Processes } from "./processes.js";

const FIREFOX = findProgram("firefox-esr", "firefox");
/** Firefox then gives a site this much, where it would give it gigabytes. */
const QUOTA_KILOBYTES = 20 * 1024;

export const NAME = "Firefox";
export const PROGRAMS = { Firefox: FIREFOX };

export async function start(t) {
  const processes = new Processes(t);
  const quota = `user_pref("dom.quotaManager.temporaryStorage.fixedLimit", ${QUOTA_KILOBYTES});`;
  writeFileSync(join(processes.home, "user.js"), quota);
  const args = ["--headless", "--no-remote", "--profile", processes.home, "--remote-debugging-port=0"];
  const address = await printed(processes.start(FIREFOX, args).stderr, /ws:\/\/\S+/);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");

  const errors = [];
  socket.on("message", (text) => {
    const { method, params } = JSON.parse(text);
    if (method === "log.entryAdded" && params.level === "error") errors.push(params.text);
  });
  let lastId = 0;
  async function ask(method, params) {
    const id = ++lastId;
    const messages = on(socket, "message");
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [text] of messages) {
      const answer = JSON.parse(text);
      if (answer.id !== id) continue;
      assert.equal(answer.type, "success", `${method}: ${answer.message}`);
      return answer.result;
    }
  }

  await ask("session.new", { capabilities: {} });
  await ask("session.subscribe", { events: ["log.entryAdded"] });
  return {
    errors,
    newPage: () => newPage(ask),
    fillStorage: (tab) => tab.addBallast(),
  };
}

async function newPage(ask) {
  const { context } = await ask("browsingContext.create", { type: "window" });
  await ask("browsingContext.setViewport", { context, viewport: { width: 390, height: 844 } });
  return {
    goto: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(action, argument) {
      const expression = `(async () => JSON.stringify([await (${action})(${JSON.stringify(argument)})]))()`;
      const outcome = await ask("script.evaluate", { expression, target: { context }, awaitPromise: true });
      assert.equal(outcome.type, "success", outcome.exceptionDetails?.text);
      return JSON.parse(outcome.result.value)[0];
    },
    tapAt(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
      return ask("input.performActions", { context, actions: [finger] });
    },
    screenshot: async () => Buffer.from((await ask("browsingContext.captureScreenshot", { context })).data, "base64"),
  };
}
