// Installs the service worker, which keeps the game for playing offline.
import { FRAMED } from "./dom.js";
import { persist } from "./download.js";
import { AUDIO_FORMAT } from "./sound.js";

/** Framed games share their host's storage with every other game, so they do not install. */
export async function installForOffline() {
  if (!FRAMED) await persist(install);
}

/** Throws if a download failed, and it is worth trying again. */
async function install() {
  let worker;
  try {
    const script = `service-worker.js?${AUDIO_FORMAT}`;
    worker = (await navigator.serviceWorker.register(script)).installing;
  } catch (error) {
    if (error instanceof TypeError && "serviceWorker" in navigator) throw error;
    return console.info(error); // refused, so the game just needs the network
  }
  if (!worker) return;
  await new Promise((changed) => worker.addEventListener("statechange", changed));
  if (worker.state === "redundant") throw new Error("The offline copy did not arrive whole");
}
