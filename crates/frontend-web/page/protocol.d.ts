// These are the types of the JSON between the page and the application. The page holds no rule, screen or
// sentence of its own: it draws each Frame, and sends a Message for each thing that the player does.
//
// Those types are generated from the Rust in src/bridge. If the file below is missing or out of date,
// run `cargo test --workspace --test page_types`. The page imports all of this as "protocol.js".

import type { Arrangement, Frame, Message, RowKind } from "../generated/protocol.js";

export * from "../generated/protocol.js";

export type Point = [number, number];

export type Card = Extract<RowKind, { type: "card" }>;
export type Cells = Extract<RowKind, { type: "cells" }>;
export type Table = Extract<Arrangement, { type: "table" }>;

/** A link is the page's way to an application, over a WebSocket or in a worker. */
export interface Link {
  send(message: Message): void;
  /** The page calls this once. */
  listen(listener: LinkListener): void;
}

export interface LinkListener {
  /** The link is up, for the first time or again, so the page must send `device`. */
  opened(): void;
  frame(frame: Frame): void;
  /** A notice stands over the page until `null` takes it away. */
  notice(notice: Notice | null): void;
}

/** A notice is something that the link has to tell the player. Each string is a key in `Frame.words`. */
export interface Notice {
  /** What the notice says. */
  word: string;
  /**
   * A banner has room of its own above the screen, and a badge is small enough to cover nothing.
   * Any other notice floats over the screen.
   */
  form?: "banner" | "badge";
  title?: string;
  isWarning?: boolean;
  /** The steps are shown as a numbered list. */
  steps?: string[];
  /** The main button. */
  action?: NoticeAction;
  otherActions?: NoticeAction[];
}

export interface NoticeAction {
  word: string;
  run: () => void;
}
