// The service worker keeps one whole version of the app, and answers requests from that.

/* global RELEASE */

import { unpackWasm } from "../unpack.js";

/**
 * These are the parts of a service worker's scope that are used here. The page's types do not describe them.
 * @typedef {object} Scope
 * @property {{ scope: string }} registration
 * @property {{ claim: () => Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: ScopeEvent) => void) => void} addEventListener
 */
/**
 * @typedef {object} ScopeEvent
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {Request} request Only a fetch event has this.
 * @property {(response: Promise<Response>) => void} respondWith Only a fetch event has this.
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const FOLDER = scope.registration.scope;
/** Other apps on this host have caches too, and so may a copy of this one in another folder. */
const CACHE_PREFIX = `lovesweeper ${FOLDER} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
const NAMES = Object.keys(RELEASE.files);
const PAGE = "index.html";
const WASM = `${FOLDER}app.wasm?${RELEASE.version}`;
/** This matches the element of the page that holds the WebAssembly, as its opening tag and its text. */
const WASM_IN_PAGE = /(<script type="text\/plain" id="wasm")>([^<]*)/;

scope.addEventListener("install", (event) => event.waitUntil(download()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("message", (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = NAMES.find((file) => FOLDER + file === address);
  if (event.request.method === "GET" && (name !== undefined || address === FOLDER)) {
    event.respondWith(answer(name ?? PAGE));
  }
});

/** Stores every file of this version. If any file fails, so does the version, and the old one stays. */
async function download() {
  const cache = await caches.open(CACHE);
  await Promise.all(NAMES.map(async (name) => keep(cache, name, await fetchExactly(name))));
}

/**
 * Stores a file. The page's WebAssembly is stored apart from it, unpacked, because reading and
 * unpacking that text would slow each opening.
 * @param {Cache} cache
 * @param {string} name
 * @param {Response} response
 */
async function keep(cache, name, response) {
  if (name !== PAGE) return cache.put(name, response);
  const html = await response.text();
  const [whole, tag, text] = /** @type {RegExpMatchArray} */ (html.match(WASM_IN_PAGE));
  await cache.put(WASM, unpackWasm(text));
  const slim = html.replace(whole, () => `${tag} data-cached-at="${WASM.replaceAll("&", "&amp;")}">`);
  await cache.put(name, new Response(slim, { headers: { "Content-Type": "text/html" } }));
}

/**
 * Fails unless the host gives this very version of the file. The query gets past most caches on the
 * way, but some ignore it, and an old page must never be stored as the new one.
 * @param {string} name
 */
async function fetchExactly(name) {
  const options = { integrity: RELEASE.files[name], cache: /** @type {const} */ ("no-store") };
  return withoutRedirect(await fetch(`${name}?${RELEASE.version}`, options));
}

/**
 * Some hosts redirect index.html to its folder, and a page may not open from a redirected copy.
 * @param {Response} response
 */
function withoutRedirect(response) {
  return new Response(response.body, response);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {string} name */
async function answer(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  const isWhole = name !== PAGE || (await cache.keys(WASM)).length > 0;
  if (kept !== undefined && isWhole) return kept;

  // Something has emptied the cache.
  try {
    const response = await fetchExactly(name);
    keep(cache, name, response.clone()).catch(console.warn);
    return response;
  } catch {
    // The host may have moved on to another version, which will do for now but is not kept as this one.
    return withoutRedirect(await fetch(name));
  }
}
