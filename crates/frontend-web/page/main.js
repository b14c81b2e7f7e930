// The page starts here when the program on this computer serves it.

import { start } from "./app.js";
import { socketLink } from "./socket.js";

start(socketLink());
