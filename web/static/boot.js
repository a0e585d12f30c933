// Starts the app, then keeps it installed and up to date.

import start from "./app.js";

applyTheme();
try {
  await start();
} catch (error) {
  document.querySelector("#loading")?.replaceChildren("Oddsmith could not load. Reload the page.");
  throw error;
}
// A browser that allows no service worker still runs the app, online.
install().catch(() => {});

/** @returns {void} */
function applyTheme() {
  try {
    const theme = localStorage.getItem("oddsmith.theme");
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Blocked storage leaves the system's theme.
  }
}

/** @returns {Promise<void>} */
async function install() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js");
  // The address holds the scenario, so a reload loses nothing.
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  // A version that was already waiting takes over now, before any work has begun.
  registration.waiting?.postMessage("take over");
  offerOnceInstalled(registration.installing);
  registration.addEventListener("updatefound", () => offerOnceInstalled(registration.installing));
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

/**
 * @param {ServiceWorker | null} worker
 * @returns {void}
 */
function offerOnceInstalled(worker) {
  worker?.addEventListener("statechange", () => {
    const offer = document.getElementById("update");
    if (offer && worker.state === "installed" && navigator.serviceWorker.controller) {
      offer.hidden = false;
      offer
        .querySelector("button")
        ?.addEventListener("click", () => worker.postMessage("take over"));
    }
  });
}
