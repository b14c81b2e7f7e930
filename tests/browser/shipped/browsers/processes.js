// Programs that last as long as a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export class Processes {
  /** Their home folder. */
  home = mkdtempSync(join(tmpdir(), "lovesweeper-"));
  #running = [];

  constructor(test) {
    test.after(() => this.#end());
  }

  start(program, args, env = {}) {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", LANGUAGE: "en", ...env },
      stdio: ["ignore", "pipe", "pipe"],
      // In a group of its own, so that its children can be ended with it.
      detached: true,
    });
    this.#running.push({ child, ended: once(child, "exit") });
    // A pipe that nobody empties would stop it.
    child.stdout.resume();
    child.stderr.resume();
    return child;
  }

  async #end() {
    for (const { child, ended } of this.#running.toReversed()) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await ended;
    }
    rmSync(this.home, { recursive: true, maxRetries: 10 });
  }
}

/** The first text in a program's output that matches. */
export function printed(stream, pattern) {
  return new Promise((resolve, reject) => {
    const lines = createInterface(stream);
    lines.on("line", (line) => pattern.test(line) && resolve(line.match(pattern)[0]));
    lines.on("close", () => reject(new Error(`the program ended without printing ${pattern}`)));
  });
}
