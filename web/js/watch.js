// Live reload. `ledgeling play` sends each save of what it watches as a server-sent event.
import { part } from "./dom.js";

/** @param {string} message */
function showBanner(message) {
  part("banner").textContent = message;
  part("banner").hidden = !message;
}

/** A level or a pack, for a page that is opened with "?watch". It is only data. @param {Emit} emit */
export function watchLevel(emit) {
  if (location.search !== "?watch") return;
  let playing = "";
  new EventSource("watched-level").onmessage = ({ data }) => {
    const { name, content, mistake } = JSON.parse(data);
    showBanner(mistake ?? "");
    if (mistake || content === playing) return;
    playing = content;
    emit("OpenedFile", name, btoa(content), true);
  };
}

/** A maker's game, with its code. game/tools/live/ is the server's half. */
export class GameWatch {
  #address;
  #save = "";
  #taken = "";
  #number = -1;
  /** What the server has found wrong. @type {string[]} */
  #messages = [];
  /** The first error that this page has met since the last save. */
  #error = "";

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
    const events = new EventSource(address);
    this.firstSave = new Promise((resolve, reject) => {
      events.onmessage = ({ data }) => resolve(this.#hear(JSON.parse(data)));
      events.onerror = () => {
        if (events.readyState !== EventSource.CLOSED) return; // the browser goes on trying
        // The address is refused once the server has been started again, maybe on another game.
        if (this.#number >= 0) location.reload();
        else reject(new Error("The server did not send the game"));
      };
    });
  }

  takeSave() {
    return this.#taken === this.#save ? "" : (this.#taken = this.#save);
  }

  /** @param {string} message */
  report(message) {
    if (this.#error) return;
    this.#error = message;
    this.#show();
    fetch(this.#address, { method: "POST", body: message }).catch(console.info);
  }

  /** @param {{save: object | null, number: number, title: string, messages: string[]}} state */
  #hear({ save, number, title, messages }) {
    if (number !== this.#number) this.#error = "";
    this.#number = number;
    this.#save = save ? JSON.stringify(save) : "";
    this.#messages = messages;
    document.title = title || document.title;
    this.#show();
  }

  #show() {
    showBanner([...new Set([this.#error, ...this.#messages])].filter(Boolean).join("\n"));
  }
}
