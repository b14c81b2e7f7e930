// Two tabs of the app, of which only the later may write.

import assert from "node:assert/strict";

import { CODE, placesOf } from "../offline/game.js";
import { begin, resumeAndWin, win } from "../offline/moves.js";
import { describeInEachBrowser, test } from "./browsers/index.js";

const UNFLAGGED_MINE = placesOf("*")[5];

describeInEachBrowser("two tabs", (setUp) => {
  test("the later has the game, until the other asks for it", async (t) => {
    const { site, open } = await setUp(t);
    const first = await open(`${site.url}#${CODE}`);
    await begin(first);

    const second = await open(site.url);
    await first.notices("other-tab");
    await first.send({ type: "tap", place: UNFLAGGED_MINE });
    await second.says("Continue");

    await first.press("play-here");
    await second.notices("other-tab");
    await first.notices("other-tab", "hidden");
    await resumeAndWin(first);
    await first.storesFile("/games/");
  });

  test("one that never heard of the later cannot write over its moves", async (t) => {
    const { site, open } = await setUp(t);
    const first = await open(`${site.url}#${CODE}`);
    await begin(first);
    await first.setFaults({ tellsNoOtherTab: true });

    const second = await open(site.url);
    await resumeAndWin(second);
    await second.storesFile("/games/");
    const games = async () => Object.entries(await second.stored()).filter(([path]) => path.endsWith(".game"));
    const before = await games();

    // The first tab may have lost the focus, and then a key resumes its game.
    await first.send({ type: "focus", focused: true });
    if ((await first.frame()).view.board.cover !== null) await first.key("p");
    await first.send({ type: "hold", place: UNFLAGGED_MINE });
    await first.notices("other-tab");
    assert.deepEqual(await games(), before);
  });

  test("a page that was left in mid-game holds no other up, and plays again after Back", async (t) => {
    const { site, open } = await setUp(t);
    const first = await open(`${site.url}#${CODE}`);
    await begin(first);
    await first.storesFile("/playing/", /f23\n/);
    // The app writes as it is hidden, so the page is left in the middle of a write.
    await first.page.evaluate(() => {
      addEventListener("pagehide", () => delete window.frame);
      window.worker.postMessage({ type: "message", json: '{"type":"focus","focused":false}', sentMs: Date.now() });
    });
    await first.page.goto("about:blank");

    const second = await open(site.url);
    await second.says("Continue");
    await second.notices("not-saving", "hidden");

    await first.page.evaluate(() => void setTimeout(() => history.back()));
    await second.notices("other-tab");
    await resumeAndWin(first);
    await first.storesFile("/games/");
  });

  test("a game that the earlier had been unable to save is not lost", async (t) => {
    const { site, open } = await setUp(t);
    const first = await open(`${site.url}#${CODE}`);
    await first.setFaults({ writeError: "UnknownError" });
    await win(first);
    await first.notices("not-saving");
    await first.backToMenu();
    await first.click("Records");
    await first.says("1 game");

    const second = await open(site.url);
    await first.setFaults({});
    await first.notices("other-tab");
    await second.storesFile("/games/");
    await second.load(site.url);
    await second.click("Records");
    await second.says("1 game");
  });
});
