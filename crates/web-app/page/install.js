// Making the app installable, and noticing when its service worker has fetched a new version.

/**
 * @param {(update: () => void) => void} offer Called when a new version is ready. Nothing changes
 *   for this page until `update` is called.
 */
export function install(offer) {
  // A file may not read those beside it.
  if (location.protocol === "file:") return;
  const manifest = { rel: "manifest", href: "manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // A page on plain http has none.
  if ("serviceWorker" in navigator) watch(navigator.serviceWorker, offer).catch(console.warn);
}

/**
 * @param {ServiceWorkerContainer} container
 * @param {(update: () => void) => void} offer
 */
async function watch(container, offer) {
  const registration = await container.register("service-worker.js");

  const update = () => {
    if (registration.waiting === null) {
      // Another tab has put it in charge already.
      location.reload();
    } else {
      container.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    }
  };
  const look = () => {
    // The first version also waits, for a moment, but with none before it.
    if (registration.waiting !== null && container.controller !== null) offer(update);
  };
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();

  // An installed app may go for weeks without being loaded again.
  document.addEventListener("visibilitychange", () => {
    // With no network this fails, and the next time will do.
    if (!document.hidden) registration.update().catch(() => {});
  });
}
