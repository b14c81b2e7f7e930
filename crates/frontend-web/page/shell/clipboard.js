// This module handles pasting. A page that comes over plain HTTP, as in a race, has no `navigator.clipboard`.

import { isTextBox } from "./text-boxes.js";

/** @import { Message } from "../protocol.js" */

/** Text with several lines, a link or a command is a board or an invitation, which the application parses. */
const BOARD_OR_INVITATION = /\n|:\/\/|:\d+\/|[-–—]room/;

/**
 * Sends the clipboard's text. If that cannot be read, a text box takes the focus, for the system's own Paste.
 * @param {(message: Message) => void} send
 */
export async function paste(send) {
  try {
    send({ type: "paste", text: await navigator.clipboard.readText() });
  } catch {
    const box = document.querySelector("[data-current] [data-box]") ?? document.querySelector("[data-box]");
    if (isTextBox(box)) box.focus();
  }
}

/** @param {(message: Message) => void} send */
export function listenForPastes(send) {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || event.target instanceof HTMLTextAreaElement || isEdit(event.target, text)) return;
    event.preventDefault();
    send({ type: "paste", text });
  });
  // A phone's keyboard inserts from its own clipboard with no paste event.
  document.addEventListener("beforeinput", (event) => {
    const text = event.data ?? "";
    if (!event.cancelable || !isTextBox(event.target) || !BOARD_OR_INVITATION.test(text.trim())) return;
    event.preventDefault();
    send({ type: "paste", text });
  });
}

/**
 * Returns whether a paste only adds a little to what a box holds.
 * @param {EventTarget | null} box
 * @param {string} text
 */
function isEdit(box, text) {
  if (!isTextBox(box) || BOARD_OR_INVITATION.test(text.trim())) return false;
  return box.selectionStart !== 0 || box.selectionEnd !== box.value.length;
}
