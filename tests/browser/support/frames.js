// Watches the frames that the application sends, to learn which cells its message points at.

import { settled } from "./board.js";

/** A view that has not come within this time never will. */
const PATIENCE_MS = 20_000;

/** Reloads the page so as to listen on its socket. Returns the `latest` view, and a way to wait for one. */
export async function watchViews(page) {
  const views = {
    latest: null,
    async until(isWanted) {
      const deadline = Date.now() + PATIENCE_MS;
      while (!isWanted(this.latest)) {
        if (Date.now() > deadline) throw new Error(`The page still says ${JSON.stringify(this.latest.message)}`);
        await page.waitForTimeout(5);
      }
      return this.latest;
    },
  };
  await settled(page);
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      views.latest = JSON.parse(payload).view ?? views.latest;
    }),
  );
  await page.reload();
  await settled(page);
  return views;
}

/** Lists the marked places of a board that are not wholly inside the part of the screen that shows it. */
export async function marksOutOfSight(page, { marked, columns }) {
  await settled(page);
  return page.evaluate(
    ([marked, columns]) => {
      const stage = document.querySelector(".board-stage").getBoundingClientRect();
      const cells = document.querySelectorAll("[role=gridcell]");
      return marked.filter(([column, row]) => {
        const { left, top, right, bottom } = cells[row * columns + column].getBoundingClientRect();
        const inStage = Math.min(left - stage.left, top - stage.top, stage.right - right, stage.bottom - bottom);
        return Math.min(inStage, left, top, innerWidth - right, innerHeight - bottom) < -1;
      });
    },
    [marked, columns],
  );
}
