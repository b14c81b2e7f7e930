// Whatever a sentence points at is on a phone's screen, and the player's zoom and place are kept.

import assert from "node:assert/strict";

import { cellSize, middles, settled, spacedMines } from "./support/board.js";
import { marksOutOfSight, watchViews } from "./support/frames.js";
import { PHONE, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });

/** Each of these boards has a hint whose cells lie further apart than the screen shows. */
const GAMES = [
  { name: "a small phone", device: phone(320, 568), level: "Evil", seed: 19 },
  { name: "a small phone", device: phone(320, 568), level: "Hard", seed: 17 },
  { name: "a tall phone", device: phone(390, 844), level: "Evil", seed: 8 },
  { name: "a phone on its side", device: phone(844, 390), level: "Evil", seed: 12 },
  { name: "a phone with large text", device: phone(360, 740), level: "Evil", seed: 4, textSize: "200%" },
];

/**
 * This runs in the page, and clicks cells as a screen reader does. It makes every move that single
 * numbers show, where a tap flags a covered cell and chords a number.
 */
async function playSingleNumbers(columns) {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const face = (cell) => cell.ariaLabel.split(",")[0];
  const around = (index) =>
    [-1, 0, 1]
      .filter((across) => (index % columns) + across >= 0 && (index % columns) + across < columns)
      .flatMap((across) => [-columns, 0, columns].map((down) => cells[index + across + down]))
      .filter(Boolean);
  for (;;) {
    const taken = new Set();
    for (const [index, cell] of cells.entries()) {
      if (!Number(face(cell))) continue;
      const covered = around(index).filter((next) => face(next) === "Covered");
      const need = Number(face(cell)) - around(index).filter((next) => face(next) === "Flag").length;
      const fresh = covered.filter((next) => !taken.has(next));
      if (fresh.length === 0 || (need > 0 && need < covered.length)) continue;
      for (const target of need === 0 ? [cell] : fresh) target.click();
      for (const next of fresh) taken.add(next);
    }
    if (taken.size === 0) return;
    while ([...taken].some((cell) => face(cell) === "Covered")) await new Promise((done) => setTimeout(done, 2));
  }
}

for (const { name, device, level, seed, textSize = "100%" } of GAMES) {
  browserTest(`the cells of each hint, of a loss and of its review are in sight on ${name}, at ${level}`, async (t) => {
    const args = ["--level", level, "--seed", String(seed)];
    const page = await openPage(t, { device, args, settings: "(tap_flags: true, motion: false)" });
    const views = await watchViews(page);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
    const said = ({ message }) => message[0]?.text;
    const shows = ({ board }, symbol) => board.faces.some((face) => face.symbol === symbol);
    const isAnswered = (view) => shows(view, "safe") || shows(view, "danger");
    const press = async (key, isDone) => {
      await page.keyboard.press(key);
      return views.until(isDone);
    };
    const check = async (view) => assert.deepEqual(await marksOutOfSight(page, view.board ?? view.exhibit), [], said(view));

    let view = await press("Space", (next) => shows(next, "number"));
    const usual = await cellSize(page);
    let [hasShrunk, hasLost] = [false, false];
    for (;;) {
      await settled(page);
      await page.evaluate(playSingleNumbers, view.board.columns);
      view = views.latest;
      if (view.board.mood === "won") break;
      while (!isAnswered(view)) {
        const before = said(view);
        view = await press("e", (next) => next.message[0]?.tone === "plain" && said(next) !== before);
        await check(view);
      }
      const isShrunk = (await cellSize(page)) < usual;
      hasShrunk ||= isShrunk;
      const isMine = shows(view, "danger");
      const { follow, counter } = view.board;
      if (isMine && (isShrunk || !hasLost)) {
        hasLost = true;
        await check(await press("Space", (next) => next.board.mood === "lost" && next.board.hintFrame));
        await check(await press("w", (next) => next.exhibit?.hintFrame));
        const [time, rows] = await Promise.all([".headline", ".content"].map((part) => page.locator(part).boundingBox()));
        assert.ok(time.y + time.height <= rows.y + 1, "the time scrolls with the rows");
        await press("Escape", (next) => next.board);
        await press("u", (next) => next.board.mood === "calm");
        assert.deepEqual(views.latest.board.follow, follow);
      }
      view = await press(isMine ? "f" : "Space", ({ board }) => (isMine ? board.counter < counter : !board.hintFrame));
      if (isShrunk && view.board.mood !== "won") assert.equal(await cellSize(page), usual);
      // The wide hint comes near the end, and the rest would show nothing new.
      if (isShrunk) break;
    }
    assert.ok(hasShrunk && hasLost, `shrunk: ${hasShrunk}, lost: ${hasLost}`);
  });
}

browserTest("the zoom and the place are kept after Help, and on turning the phone", async (t) => {
  const page = await openPage(t, { board: spacedMines(45, 30) });
  const screen = await Touchscreen.of(page);
  const sight = async () => {
    const points = await middles(page);
    const { x, y, width, height } = await page.locator(".board-stage").boundingBox();
    const away = points.map((point) => Math.hypot(point.x - x - width / 2, point.y - y - height / 2));
    const index = away.indexOf(Math.min(...away));
    return { size: await cellSize(page), column: index % 45, row: Math.floor(index / 45) };
  };
  const fitted = await sight();
  await screen.pinch({ x: 70, y: 250 }, 44, 110);
  const zoomed = await sight();
  assert.ok(zoomed.size > fitted.size && zoomed.column < fitted.column - 1, JSON.stringify({ fitted, zoomed }));

  await page.keyboard.press("?");
  await page.locator("[data-arrangement=article]").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".game").waitFor();
  assert.deepEqual(await sight(), zoomed);
  await page.setViewportSize({ width: 844, height: 390 });
  assert.deepEqual(await sight(), zoomed);
});

browserTest("a board that fits a small phone as it is does not turn", async (t) => {
  const page = await openPage(t, { device: phone(320, 568), board: spacedMines(11, 8) });
  const [first, second] = await middles(page);
  assert.equal(first.y, second.y);
  assert.equal(await page.locator(".board-scrolls").count(), 0);
});
