// A file that is being edited, over what is wrong with it.

import { el } from "../widgets/dom.js";
import { message } from "../widgets/figures.js";

/** @import { Fault, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */

/**
 * @param {View} view
 * @param {Stage} stage
 */
export function editor(view, stage) {
  const fault = view.document?.fault;
  return [el("div.editor", {}, stage.editor, fault && faultButton(fault)), message(view)];
}

/** @param {Fault} fault */
function faultButton({ text, excerpt }) {
  return el(
    "button.fault",
    { type: "button", "data-fault": true },
    el("span", {}, text),
    excerpt && el("code", {}, excerpt[0].trimStart(), el("mark", {}, excerpt[1] || " ")),
  );
}
