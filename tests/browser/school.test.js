// The first lesson, with fingers, on a phone.

import { middleOf, shows } from "./support/board.js";
import { browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

browserTest("a first run's lesson opens, flags and chords by touch", async (t) => {
  const page = await openPage(t);
  const screen = await Touchscreen.of(page);
  const says = (text) => page.locator(".message", { hasText: text }).waitFor();
  const press = (name) => page.getByRole("button", { name }).tap();

  await says("Tap Learn for a two-minute lesson");
  await press("Learn");
  await says("A number counts");
  await screen.hold(await middleOf(page, 2, 1));
  await says("No, that cell is safe");
  await screen.tap(await middleOf(page, 2, 1));
  await says("It was safe");

  await press("Next");
  await says("Hold a cell to flag it");
  await screen.hold(await middleOf(page, 3, 3));
  await shows(page, 3, 3, "Flag");

  await press("Next");
  await says("Tap the number");
  await screen.tap(await middleOf(page, 3, 3));
  await says("One move opened four cells");
});
