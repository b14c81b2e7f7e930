// A static host on loopback, with the app in a folder of it.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain",
};

const hashOf = (file) => createHash("sha256").update(file).digest("base64");

/** `files` may be changed while it runs, and `asked` gathers the path of each request. */
export async function serve(test, app) {
  const files = new Map(readdirSync(app).map((name) => [name, readFileSync(join(app, name))]));
  const asked = [];
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    asked.push(path);
    const name = path === FOLDER ? "index.html" : path.replace(FOLDER, "");
    if (path === `${FOLDER}index.html`) {
      // As some hosts do.
      response.writeHead(308, { Location: request.url.replace("index.html", "") }).end();
    } else if (files.has(name)) {
      const headers = { "Content-Type": TYPES[extname(name)], "Cache-Control": "no-store" };
      response.writeHead(200, headers).end(files.get(name));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  test.after(stop);

  /** Changes a file's text as a new release would, so that the service worker has its new hash. */
  const change = (name, from, to) => {
    const old = files.get(name);
    files.set(name, String(old).replace(from, to));
    const worker = String(files.get("service-worker.js"));
    files.set("service-worker.js", worker.replace(hashOf(old), hashOf(files.get(name))));
  };
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, folder: FOLDER, url: origin + FOLDER, files, asked, change, stop };
}
