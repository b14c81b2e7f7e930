// The page starts here when the application runs in this browser.

import { start } from "../../frontend-web/page/app.js";
import { findFonts } from "./fonts.js";
import { install } from "./install.js";
import { WorkerLink } from "./link.js";

const WORKER_HEAD_START_MS = 30;

const link = new WorkerLink();
// Starting the worker needs this thread too, and comes first. The rest is done while the worker loads.
setTimeout(() => {
  start(link);
  findFonts();
  install((update) => link.offerUpdate(update));
}, WORKER_HEAD_START_MS);
