// Installs the service worker, which keeps the game for playing offline.
import { FRAMED, part } from "./dom.js";
import { persist } from "./download.js";
import { AUDIO_FORMAT } from "./sound.js";

const { release } = window.ledgelingLoading;
// As service-worker.js names them, in every release.
const HOME = new URL(".", location.href).href;
const PAGE = `${HOME}index.html`;
const FAMILY = `ledgeling ${HOME} `;
const QUIET_MS = 3000; // by when the page has fetched its sounds and extras

/** Call once the game is running. Framed games share their host's storage, so they do not install. */
export async function installForOffline() {
  if (FRAMED) return;
  const { serviceWorker } = navigator;
  let full = false;
  serviceWorker.onmessage = ({ data }) => (full ||= data === "storage is full");
  serviceWorker.oncontrollerchange = reportRunning;
  await forgetOlderPages().catch(console.info);
  reportRunning();
  await persist(async () => full || install());
}

/**
 * An older release cannot read what this one stores, so it must not start again. Until this
 * release is installed, the older worker would start it on a slow or missing network. Without its
 * page, that worker waits for the host. Its other files stay, for the tabs that are still open.
 */
async function forgetOlderPages() {
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  for (const name of oldestFirst) {
    const cache = await caches.open(name);
    const html = await (await cache.match(PAGE))?.text();
    if (html?.includes(part("release").textContent)) return; // this very page
    if (html) await cache.delete(PAGE);
  }
}

/** The worker of this release then keeps the other tunes, and drops older releases. */
function reportRunning() {
  navigator.serviceWorker.controller?.postMessage(release.folder);
}

/** Throws if a download failed, and it is worth trying again. */
async function install() {
  let worker;
  try {
    // A new address is installed at once. At the old one, the browser looks when it likes.
    const script = `service-worker.js?${AUDIO_FORMAT}&${release.folder}`;
    worker = (await navigator.serviceWorker.register(script)).installing;
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return console.info(error); // refused, so the game just needs the network
  }
  if (!worker) return;
  await new Promise((changed) => worker.addEventListener("statechange", changed));
  if (worker.state === "redundant") throw new Error("The offline copy did not arrive whole");
  // Chromium puts off the takeover by 30 s or more if a request wakes the old worker just then.
  setTimeout(() => worker.state === "installed" && worker.postMessage("take over"), QUIET_MS);
}
