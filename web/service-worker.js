// Keeps one whole release for playing offline. The build puts RELEASE at the top of this file.
//
// Every file that the page loads is in a folder named after its contents or version, so a page
// can only ever get files of its own release. A new release is installed whole or not at all,
// and the old one is dropped only when no open page uses it.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
const FAMILY = `ledgeling ${HOME} `; // other sites on this origin have caches too
const CACHE = FAMILY + RELEASE.digest;
const PATIENCE_MS = 3000;
// Each sound comes in two formats, and the page names the one that it plays.
const UNUSED = worker.location.search === "?ogg" ? ".mp3" : ".ogg";
const EVERY_FILE = RELEASE.files.map((file) => HOME + file);
const FILES = EVERY_FILE.filter((file) => !file.endsWith(UNUSED));
// Tunes are most of a release's weight. A first visit keeps the opening two and those that it plays.
const LATER = FILES.filter((file) => /\/music\/(?!title\.|meadow\.)[^/]+$/.test(file));
const AT_ONCE = FILES.filter((file) => !LATER.includes(file));

async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE.folder)) throw new Error("The host is between two releases");
  const cache = await caches.open(CACHE);
  const added = await Promise.allSettled(AT_ONCE.map(keep));
  if (added.some(({ status }) => status === "rejected")) throw new Error("A file did not arrive");
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** What is already kept is not fetched again. @param {string} file */
async function keep(file) {
  if (!(await kept(file))) await (await caches.open(CACHE)).add(file);
}

/** One at a time, until one fails: the next visit goes on from there. */
async function keepOtherTunes() {
  for (const file of LATER) await keep(file);
}

/** An export asks for every file, and the next one can then be made offline. @param {Request} request */
async function keptFile(request) {
  if (!AT_ONCE.includes(request.url)) await keep(request.url).catch(console.info);
  return (await kept(request)) ?? fetch(request);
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
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [HOME, PAGE].includes(address)) {
    event.respondWith(newestPage(request));
    event.waitUntil(keepOtherTunes().catch(console.info));
  } else if (EVERY_FILE.includes(address)) {
    event.respondWith(keptFile(request));
  }
});
