// The page starts here when the application runs in this browser.

import { start } from "../../frontend-web/page/app.js";
import { findFonts } from "./fonts.js";
import { install } from "./install.js";
import { WorkerLink } from "./link.js";

const link = new WorkerLink();
start(link);
install((update) => link.offerUpdate(update));
// Starting the worker needs this thread too, and comes first.
setTimeout(findFonts, 30);
