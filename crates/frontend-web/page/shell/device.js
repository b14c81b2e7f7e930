// This module tells the application about the device, and applies a frame's look to the whole document.

/** @import { Frame, Message } from "../protocol.js" */

const DARK = "(prefers-color-scheme: dark)";
const TOUCH = "(pointer: coarse)";

/** @param {(message: Message) => void} send */
export function sendDevice(send) {
  const touch = matchMedia(TOUCH).matches;
  document.documentElement.toggleAttribute("data-touch", touch);
  send({ type: "device", dark: matchMedia(DARK).matches, touch });
}

/** @param {(message: Message) => void} send */
export function watchDevice(send) {
  for (const query of [DARK, TOUCH]) matchMedia(query).addEventListener("change", () => sendDevice(send));

  addEventListener("focus", () => send({ type: "focus", focused: true }));
  addEventListener("blur", () => send({ type: "focus", focused: false }));
  document.addEventListener("visibilitychange", () => send({ type: "focus", focused: !document.hidden }));
}

/**
 * Gives the document a frame's colours and language.
 * @param {Frame} frame
 * @param {Frame | null} before
 */
export function applyLook({ look, language }, before) {
  const html = document.documentElement;
  if (html.lang !== language) html.lang = language;
  if (JSON.stringify(look) === JSON.stringify(before?.look)) return;

  for (const [name, colour] of Object.entries(look.colours)) html.style.setProperty(`--${name}`, colour);
  html.style.colorScheme = look.dark ? "dark" : "light";
  html.dataset.theme = look.theme;
  html.toggleAttribute("data-still", look.still);
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", look.colours.background);
  }
}
