// The loading page. The build puts this script inside index.html, so that it can explain a
// failure even when no other file arrives.
"use strict";

{
  const STALL_MS = 30_000;
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  /** @type {Release} */
  const release = JSON.parse(part("release").textContent);
  const language = navigator.language.startsWith("zh") ? "zh-Hans" : "en";
  const words = release.words[language];
  let failed = false;
  let watchdog = 0;

  /** @type {Loading["fail"]} */
  const explain = (reason, detail = "") => {
    part("message").textContent = words[reason];
    part("detail").textContent = detail;
    part("loading").hidden = part("failure").hidden = false;
    if (document.hasFocus()) part("retry").focus(); // never from an outer page
  };

  /** @type {Loading} */
  const loading = {
    release,
    first: fetch((release.wasm ?? release.game).url), // the longest need not wait for any script
    progress(share) {
      if (failed) return;
      bar.value = share;
      part("failure").hidden = true; // a stalled download may come back to life
      clearTimeout(watchdog);
      if (share < 1) watchdog = window.setTimeout(() => explain("download"), STALL_MS);
    },
    fail(reason, detail) {
      if (failed) return; // the first failure is the cause of the rest
      failed = bar.hidden = part("controls").hidden = true;
      clearTimeout(watchdog);
      explain(reason, detail);
    },
    finish() {
      clearTimeout(watchdog);
      part("loading").hidden = !failed;
    },
  };
  window.ledgelingLoading = loading;
  loading.first.catch(() => {}); // boot.js reports it

  part("loading").lang = language;
  for (const label of part("controls").querySelectorAll("[data-word]")) {
    label.textContent = words[String(label.getAttribute("data-word"))];
  }
  part("swoop").hidden = Boolean(release.ownPack); // whose bird may have no wings
  bar.ariaLabel = words.loading;
  part("retry").textContent = words.retry;
  part("retry").onclick = () => location.reload();
  loading.progress(0);
  addEventListener(
    "error",
    ({ target }) => {
      const ours = target instanceof HTMLScriptElement && target.src.includes(release.folder);
      if (ours) loading.fail("download", target.src);
    },
    true,
  );
  if (location.protocol === "file:") loading.fail("file");
  else if (!window.DecompressionStream) loading.fail("browser");
  else if (!window.WebAssembly) loading.fail("webassembly");
}
