// Playing with fingers, on a phone.

import assert from "node:assert/strict";
import { cell, middleOf, middles, played, shows, spacedMines } from "./support/board.js";
import { PHONE, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const SMALL = ["*.*..", ".....", ".....", "....."];

async function onPhone(t, options) {
  const page = await openPage(t, options);
  return { page, screen: await Touchscreen.of(page) };
}

/** Moves are answered in order, so once this one has been, no earlier one is still on its way. */
async function assertNothingWasPlayed(page) {
  await cell(page, 1, 1).dispatchEvent("click");
  await shows(page, 1, 1, "1");
  assert.equal((await played(page)).length, 1);
}

browserTest("a game is won by taps", async (t) => {
  const { page, screen } = await onPhone(t, { board: SMALL });
  await screen.tap(await middleOf(page, 5, 4));
  await shows(page, 2, 2, "2");
  await screen.tap(await middleOf(page, 2, 1));
  await page.getByText(/You won/).first().waitFor();
});

browserTest("a game is lost by a tap", async (t) => {
  const { page, screen } = await onPhone(t, { board: SMALL });
  await screen.tap(await middleOf(page, 5, 4));
  await shows(page, 2, 2, "2");
  await screen.tap(await middleOf(page, 3, 1));
  await page.getByText(/You lost/).first().waitFor();
});

browserTest("a hold flags, and another takes the flag away", async (t) => {
  const { page, screen } = await onPhone(t, { board: SMALL });
  await screen.tap(await middleOf(page, 5, 4));
  await shows(page, 2, 2, "2");
  await screen.hold(await middleOf(page, 1, 1));
  await shows(page, 1, 1, "Flag");
  await screen.hold(await middleOf(page, 1, 1));
  await shows(page, 1, 1, "Covered");
});

browserTest("a hold shows and buzzes while the finger is down, and flags as it lifts", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(9, 9) });
  await screen.tap(await middleOf(page, 1, 1));
  await shows(page, 1, 1, "1");
  const finger = await middleOf(page, 5, 5);
  await page.evaluate(() => (navigator.vibrate = () => (window.hasBuzzed = true)));

  await screen.perform([["touchStart", [finger]]]);
  await page.locator(".board-hold-ready").waitFor({ state: "attached" });
  const ring = await page.locator(".board-hold").evaluate((ring) => ring.getBoundingClientRect().toJSON());
  assert.ok(Math.hypot(ring.x - finger.x, ring.y - finger.y) < 2);
  assert.ok(await page.evaluate(() => window.hasBuzzed));
  assert.equal((await played(page)).length, 1);

  await screen.perform([["touchEnd", [], 300]]);
  await shows(page, 5, 5, "Flag");
});

browserTest("a finger that rests with a tremor holds", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(9, 9) });
  const { x, y } = await middleOf(page, 5, 5);
  await screen.follow(Array.from({ length: 30 }, (_, step) => ({ x: x + 3 * Math.sin(step), y: y + 3 * Math.cos(2 * step) })), 16);
  await shows(page, 5, 5, "Flag");
});

browserTest("slow drags, and small, late or straddling pinches, play nothing", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(9, 9) });
  const [upper, lower] = [await middleOf(page, 5, 3), await middleOf(page, 5, 7)];
  const pixelByPixel = (length) => Array.from({ length }, (_, step) => ({ x: upper.x + step, y: upper.y }));
  await screen.follow(pixelByPixel(9), 1000 / 30);
  await screen.follow(pixelByPixel(20), 1000 / 10);
  await screen.pinchFrom(upper, lower, 0, 4);
  await screen.pinchFrom(upper, lower, 380, 4);
  await screen.pinchFrom(upper, lower, 380, 60);

  const room = await page.getByRole("application").boundingBox();
  const offBoard = { x: lower.x, y: room.y + room.height + 6 };
  await screen.pinchFrom(lower, offBoard, 0, 4);
  await screen.pinchFrom(lower, offBoard, 380, 40);
  await screen.pinchFrom(offBoard, upper, 0, 4);
  await assertNothingWasPlayed(page);
});

browserTest("half of a pinch does not press the button that it rests on", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(9, 9) });
  const more = page.getByRole("button", { name: "More" });
  const { x, y, width, height } = await more.boundingBox();
  await screen.pinchFrom({ x: x + width / 2, y: y + height / 2 }, await middleOf(page, 5, 5), 0, 30);
  // Chromium makes no click of that finger, but another browser may.
  await more.dispatchEvent("click", { detail: 1 });
  await assertNothingWasPlayed(page);
  await more.tap();
  await page.getByRole("dialog").waitFor();
});

