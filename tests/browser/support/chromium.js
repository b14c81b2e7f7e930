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

export const CHROMIUM = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

const LAUNCH_OPTIONS = { executablePath: CHROMIUM, args: ["--disable-background-networking"] };

export const launch = () => chromium.launch(LAUNCH_OPTIONS);

/**
 * Starts Chromium on a profile in `folder`, which keeps installed apps and their storage.
 * @param {string} folder
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export const launchWithProfile = (folder, device) =>
  chromium.launchPersistentContext(folder, { ...LAUNCH_OPTIONS, ...device });
