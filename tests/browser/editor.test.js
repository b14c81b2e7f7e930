// The levels editor, by keyboard.

import assert from "node:assert/strict";
import { DESKTOP, browserTest, openPage } from "./support/program.js";

async function atMenu(t) {
  const page = await openPage(t, { device: DESKTOP });
  await page.getByRole("button", { name: "More", exact: true }).waitFor();
  return { page, box: page.getByRole("textbox", { name: "levels.ron" }) };
}

async function inEditor(t) {
  const { page, box } = await atMenu(t);
  await page.keyboard.press("F3");
  await box.waitFor();
  return { page, box };
}

const endsWith = (page, text) =>
  page.waitForFunction((text) => document.querySelector("textarea")?.value.endsWith(text), text);

browserTest("the caret is at the end of the list as the editor opens", async (t) => {
  const { page, box } = await inEditor(t);
  assert.ok(await box.evaluate((box) => box === document.activeElement));
  await page.keyboard.type('(name: "Q');
  await endsWith(page, '\n(name: "Q]\n');
});

browserTest("keys that are pressed before the editor has come are typed into it, in order", async (t) => {
  const { page } = await atMenu(t);
  // All of these are sent in one task, so no frame can come between them.
  await page.evaluate((keys) => {
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }, ["F3", ...'(name: "Qx', "Backspace"]);
  await page.getByRole("textbox", { name: "levels.ron" }).waitFor();
  await page.keyboard.type("uiet");
  await endsWith(page, '\n(name: "Quiet]\n');
});

browserTest("Tab indents, Shift+Tab takes an indent away, and F6 goes to the buttons", async (t) => {
  const { page, box } = await inEditor(t);
  await box.fill("[\nBuiltIn,\n");
  for (const key of ["Tab", "Space", "]"]) await page.keyboard.press(key);
  assert.equal(await box.inputValue(), "[\nBuiltIn,\n     ]");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await box.inputValue(), "[\nBuiltIn,\n ]");

  await box.selectText();
  await page.keyboard.press("Tab");
  assert.equal(await box.inputValue(), "    [\n    BuiltIn,\n     ]");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await box.inputValue(), "[\nBuiltIn,\n ]");

  await page.keyboard.press("F6");
  assert.equal(await page.locator(".controls button:focus").count(), 1);
});
