// This module keeps the screen clear of a phone's keyboard. Safari ignores `interactive-widget`, and
// lays its keyboard over the page. Only the visual viewport shows how much is left.

import { isTextBox } from "./text-boxes.js";

/** A viewport that is enlarged by more than this has been pinched, and is small for that reason. */
const MOST_SCALE = 1.01;

export function keepClearOfKeyboard() {
  const viewport = window.visualViewport;
  viewport?.addEventListener("scroll", () => fitInto(viewport));
  viewport?.addEventListener("resize", () => {
    fitInto(viewport);
    if (isTextBox(document.activeElement)) document.activeElement.scrollIntoView({ block: "nearest" });
  });
}

/** @param {VisualViewport} viewport */
function fitInto({ offsetTop, height, scale }) {
  const html = document.documentElement;
  const isPinched = scale > MOST_SCALE;
  const above = isPinched ? 0 : offsetTop;
  const below = isPinched ? 0 : html.clientHeight - offsetTop - height;
  html.style.setProperty("--hidden-above", `${above}px`);
  html.style.setProperty("--hidden-below", `${below}px`);
}
