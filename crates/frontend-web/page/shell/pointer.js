// This module reports clicks and hovering, on everything but the board.

/** @import { Message } from "../protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} board The board has listeners of its own.
 * @param {(message: Message) => void} send
 */
export function listenToPointer(root, board, send) {
  // The application tells the second half of a double tap by where it lands, on the board or off it.
  addEventListener(
    "pointerdown",
    ({ clientX, clientY, pointerType }) => send({ type: "aim", x: clientX, y: clientY, finger: pointerType !== "mouse" }),
    { capture: true },
  );

  root.addEventListener("click", ({ target }) => {
    const handle = handleAt(target);
    // A click in a text box only moves the focus, which `Focus` reports.
    if (handle !== null && !(target instanceof HTMLInputElement)) send({ type: "click", handle });
  });

  // A covered board has a shield over all of its room, and a click on that is a click on nothing.
  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches(".board-shield"))) return;
    send({ type: "press", button: "left", target: null });
    send({ type: "release", button: "left", target: null });
  });

  // A clicked button does not take the focus, so that Space and Enter still go to the game.
  root.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, .scrim")) event.preventDefault();
  });

  /** @type {number | null} */
  let hovered = null;
  root.addEventListener("pointermove", ({ target, pointerType }) => {
    const handle = handleAt(target);
    if (pointerType !== "mouse" || handle === hovered) return;
    hovered = handle;
    if (target instanceof Node && board.contains(target)) return;
    send({ type: "hover", target: handle === null ? null : { handle } });
  });

  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "range") {
      send({ type: "seek", along: target.valueAsNumber });
    }
  });
}

/** @param {EventTarget | null} target */
function handleAt(target) {
  const handle = target instanceof Element && target.closest("[data-handle]")?.getAttribute("data-handle");
  return handle ? Number(handle) : null;
}
