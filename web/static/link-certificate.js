// Other devices know this one by its certificate, so that must outlast a reload.
const DAY_MS = 24 * 60 * 60 * 1000;

let kept = null;

export function ownCertificate() {
  // With storage blocked, a device still links, but is a stranger after a reload.
  return (kept ??= stored().catch(generate));
}

async function generate() {
  return RTCPeerConnection.generateCertificate({ name: "ECDSA", namedCurve: "P-256", expires: 365 * DAY_MS });
}

async function stored() {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open("haute-seat-link");
  opening.onupgradeneeded = () => opening.result.createObjectStore("keys");
  const database = await settled(opening);
  const keys = () => database.transaction("keys", "readwrite").objectStore("keys");
  let certificate = await settled(keys().get("certificate"));
  if (!(certificate?.expires > Date.now() + DAY_MS)) {
    certificate = await generate();
    await settled(keys().put(certificate, "certificate"));
  }
  database.close();
  return certificate;
}
