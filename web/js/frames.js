// The pace of the game: a turn in each animation frame, or a dozen a second while it rests.

const FRAME_MS = 1000 / 60;
const REST_MS = 80; // with the wait for a frame, no longer than the game counts in full

/** @param {import("./page.js").Page} page @param {(seconds: number) => void} turn */
export function runFrames(page, turn) {
  let lastTurn = 0;
  let rested = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let alarm;

  function wake() {
    if (alarm === undefined) return;
    alarm = void clearTimeout(alarm);
    requestAnimationFrame(frame);
  }

  /** @param {number} now */
  function frame(now) {
    page.poll();
    const passed = now - lastTurn;
    if (!page.resting || passed >= REST_MS - FRAME_MS) {
      // A rest that is cut short does not count, or play would resume with a jump.
      turn((rested && !page.resting ? Math.min(passed, FRAME_MS) : passed) / 1000);
      lastTurn = now;
    }
    rested = page.resting;
    // Even an empty frame costs the browser a good part of a full one.
    if (rested && !page.needsPolling) alarm = setTimeout(wake, REST_MS);
    else requestAnimationFrame(frame);
  }

  page.onEvent = wake;
  requestAnimationFrame(frame);
}
