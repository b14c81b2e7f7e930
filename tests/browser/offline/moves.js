// Steps of the known game, sent as the page would send them.

import { placesOf } from "./game.js";

/** Leaves the game under way, with three flags. */
export async function begin(tab) {
  await tab.counts(10);
  await tab.send({ type: "tap", place: [4, 4] });
  for (const place of placesOf("*").slice(0, 3)) await tab.send({ type: "hold", place });
  await tab.counts(7);
}

export async function win(tab) {
  await tab.until(() => window.frame.view.board?.cover === null);
  for (const place of placesOf(".")) await tab.send({ type: "tap", place });
  await tab.until(() => window.frame.view.board?.mood === "won");
}

/** From the menu, takes up the game that `begin` left, and wins it. */
export async function resumeAndWin(tab) {
  await tab.says("Continue");
  await tab.send({ type: "key", key: "Enter" });
  await tab.counts(7);
  if ((await tab.frame()).view.board.cover !== null) await tab.send({ type: "key", key: "p" });
  await win(tab);
}
