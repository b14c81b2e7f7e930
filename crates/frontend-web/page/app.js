// The page draws each frame that comes over a link, and sends back what the player does.

import { BoardPane } from "./board/board.js";
import { Touchscreen } from "./board/touchscreen.js";
import { playCue, prepareSound } from "./feedback.js";
import { cardColumns } from "./screens/cards.js";
import { screen } from "./screens/screen.js";
import { BackGesture } from "./shell/back-gesture.js";
import { listenForPastes, paste } from "./shell/clipboard.js";
import { Copier } from "./shell/copier.js";
import { applyLook, sendDevice, watchDevice } from "./shell/device.js";
import { Editor } from "./shell/editor.js";
import { Files } from "./shell/files.js";
import { Focus } from "./shell/focus.js";
import { keyMessage } from "./shell/keys.js";
import { Notices } from "./shell/notices.js";
import { listenToPointer } from "./shell/pointer.js";
import { TextBoxes } from "./shell/text-boxes.js";
import { keepClearOfKeyboard } from "./shell/viewport.js";
import { backButton } from "./widgets/buttons.js";
import { el, patch } from "./widgets/dom.js";
import { keepIcons } from "./widgets/icons.js";

/** @import { Frame, Link, Message, Notice, Request, Row, View } from "./protocol.js" */

/** @param {Link} link */
export function start(link) {
  const app = new App((message) => link.send(message));
  link.listen({
    opened: () => app.opened(),
    frame: (frame) => app.show(frame),
    notice: (notice) => app.showNotice(notice),
  });
}

/**
 * Returns whether a view shows what came of a move in the view before, so that the board's room stays as it is.
 * @param {View} view
 * @param {View} [before]
 */
function isSameGame(view, before) {
  if (before === undefined) return false;
  const isSameSize = view.board?.columns === before.board?.columns && view.board?.rows === before.board?.rows;
  return view.id === before.id && isSameSize && isBeingPlayed(view) && isBeingPlayed(before);
}

/** @param {View} view */
function isBeingPlayed({ board }) {
  return board?.cover === null && !board.timeline;
}

/**
 * Returns what a click on a row will ask of the device, if anything.
 * @param {Row} [row]
 */
function accessOf(row) {
  return row?.kind.type === "link" ? row.kind.access : null;
}

class App {
  #root = Object.assign(document.createElement("div"), { className: "app" });
  /** This live region outlasts every screen, since a screen reader ignores one that has just been added. */
  #liveRegion = Object.assign(document.createElement("div"), { className: "unseen", role: "status" });
  #notices = new Notices();
  #back = new BackGesture(() => this.#goBack());
  #copier = new Copier();
  #send;
  #board;
  #exhibit;
  #editor;
  #files;
  #focus;
  #textBoxes;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Notice | null} */
  #notice = null;
  #width = innerWidth;
  /** The number of columns of cards that the application was last told of. */
  #cardColumns = 0;
  /** No frame has been shown since the link last came up. */
  #isFirstFrame = true;
  /** Only the board of the latest frame has been shown. */
  #isRestDue = false;
  /** The requests that have yet to be carried out. @type {Request[]} */
  #requests = [];

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.#send = send;
    const touchscreen = new Touchscreen();
    this.#board = new BoardPane(send, touchscreen, { interactive: true });
    this.#exhibit = new BoardPane(send, touchscreen, { interactive: false });
    this.#editor = new Editor(send);
    this.#focus = new Focus(this.#root, [this.#board.element, this.#editor.element], send);
    this.#files = new Files(send);
    this.#textBoxes = new TextBoxes(this.#root, send);
    document.body.append(this.#root, this.#files.element, this.#notices.element, this.#liveRegion);

    listenToPointer(this.#root, this.#board.element, (message) => this.#sendPointerMessage(message));
    this.#root.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-fault]")) this.#editor.goToFault();
    });
    listenForPastes(send);
    watchDevice(send);
    keepClearOfKeyboard();
    addEventListener("keydown", (event) => this.#pressKey(event));
    new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width;
      if (this.#frame) this.#draw(this.#frame);
    }).observe(this.#root);
  }

