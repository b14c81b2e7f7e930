// The page, over an application that runs in this browser.

import { WorkerLink } from "./link.js";
import { watchForUpdates } from "./updates.js";
import { start } from "../../frontend-web/page/app.js";

const link = new WorkerLink();
start(link);
watchForUpdates((update) => link.offerUpdate(update));
