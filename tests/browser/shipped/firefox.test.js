// The offline app in Firefox, with real touches over WebDriver BiDi.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { test } from "node:test";
import WebSocket from "ws";

import { APP, findProgram, reasonToSkip } from "../offline/game.js";
import { serve } from "../offline/site.js";
import { winAndReturn } from "./play.js";
import { printed, Processes } from "./processes.js";

const FIREFOX = findProgram("firefox-esr", "firefox");

async function startFirefox(t) {
  const processes = new Processes(t);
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
  const { context } = await ask("browsingContext.create", { type: "tab" });
  await ask("browsingContext.setViewport", { context, viewport: { width: 390, height: 844 } });
  return {
    errors,
    open: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(source) {
      const expression = `JSON.stringify(${source})`;
      const outcome = await ask("script.evaluate", { expression, target: { context }, awaitPromise: false });
      assert.equal(outcome.type, "success", outcome.exceptionDetails?.text);
      return JSON.parse(outcome.result.value);
    },
    tap(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
      return ask("input.performActions", { context, actions: [finger] });
    },
    screenshot: async () => (await ask("browsingContext.captureScreenshot", { context })).data,
  };
}

const skip = reasonToSkip({ Firefox: FIREFOX });

test("a game is won in Firefox, which then needs no network", { skip, timeout: 300_000 }, async (t) => {
  const firefox = await startFirefox(t);
  await winAndReturn(firefox, "firefox", await serve(t, APP));
  assert.deepEqual(firefox.errors, []);
});
