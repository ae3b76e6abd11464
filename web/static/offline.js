// Registers the service worker and keeps track of it, for web/browser/offline.py.

// Reading this throws where the player has blocked site data.
const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

let registration;

export const offline = {
  state: workers ? "downloading" : "unavailable",
  updateWaiting: false,
  applyUpdate() {
    if (!registration?.waiting) return location.reload();
    registration.waiting.postMessage("take over");
  },
};
