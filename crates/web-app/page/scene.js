// The kind of screen that the player is on decides which notices may be shown over it.

/** @import { View } from "../../frontend-web/page/protocol.js" */

/** @typedef {"board" | "menu" | "other"} Scene */

/**
 * A sheet counts as the screen that it lies over, so that nothing moves behind it.
 * @param {View} view
 * @returns {Scene}
 */
export function sceneOf(view) {
  if (view.behind !== null) return sceneOf(view.behind);
  if (view.board !== null) return "board";
  const arrangement = view.page?.arrangement;
  return arrangement?.type === "cards" && arrangement.style === "home" ? "menu" : "other";
}
