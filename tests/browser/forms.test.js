// Forms by keyboard, and what Safari's keyboards do to them. Safari itself cannot be run here, so its
// events are made up from what it is known to send.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, browserTest, openPage } from "./support/program.js";

async function openBy(key, t, device = DESKTOP) {
  const page = await openPage(t, { device });
  await page.getByRole("button", { name: "More", exact: true }).waitFor();
  await page.keyboard.press(key);
  return page;
}

async function inCustom(t) {
  const page = await openBy("c", t);
  await box(page, "Width").waitFor();
  return page;
}

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const panelShows = (page, hasText) => page.locator("aside .fact", { hasText }).waitFor();
const valuesOf = (page) => Promise.all(["Width", "Height", "Hearts", "Name"].map((name) => box(page, name).inputValue()));

/** Each of `keys` that is not the name of a key is typed. */
async function type(page, ...keys) {
  for (const key of keys) await (/^[A-Z]/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
}

browserTest("Tab goes from number to number, and typing replaces each", async (t) => {
  const page = await inCustom(t);
  await type(page, "20", "Tab", "12", "Tab", "40");
  await panelShows(page, "16.7%");
  assert.deepEqual(await valuesOf(page), ["20", "12", "40", ""]);

  await type(page, "Shift+Tab", "Shift+Tab", "30");
  await panelShows(page, "11.1%");
});

browserTest("Tab and Shift+Tab do the same from a box that was clicked", async (t) => {
  const page = await inCustom(t);
  await box(page, "Height").click();
  await type(page, "12", "Shift+Tab", "20");
  await panelShows(page, "4.2%");
  await box(page, "Height").click();
  await type(page, "10", "Tab", "40");
  await panelShows(page, "20.0%");
  assert.deepEqual(await valuesOf(page), ["20", "10", "40", ""]);
});

browserTest("Tab reaches every row of a form, and is not trapped in it", async (t) => {
  const page = await inCustom(t);
  await type(page, ...Array(10).fill("Tab"), "Space");
  await page.getByRole("switch", { name: "Hexagons", checked: true }).waitFor();
  await type(page, "Tab", "Tab", "lunch");
  assert.equal(await box(page, "Name").inputValue(), "lunch");
  await type(page, ...Array(13).fill("Shift+Tab"));
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Back");
});

for (const isClicked of [false, true]) {
  browserTest(`12.5 hearts are refused with the reason, in a box reached by ${isClicked ? "a click" : "Tab"}`, async (t) => {
    const page = await inCustom(t);
    await (isClicked ? box(page, "Hearts").click() : type(page, "Tab", "Tab"));
    await type(page, "12.5", "Enter");
    await page.locator(".message", { hasText: "Hearts needs a whole number." }).waitFor();
    await page.waitForFunction(() => document.querySelector("input[aria-label=Hearts]").value === "12.5");
  });
}

browserTest("the Enter with which Safari confirms Pinyin does not submit the form", async (t) => {
  const page = await inCustom(t);
  await box(page, "Name").fill("午餐");
  const isTaken = (keyCode) =>
    box(page, "Name").evaluate((box, keyCode) => {
      box.dispatchEvent(new CompositionEvent("compositionend", { bubbles: true }));
      return !box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode, bubbles: true, cancelable: true }));
    }, keyCode);

  assert.equal(await isTaken(229), false);
  await box(page, "Name").fill("午餐时间");
  assert.equal(await isTaken(13), true);
  await page.locator(".message", { hasText: "Added 午餐时间" }).waitFor();
});

browserTest("the editor's Save stays above a keyboard that lies over the page", async (t) => {
  const page = await openBy("F3", t, PHONE);
  const save = page.getByRole("button", { name: "Save", exact: true });
  const bottom = () => save.evaluate((button) => button.getBoundingClientRect().bottom);
  const usualBottom = await bottom();
  const showOnly = (sizes) =>
    page.evaluate((sizes) => {
      for (const [name, value] of Object.entries(sizes)) Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, sizes);

  await showOnly({ offsetTop: 60, height: 400, scale: 1 });
  assert.ok((await bottom()) <= 460);
  assert.ok((await page.locator(".bar").boundingBox()).y >= 60);

  // A pinch also shrinks the viewport, and must not squeeze the screen.
  await showOnly({ scale: 2 });
  assert.equal(await bottom(), usualBottom);
});
