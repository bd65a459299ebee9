// Live reload. `ledgeling play FILE` opens the page with "?watch", and sends each save.
import { part } from "./dom.js";

/** @param {Emit} emit */
export function watchLevel(emit) {
  if (location.search !== "?watch") return;
  const banner = part("banner");
  let playing = "";
  new EventSource("watched-level").onmessage = ({ data }) => {
    const { name, content, mistake } = JSON.parse(data);
    banner.textContent = mistake ?? "";
    banner.hidden = !mistake;
    if (mistake || content === playing) return;
    playing = content;
    emit("OpenedFile", name, btoa(content), true);
  };
}
