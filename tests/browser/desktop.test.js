// Playing with a mouse and a keyboard.

import assert from "node:assert/strict";
import { announces, cell, middleOf, played, settled, shows, spacedMines } from "./support/board.js";
import { DESKTOP, browserTest, openPage } from "./support/program.js";

async function pointAt(page, column, row) {
  const { x, y } = await middleOf(page, column, row);
  await page.mouse.move(x, y);
}

async function click(page, column, row, button = "left") {
  await pointAt(page, column, row);
  await page.mouse.down({ button });
  await page.mouse.up({ button });
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

for (const buttons of [["left", "right"], ["right", "left"], ["middle"]]) {
  browserTest(`a chord by ${buttons.join(" and ")} opens a number's neighbours`, async (t) => {
    const page = await openPage(t, { device: DESKTOP, board: spacedMines(9, 9) });
    await click(page, 3, 3);
    await shows(page, 3, 3, "1");
    await click(page, 2, 2, "right");
    await shows(page, 2, 2, "Flag");

    await pointAt(page, 3, 3);
    for (const button of buttons) await page.mouse.down({ button });
    for (const button of buttons) await page.mouse.up({ button });
    await shows(page, 4, 4, "1");
    assert.equal((await played(page)).length, 9);
  });
}

browserTest("a button that comes up off the board opens nothing", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(9, 9) });
  await pointAt(page, 3, 3);
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await click(page, 1, 1);
  await shows(page, 1, 1, "1");
  assert.equal((await played(page)).length, 1);
});

browserTest("a click with Ctrl flags once, even if Ctrl comes up first", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(9, 9) });
  await pointAt(page, 2, 2);
  await page.keyboard.down("Control");
  await page.mouse.down();
  // A Mac asks for its menu as well.
  await cell(page, 2, 2).dispatchEvent("contextmenu", { ctrlKey: true });
  await page.keyboard.up("Control");
  await page.mouse.up();
  await click(page, 1, 1);
  await shows(page, 1, 1, "1");
  assert.deepEqual(await played(page), ["1, column 1, row 1", "Flag, column 2, row 2"]);
});

browserTest("the board and its rulers are drawn again each time the graphics process dies", async (t) => {
  const settings = "(rulers: true)";
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(9, 9), settings });
  await settled(page);
  const picture = () => page.getByRole("application").screenshot();
  const before = await picture();
  const browser = await page.context().browser().newBrowserCDPSession();
  for (let crash = 0; crash < 2; crash++) {
    const patch = await page.locator(".board-patch").first().elementHandle();
    await browser.send("Browser.crashGpuProcess");
    await patch.waitForElementState("hidden");
    let isAsBefore = false;
    for (let tries = 0; tries < 20 && !isAsBefore; tries++) isAsBefore = before.equals(await picture());
    assert.ok(isAsBefore);
  }
});

browserTest("the wheel pans, and with Ctrl zooms to a size that is remembered", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(30, 30), settings: "(cell_size: 40)" });
  const before = await middleOf(page, 15, 15);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, 80);
  assert.equal((await middleOf(page, 15, 15)).y, before.y - 80);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await click(page, 15, 16);
  await shows(page, 15, 16, "1");
  await page.reload();
  await settled(page);
  assert.equal((await cell(page, 1, 1).boundingBox()).width, 50);
});

browserTest("a game is won by keyboard, and the cursor's cell is announced", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: ["*.*..", ".....", ".....", "....."] });
  await settled(page);
  await press(page, "Shift+ArrowDown", "Shift+ArrowRight", "Space");
  await shows(page, 2, 2, "2");
  await press(page, "Shift+ArrowUp", "Shift+ArrowLeft", "f");
  await announces(page, "Flag, column 1, row 1");
  await press(page, "ArrowRight", "Enter");
  await page.getByText(/You won/).first().waitFor();
});

browserTest("on a turned board, the cursor goes the way that an arrow points", async (t) => {
  const page = await openPage(t, { board: spacedMines(30, 15) });
  await settled(page);
  await press(page, "Home", "PageUp", "ArrowDown", "ArrowDown", "Space");
  await shows(page, 3, 1, "1");
  const [first, opened] = [await middleOf(page, 1, 1), await middleOf(page, 3, 1)];
  assert.ok(opened.x === first.x && opened.y > first.y);
});

browserTest("the far corner of a huge board is fetched when the cursor goes there", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(240, 240) });
  await page.locator(".board-patch").first().waitFor();
  await press(page, "End", "PageDown", "Space");
  await announces(page, "1, column 240, row 240");
});

browserTest("a click on the minimap goes there, and plays nothing", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(30, 30), settings: "(cell_size: 60)" });
  await pointAt(page, 15, 15);
  const map = page.locator(".board-map");
  await page.mouse.wheel(0, 10);
  await page.locator(".board-awake").hover();
  await map.click({ position: { x: 2, y: 2 } });
  await click(page, 1, 1);
  await shows(page, 1, 1, "1");
  assert.equal((await played(page)).length, 1);
});
