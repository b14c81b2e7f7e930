// What is typed into the levels editor is never lost by a slip.

import assert from "node:assert/strict";
import { DESKTOP, browserTest, openPage } from "./support/program.js";

const DRAFT = '[BuiltIn, (name: "Tea", width: 6, height: 6, mines: 5)]';

const button = (page, name) => page.getByRole("button", { name });
const box = (page) => page.getByRole("textbox", { name: "levels.ron" });

browserTest("a draft outlasts a reload, and is discarded only after a question", async (t) => {
  const page = await openPage(t, { device: DESKTOP });
  await button(page, /^More/).first().waitFor();
  await page.keyboard.press("F3");
  await box(page).fill(DRAFT);
  await button(page, "Discard changes").waitFor();

  await page.reload();
  await button(page, "Discard changes").click();
  await button(page, "No, keep editing").waitFor();
  await page.keyboard.press("Enter");
  await button(page, "No, keep editing").waitFor({ state: "detached" });
  assert.equal(await box(page).inputValue(), DRAFT);

  await button(page, "Discard changes").click();
  await button(page, "Yes, discard them").click();
  await page.waitForFunction(() => document.querySelector("textarea")?.value.includes("Your own levels"));
});
