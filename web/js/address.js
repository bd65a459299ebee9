// The part of the address after "#", and the history. game/ui/history.py decides what they hold.
import { FRAMED } from "./dom.js";

/** @param {Emit} emit */
export function listenToAddress(emit) {
  const tell = () => emit("Address", location.hash.slice(1), String(history.state ?? ""));
  if (location.hash || history.state) tell();
  addEventListener("popstate", tell); // which a typed address sends too
}

/** Whether it was done. @param {string} fragment @param {string} mark @param {boolean} push */
export function setAddress(fragment, mark, push) {
  // A frame shares its history with the outer page, whose Back button is not ours to take.
  if (push && FRAMED) return false;
  const { href } = Object.assign(new URL(location.href), { hash: fragment });
  // Browsers limit how often the address may change. Safari then throws, and Chromium does nothing.
  try {
    history[push ? "pushState" : "replaceState"](mark, "", href);
  } catch (error) {
    console.info(error);
  }
  return history.state === mark;
}

/** @param {number} steps */
export const moveInHistory = (steps) => history.go(steps);
