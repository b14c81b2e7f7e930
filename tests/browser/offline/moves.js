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
  await tab.key("Enter");
  await tab.counts(7);
  if ((await tab.frame()).view.board.cover !== null) await tab.key("p");
  await win(tab);
}

/** From the menu, asks for a level of this name to be added. */
export async function addLevel(tab, name) {
  await tab.click("More");
  await tab.click("Make a level");
  await tab.send({ type: "text", handle: await tab.handleOf("Name"), text: name });
  await tab.click("Add to the menu");
}

/** From the menu, picks a `.games` file with this text, and waits until the page has sent it. */
export async function importGames(tab, text) {
  await tab.click("More");
  await tab.click("Move games");
  await tab.handleOf("Add games");
  await tab.page.evaluate((text) => {
    // Not every driver can answer a file chooser.
    HTMLInputElement.prototype.click = function () {
      const picked = new DataTransfer();
      picked.items.add(new File([text], "mine.games"));
      this.files = picked.files;
      this.dispatchEvent(new Event("change"));
    };
    const sent = new Promise((done) => {
      window.worker.postMessage = (order) => {
        Worker.prototype.postMessage.call(window.worker, order);
        if (order.json?.includes('"last":true')) done();
      };
    });
    [...document.querySelectorAll(".row")].find((row) => row.textContent.includes("Add games")).click();
    return sent;
  }, text);
}
