// This module makes the app installable, and notices when its service worker has fetched a new version.

/**
 * @param {(update: () => void) => void} offer This is called when a new version is ready. Nothing changes
 *   for this page until `update` is called.
 */
export function install(offer) {
  // A page that is opened from a file may not read the files beside it.
  if (location.protocol === "file:") return;
  const manifest = { rel: "manifest", href: "manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // A page on plain HTTP has no service worker.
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
      // Another tab has activated the new version already.
      location.reload();
    } else {
      container.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    }
  };
  const offerIfWaiting = () => {
    // The first version also waits for a moment, but it replaces no other, and so is not an update.
    if (registration.waiting !== null && container.controller !== null) offer(update);
  };
  const watchInstallation = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  offerIfWaiting();

  // An installed app may go for weeks without being loaded again.
  document.addEventListener("visibilitychange", () => {
    // With no network this fails, and the next time will do.
    if (!document.hidden) registration.update().catch(() => {});
  });
}