  opened() {
    this.#cardColumns = 0;
    this.#isFirstFrame = true;
    this.#files.forget();
    sendDevice(this.#send);
  }

  /** @param {Frame} frame */
  show(frame) {
    const before = this.#frame;
    applyLook(frame, before);
    keepIcons(frame);
    this.#frame = frame;
    this.#requests.push(...frame.requests);
    const isSameBoard = !this.#isFirstFrame && isSameGame(frame.view, before?.view);
    if (!frame.view.board || !isSameBoard) return this.#showAll();

    // The player is waiting for the cells. The gauges and the panel can follow once those are painted.
    this.#board.show(frame.view.board, frame);
    if (this.#isRestDue) return;
    this.#isRestDue = true;
    requestAnimationFrame(() => setTimeout(() => this.#isRestDue && this.#showAll({ hasBoard: true })));
  }

  #showAll({ hasBoard = false } = {}) {
    const frame = /** @type {Frame} */ (this.#frame);
    const { view } = frame;
    this.#isRestDue = false;
    this.#draw(frame);

    for (let /** @type {View | null} */ layer = view; layer; layer = layer.behind) {
      if (layer.board && !hasBoard) this.#board.show(layer.board, frame);
      if (layer.exhibit && this.#exhibit.element.isConnected) this.#exhibit.show(layer.exhibit, frame);
    }
    this.#board.catchUp();
    this.#exhibit.catchUp();
    this.#textBoxes.show(view.page?.rows ?? []);
    this.#editor.show(view.document);
    if (this.#isFirstFrame) this.#editor.catchUp();
    this.#isFirstFrame = false;
    this.#focus.follow(view.id);
    // A race's board has no Back button, and a stray swipe must not leave it.
    this.#back.show(view.id, !backButton(view) && !view.board);
    this.#speak(view);
    if (view.board && frame.look.sound) requestAnimationFrame(prepareSound);
    if (this.#notice) this.showNotice(this.#notice);
    for (const request of this.#requests.splice(0)) this.#carryOut(request);
  }

  /** @param {Notice | null} notice */
  showNotice(notice) {
    this.#notice = notice;
    this.#notices.show(notice, this.#frame?.words ?? {});
    this.#root.inert = this.#notices.isFinal;
  }

  /** @param {Frame} frame */
  #draw({ view, look, words }) {
    const panes = { board: this.#board.element, exhibit: this.#exhibit.element, editor: this.#editor.element };
    patch(this.#root, screen(view, { look, words, width: this.#width, ...panes }));

    const arrangement = view.page?.arrangement;
    if (arrangement?.type !== "cards") return;
    const columns = cardColumns(arrangement.style, this.#width);
    if (columns !== this.#cardColumns) this.#send({ type: "cardColumns", columns });
    this.#cardColumns = columns;
  }

  /** @param {View} view */
  #speak({ headline, message, document }) {
    const lines = message.map((line) => line.text);
    if (headline) lines.unshift(`${headline.caption.text} ${headline.figure} ${headline.unit}`);
    if (document?.fault) lines.push(document.fault.text);
    patch(this.#liveRegion, lines.map((line) => el("p", {}, line)));
  }

  /** @param {Request} request */
  #carryOut(request) {
    switch (request.type) {
      case "copy":
        return this.#copier.finish(request.text).then((done) => this.#send({ type: "copied", done }));
      case "paste":
        return paste(this.#send);
      case "zoom":
        return (this.#exhibit.element.isConnected ? this.#exhibit : this.#board).zoom(request.steps);
      case "fit":
        return this.#board.fit();
      case "type":
        return this.#editor.typeEarlyKey(request.key);
      case "cue":
        return playCue(request);
      case "pickFile":
        return this.#files.pick(request.mostBytes);
      case "nextPiece":
        return this.#files.sendPiece();
      case "download":
        return this.#files.takePiece(request);
    }
  }

  /**
   * Sends a pointer's message. Safari shows its file chooser, or begins a copy, only during the click
   * itself, so those cannot wait for the application's answer.
   * @param {Message} message
   */
  #sendPointerMessage(message) {
    if (message.type !== "click" || !this.#frame) return this.#send(message);
    const { page, buttons } = this.#frame.view;
    const access = accessOf(page?.rows.find(({ handle }) => handle === message.handle));
    const button = buttons.find(({ handle }) => handle === message.handle);
    if (access?.type === "pickFile") return this.#files.pick(access.mostBytes);
    if (access?.type === "copy" || button?.copies) this.#copier.begin();
    this.#send(message);
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    if (event.defaultPrevented || this.#notices.isFinal) return;
    if (event.key === "F6" && this.#focus.isInPane) {
      event.preventDefault();
      this.#focus.leavePane();
      return;
    }
    const message = keyMessage(event, this.#board.element);
    if (!message) return;
    event.preventDefault();
    if (event.key.startsWith("Arrow")) this.#focus.recall();
    const key = this.#frame?.view.board ? this.#board.turnKey(message.key) : message.key;
    if (!message.repeat && this.#mayCopy(message.latin ?? key)) this.#copier.begin();
    this.#send({ ...message, key });
  }

  /** @param {string} key */
  #mayCopy(key) {
    if (!this.#frame) return false;
    const { copyKeys, view } = this.#frame;
    const isOnCopyingRow = accessOf(view.page?.rows[view.page.focus])?.type === "copy";
    if (isOnCopyingRow && (key === "Enter" || key === "Space")) return true;
    return copyKeys.includes(key) || copyKeys.includes(key.toLowerCase());
  }

  #goBack() {
    const back = this.#frame && backButton(this.#frame.view);
    if (back) this.#send({ type: "click", handle: back.handle });
  }
}
