// Finds what is wrong with the layout of the screen that is on show.

/** Runs in the page, and so can use nothing outside itself. Returns a sentence for each fault. */
export function findLayoutFaults() {
  const LEAST_TARGET = 44;
  /** A line's box is taller than its letters, so two lines may share this much of their height. */
  const SHARED_HEIGHT = 0.3;
  const SCREEN = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set();

  const nameOf = (element) => `${element.className || element.localName} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  // A board is meant to run past its edges, and its cells can be zoomed.
  const isJudged = (element) => !element.closest(".board-pane, svg, [inert], .unseen") && element.checkVisibility();
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });

  function isCovered(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  function checkElement(element) {
    const { left, right, width, height } = element.getBoundingClientRect();
    const isControl = element.matches("button, input, textarea, a");
    if (isControl && Math.min(width, height) < LEAST_TARGET - 0.5) faults.add(`${nameOf(element)} is too small for a finger`);
    if (isControl && element.closest(".controls, .bar") && isCovered(element)) faults.add(`${nameOf(element)} is covered`);
    if (left < -0.5 || right > innerWidth + 0.5) faults.add(`${nameOf(element)} runs off the screen`);
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX) && !element.matches("textarea");
    if (scrolls && element.scrollWidth > element.clientWidth + 1) faults.add(`${nameOf(element)} scrolls sideways`);
  }

  /** Returns the part of a line of text that is in sight. Only scrolling may hide the rest. */
  function checkLine(line, element) {
    const slack = line.height * SHARED_HEIGHT;
    const isBeside = (box) => line.left < box.left - 1 || line.right > box.right + 1;
    const isAboveOrBelow = (box) => line.top < box.top - slack || line.bottom > box.bottom + slack;
    let canScroll = false;
    let seen = line;
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const box = holder.getBoundingClientRect();
      canScroll ||= /auto|scroll/.test(overflowY) && holder.clientHeight >= line.height;
      const mustHold = overflowX !== "visible" || holder.matches("button, .box");
      if (mustHold && (isBeside(box) || (isAboveOrBelow(box) && !canScroll))) faults.add(`${nameOf(element)} is cut`);
      if (overflowY !== "visible") seen = common(seen, box);
    }
    if (isBeside(SCREEN) || (isAboveOrBelow(SCREEN) && !canScroll)) faults.add(`${nameOf(element)} is cut`);
    return { ...common(seen, SCREEN), slack, element };
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  /** A word of ordinary length must stay on one line. A code or an address may be broken anywhere. */
  function checkWords(node) {
    for (const { 0: word, index } of node.data.matchAll(/(?<=^|\s)[A-Za-z]{2,12}(?=$|[\s.,:])/g)) {
      const tops = new Set(linesOf(node, index, index + word.length).map(({ top }) => top));
      if (tops.size > 1) faults.add(`"${word}" is broken in ${nameOf(node.parentElement)}`);
    }
  }

  /** The rows of a list are meant to scroll under whatever sticks to its edge. */
  function layerOf(element) {
    if (element === document.body || getComputedStyle(element).position === "sticky") return element;
    return layerOf(element.parentElement);
  }

  function checkOverlap(one, other) {
    const { left, top, right, bottom } = common(one, other);
    const overlaps = right - left > 1 && bottom - top > Math.max(one.slack, other.slack);
    if (overlaps && one.element !== other.element && layerOf(one.element) === layerOf(other.element)) {
      faults.add(`${nameOf(one.element)} overlaps ${nameOf(other.element)}`);
    }
  }

  const linesInSight = [];
  for (const element of [...document.querySelectorAll(".app *")].filter(isJudged)) {
    checkElement(element);
    for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
      const lines = linesOf(node);
      linesInSight.push(...lines.map((line) => checkLine(line, element)));
      if (lines.length > 1) checkWords(node);
    }
  }
  linesInSight.forEach((one, index) => linesInSight.slice(0, index).forEach((other) => checkOverlap(one, other)));

  // Upright, a thumb reaches the lowest third.
  for (const button of innerWidth < innerHeight ? document.querySelectorAll(".screen > .controls button") : []) {
    if (button.getBoundingClientRect().bottom < (innerHeight * 2) / 3) faults.add(`${nameOf(button)} is out of reach`);
  }
  return [...faults];
}
