// This module decides which keys go to the application, and which are left to the browser.

/** @import { Message } from "../protocol.js" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right" };
const SAME_NAME = /^(Enter|Backspace|Delete|Home|End|PageUp|PageDown|F[1-47-9])$/;
const FROM_A_TEXT_BOX = ["Enter", "Esc", "Up", "Down"];
const INPUT_METHOD_KEY_CODE = 229;

/** @type {Record<string, string>} */
const PUNCTUATION = {
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/**
 * Returns the message for a key, or `null` if the key is left to the browser.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} board
 * @returns {Extract<Message, { type: "key" }> | null}
 */
export function keyMessage(event, board) {
  const key = nameOf(event);
  if (key === null || isShortcut(event) || isComposing(event)) return null;

  const target = event.target instanceof Element ? event.target : document.body;
  if (target.matches("textarea") && key !== "Esc") return null;
  if (target.matches("[data-box]") && !FROM_A_TEXT_BOX.includes(key)) return null;
  if (key.endsWith("Tab") && !board.contains(target)) return null;
  // A button that was reached by Tab is not the row that the application would act on.
  // The browser would click it again for each repeat, so those go to the application, which ignores them.
  const clicks = (key === "Enter" || key === "Space") && target.matches("a, button:not([data-current])");
  if (clicks && !event.repeat) return null;

  if (event.repeat) return { type: "key", key, repeat: true };
  const latin = latinEquivalent(event);
  return latin ? { type: "key", key, latin } : { type: "key", key };
}

/**
 * Returns whether a key belongs to an input method. Safari ends a composition before it sends the Enter that
 * confirmed it, and then only the key code shows whose that key is.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

/** @param {KeyboardEvent} event */
function nameOf({ key, shiftKey }) {
  if (key === " ") return "Space";
  if (key === "Escape") return "Esc";
  if (key === "Tab") return shiftKey ? "BackTab" : "Tab";
  if (key in ARROWS) return shiftKey ? `Shift+${ARROWS[key]}` : ARROWS[key];
  // A form that the browser fills in sends events with no key at all.
  return SAME_NAME.test(key) || [...(key ?? "")].length === 1 ? key : null;
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

/**
 * Returns what the key of a letter of another alphabet would have typed on a Latin keyboard.
 * @param {KeyboardEvent} event
 */
function latinEquivalent({ key, code }) {
  if (!/^\p{L}$/u.test(key) || /\p{Script=Latin}/u.test(key)) return undefined;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code];
}