browserTest("a tap on the minimap goes there, and plays nothing", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(30, 15), settings: "(cell_size: 60)" });
  const middle = await middleOf(page, 15, 8);
  // No timer with a delay ever fires, so the minimap stays however slow this machine is.
  await page.evaluate(() => {
    const start = window.setTimeout.bind(window);
    window.setTimeout = (work, ms, ...rest) => (ms ? 0 : start(work, 0, ...rest));
  });
  await screen.drag(middle, 0, -40);
  await page.locator(".board-awake").waitFor();
  const map = await page.locator(".board-map").boundingBox();
  await screen.tap({ x: map.x + 2, y: map.y + 2 });

  const [corner, room] = [await middleOf(page, 1, 1), await page.getByRole("application").boundingBox()];
  assert.ok(Math.hypot(corner.x - 30 - room.x, corner.y - 30 - room.y) < 2);
  await assertNothingWasPlayed(page);
});

browserTest("200 instant taps are all seen, half of them by overlapping thumbs", async (t) => {
  const board = spacedMines(15, 18);
  const { page, screen } = await onPhone(t, { board });
  await screen.tap(await middleOf(page, 1, 1));
  await shows(page, 1, 1, "1");
  const safe = (await middles(page)).filter((_, index) => board.join("")[index] === ".").slice(1);

  await screen.tapAll(safe.slice(0, 200));
  await screen.hold(await middleOf(page, 2, 2));
  await shows(page, 2, 2, "Flag");
  assert.equal((await played(page)).length, 1 + 200 + 1);
});

browserTest("200 drags and pinches open and flag nothing", async (t) => {
  // With fewer pixels, the board is sooner drawn again after each pinch.
  const device = { ...PHONE, deviceScaleFactor: 1 };
  const { page, screen } = await onPhone(t, { device, board: spacedMines(30, 15) });
  await screen.dragAndPinch(await middleOf(page, 15, 8), 200);
  await assertNothingWasPlayed(page);
});

browserTest("a cancelled touch, and two fingers that rest, play nothing", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(9, 9) });
  const [one, other] = [await middleOf(page, 3, 3), await middleOf(page, 7, 7)];
  for (const ms of [0, 1500]) await screen.perform([["touchStart", [one]], ["touchCancel", [], ms]]);
  await screen.perform([["touchStart", [{ ...one, id: 0 }, { ...other, id: 1 }]], ["touchEnd", [], 1500]]);
  await assertNothingWasPlayed(page);
});

browserTest("Beginner fits a narrow phone", async (t) => {
  const device = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const page = await openPage(t, { device, board: spacedMines(9, 9) });
  const [first, last] = [await middleOf(page, 1, 1), await middleOf(page, 9, 9)];
  const room = await page.getByRole("application").boundingBox();
  const half = (last.x - first.x) / 16;
  assert.ok(half >= 14, `cells are ${2 * half} wide`);
  assert.ok(first.x - half >= room.x - 1 && last.x + half <= room.x + room.width + 1);
  assert.ok(first.y - half >= room.y - 1 && last.y + half <= room.y + room.height + 1);
});

browserTest("a wide board is turned, and follows a pinch and a drag", async (t) => {
  const { page, screen } = await onPhone(t, { board: spacedMines(30, 15) });
  const [start, next] = [await middleOf(page, 15, 7), await middleOf(page, 16, 7)];
  assert.equal(next.x, start.x);
  const near = (one, other) => assert.ok(Math.abs(one - other) < 3, `${one} is not near ${other}`);

  await screen.pinch(start, 80, 160);
  const zoomed = await middleOf(page, 15, 7);
  near(zoomed.x, start.x);
  near(zoomed.y, start.y);
  near((await middleOf(page, 16, 7)).y - zoomed.y, 2 * (next.y - start.y));

  await screen.drag(zoomed, 40, -70);
  const dragged = await middleOf(page, 15, 7);
  near(dragged.x, zoomed.x + 40);
  near(dragged.y, zoomed.y - 70);
  await screen.tap(dragged);
  await shows(page, 15, 7, "1");

  await page.keyboard.press("0");
  const step = async () => (await middleOf(page, 16, 7)).y - (await middleOf(page, 15, 7)).y;
  for (let tries = 0; tries < 100 && (await step()) > 1.5 * (next.y - start.y); tries++);
  near(await step(), next.y - start.y);
});

for (const level of ["Heart", "Honeycomb", "Doughnut"]) {
  browserTest(`on ${level}, a cell is where a screen reader says that it is`, async (t) => {
    const page = await openPage(t, { args: ["--level", level] });
    const screen = await Touchscreen.of(page);
    for (const [column, row] of [[12, 1], [5, 2], [9, 12]]) {
      await screen.hold(await middleOf(page, column, row));
      await shows(page, column, row, "Flag");
    }
  });
}

browserTest("a replay follows a finger along its timeline", async (t) => {
  const { page, screen } = await onPhone(t, { board: SMALL });
  await screen.tap(await middleOf(page, 5, 4));
  await shows(page, 2, 2, "2");
  await screen.tap(await middleOf(page, 2, 1));
  await page.getByText(/You won/).first().waitFor();
  await page.getByRole("button", { name: "More" }).tap();
  await page.getByRole("button", { name: "Watch the replay" }).tap();
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await shows(page, 2, 1, "2");
  await screen.drag({ x: x + width - 8, y: y + height / 2 }, -width + 16, 0);
  await shows(page, 2, 1, "Covered");
});
