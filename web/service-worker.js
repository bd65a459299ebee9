// Keeps one whole release for playing offline. The build puts RELEASE at the top of this file.
//
// Every file that the page loads is in a folder named after its contents or version, so a page
// can only ever get files of its own release. A new release is installed whole or not at all, and
// takes over at once. The files of older ones stay for as long as a tab may be running them.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// js/offline.js relies on these two names, which every release must keep.
const PAGE = `${HOME}index.html`;
const FAMILY = `ledgeling ${HOME} `; // other sites on this origin have caches too
const CACHE = FAMILY + RELEASE.digest;
const RELEASE_FOLDER = /^(game|pyodide|site)-[\w.]+\//;
const PATIENCE_MS = 3000;
// Each sound comes in two formats, and the page names the one that it plays.
const UNUSED = worker.location.search.startsWith("?ogg") ? ".mp3" : ".ogg";
const EVERY_FILE = RELEASE.files.map((file) => HOME + file);
const FILES = EVERY_FILE.filter((file) => !file.endsWith(UNUSED));
// Tunes are most of a release's weight, so installing waits only for the opening two.
const LATER = FILES.filter((file) => /\/music\/(?!title\.|meadow\.)[^/]+$/.test(file));
const AT_ONCE = FILES.filter((file) => !LATER.includes(file));

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** The open tabs of this game, whichever release they run. */
async function tabs() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => isPage(url));
}

/** @param {string} url */
const isPage = (url) => [HOME, PAGE].includes(url.split(/[?#]/)[0]);

/** What is already kept is not fetched again. @param {string} file */
async function keep(file) {
  if (!(await kept(file))) await (await caches.open(CACHE)).add(file);
}

/** The page goes in last, so a cache that has it has all that the game needs. */
async function keepRelease() {
  const html = await (await fetch(HOME, { cache: "no-cache" })).text();
  if (!html.includes(RELEASE.folder)) throw new Error("The host is between two releases");
  const cache = await caches.open(CACHE);
  for (const result of await Promise.allSettled(AT_ONCE.map(keep))) {
    if (result.status === "rejected") throw result.reason;
  }
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function install() {
  try {
    await keepRelease();
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      if (!(await kept(PAGE))) await caches.delete(CACHE); // part of a copy only takes up room
      for (const tab of await tabs()) tab.postMessage("storage is full");
    }
    throw error;
  }
  await worker.skipWaiting(); // the last tab of the old release may never be closed
}

/** A page of this release is running, so what can wait is done now. */
async function finishInstalling() {
  if ((await tabs()).length === 1) await dropOlderReleases();
  if (!(await kept(PAGE))) await keepRelease(); // the host has gone back from a newer release
  for (const file of LATER) await keep(file); // after a failure, the next visit goes on
}

/** Caches are listed oldest first. A later one may be a newer release that is being installed. */
async function dropOlderReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
}

/** An export asks for every file, and the next one can then be made offline. @param {Request} request */
async function keptFile(request) {
  if (!AT_ONCE.includes(request.url)) await keep(request.url).catch(console.info);
  return (await kept(request)) ?? fetch(request);
}

/** For a tab of an older release, whose files the host no longer has. @param {Request} request */
async function otherReleasesFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** The newest page if the network answers in time, or else the installed one. @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache" });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  if (answer?.redirected) return Response.redirect(answer.url);
  return answer?.ok ? answer : ((await kept(PAGE)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") void worker.skipWaiting();
  if (event.data === RELEASE.folder) event.waitUntil(finishInstalling().catch(console.info));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && isPage(address)) {
    event.respondWith(newestPage(request));
  } else if (EVERY_FILE.includes(address)) {
    event.respondWith(keptFile(request));
  } else if (RELEASE_FOLDER.test(address.replace(HOME, ""))) {
    event.respondWith(otherReleasesFile(request));
  }
});
