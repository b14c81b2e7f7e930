// The arrangements that are mostly a list of rows: forms, the help, and a game's review.

import { wantsTurning } from "../board/fitting.js";
import { el } from "../widgets/dom.js";
import { headline, message, panel } from "../widgets/figures.js";
import { qrCode } from "../widgets/qr-code.js";
import { groups } from "../widgets/rows.js";

/** @import { Page, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */

/**
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 */
export function list(view, page, stage) {
  const hasAside = view.headline !== null || view.panel.length > 0;
  // A panel that starts with a heading explains the row that has the focus, so it stays in sight.
  const explains = view.panel[0]?.type === "heading" && !view.headline;
  return [
    el(
      "div.content",
      {},
      hasAside && el("aside", { "data-explains": explains, "data-leads": !!view.headline }, qrCode(view.qrCode), headline(view.headline), panel(view.panel)),
      groups(page.rows, page, stage.words),
    ),
    message(view),
  ];
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 */
export function article(view, page, stage) {
  const rows = groups(page.rows, page, stage.words);
  return [el("div.content", {}, picture(view, stage), rows, licences(stage)), message(view)];
}

/**
 * The help ends with the licences that the document names. Only the offline app has any, because a
 * served page is part of a program that came with its own.
 * @param {Stage} stage
 */
function licences({ words }) {
  const links = [...document.querySelectorAll("link[rel=license]")].map((link) => {
    const label = words[link.getAttribute("data-word") ?? ""];
    return el("a", { href: link.getAttribute("href"), target: "_blank" }, label);
  });
  return links.length > 0 && el("footer.licences", {}, links);
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 */
export function exhibit(view, page, stage) {
  return el(
    "div.gallery",
    {},
    picture(view, stage),
    message(view),
    headline(view.headline),
    el("div.content", {}, groups(page.rows, page, stage.words)),
  );
}

/**
 * @param {View} view
 * @param {Stage} stage
 */
function picture({ exhibit }, stage) {
  if (!exhibit) return null;
  const aspect = exhibit.columns / exhibit.rows;
  return el("div.picture", { "--aspect": wantsTurning(exhibit, stage.look) ? 1 / aspect : aspect }, stage.exhibit);
}
