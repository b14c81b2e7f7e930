// `node page-sheets.js FOLDER [WORD...]` makes the page's contact sheets: those whose names hold
// every word. Beside each it leaves a folder with every picture at its full size.

import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PAGES_ONLY, launch } from "../../tests/browser/support/chromium.js";
import { LANGUAGES, PHONES, openOn, show, stopsIn } from "../../tests/browser/support/tours.js";

const SHEET = { width: 2400, height: 1800 };
const GAP = 12;

const [folder, ...words] = process.argv.slice(2);
const browser = await launch(PAGES_ONLY);

/**
 * @param {string} name
 * @param {(typeof PHONES)[number]} phone
 * @param {{ name: string, frame: unknown }[]} stops
 * @returns {Promise<Buffer[]>}
 */
async function takePictures(name, phone, stops) {
  rmSync(join(folder, name), { recursive: true, force: true });
  mkdirSync(join(folder, name), { recursive: true });
  const page = await openOn(browser, phone);
  const pictures = [];
  for (const stop of stops) {
    await show(page, stop.frame);
    const number = `${pictures.length + 1}`.padStart(3, "0");
    pictures.push(await page.screenshot({ path: join(folder, name, `${number}-${stop.name.replace(/\W+/g, "-")}.png`) }));
  }
  await page.close();
  return pictures;
}

/**
 * @param {string} name
 * @param {{ width: number, height: number }} size The size of each picture.
 * @param {Buffer[]} pictures
 */
async function saveSheets(name, { width, height }, pictures) {
  const perSheet = Math.floor(SHEET.width / (width + GAP)) * Math.floor(SHEET.height / (height + GAP));
  const page = await browser.newPage({ viewport: SHEET });
  for (let sheet = 0; sheet * perSheet < pictures.length; sheet++) {
    const images = pictures
      .slice(sheet * perSheet, (sheet + 1) * perSheet)
      .map((picture) => `<img style="float: left; margin: ${GAP / 2}px" src="data:image/png;base64,${picture.toString("base64")}">`);
    await page.setContent(`<body style="margin: 0; background: #606068; display: flow-root">${images.join("")}</body>`);
    await page.locator("body").screenshot({ path: join(folder, `${name}-${sheet + 1}.png`) });
  }
  await page.close();
}

try {
  for (const phone of PHONES) {
    for (const shade of ["light", "dark"]) {
      for (const language of LANGUAGES) {
        const name = `page-${phone.name}-${shade}-${language}`;
        if (!words.every((word) => name.split("-").includes(word))) continue;
        const stops = stopsIn(language).map((stop) => ({ name: stop.name, frame: stop[shade] }));
        await saveSheets(name, phone, await takePictures(name, phone, stops));
        console.error(`Wrote ${join(folder, name)}-*.png`);
      }
    }
  }
} finally {
  await browser.close();
}
