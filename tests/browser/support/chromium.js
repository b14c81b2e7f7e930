// The system's Chromium, and the devices that it stands in for.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { viewport: { width: 1100, height: 750 } };

/**
 * Returns the path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

export const CHROMIUM = findProgram("chromium", "chromium-browser", "google-chrome");

/**
 * Launch options for a test that needs only pages. The headless shell draws them as the whole
 * browser does, in half the time, but it cannot install an app.
 */
export const PAGES_ONLY = { executablePath: findProgram("chromium-headless-shell") ?? CHROMIUM };

const LAUNCH_OPTIONS = { executablePath: CHROMIUM, args: ["--disable-background-networking"] };

/** @param {import("playwright-core").LaunchOptions} [options] */
export const launch = (options) => chromium.launch({ ...LAUNCH_OPTIONS, ...options });

/**
 * Starts Chromium on a profile in `folder`, which keeps installed apps and their storage.
 * @param {string} folder
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export const launchWithProfile = (folder, device) =>
  chromium.launchPersistentContext(folder, { ...LAUNCH_OPTIONS, ...device });
