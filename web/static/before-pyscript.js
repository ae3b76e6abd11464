// As it loads, PyScript opens IndexedDB for caches that this app has no use for, and it never starts
// where storage is blocked. So it is shown an empty one.

const realIndexedDB = Object.getOwnPropertyDescriptor(window, "indexedDB");
const store = { getAllKeys: () => succeeding([]), clear: () => succeeding() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
// A phone may be opening the app's own database at that very moment.
const openReal = (name) => (realIndexedDB.value ?? realIndexedDB.get.call(window)).open(name);
const indexedDB = { open: (name) => (name.startsWith("haute-seat") ? openReal(name) : succeeding(database)) };
Object.defineProperty(window, "indexedDB", { value: indexedDB, configurable: true });

function succeeding(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

export function pyscriptHasLoaded() {
  Object.defineProperty(window, "indexedDB", realIndexedDB ?? { value: undefined });
}
