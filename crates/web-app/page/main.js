// The page, over an application that runs in this browser.

import { start } from "../../frontend-web/page/app.js";
import { install } from "./install.js";
import { WorkerLink } from "./link.js";

const link = new WorkerLink();
start(link);
install((update) => link.offerUpdate(update));
