// The part of the address after "#".
import { FRAMED } from "./dom.js";

/** @param {Emit} emit */
export function listenToAddress(emit) {
  if (location.hash) emit("Address", location.hash.slice(1));
  addEventListener("hashchange", ({ newURL }) => emit("Address", new URL(newURL).hash.slice(1)));
}

/** @param {string} fragment @param {boolean} push */
export function setAddress(fragment, push) {
  const { href } = Object.assign(new URL(location.href), { hash: fragment });
  if (href === location.href) return;
  try {
    // A frame shares its history with the outer page, whose Back button is not ours to take.
    history[push && !FRAMED ? "pushState" : "replaceState"](null, "", href);
  } catch (error) {
    console.info(error); // Safari limits how often the address may change
  }
}
