"""What the pygame host needs from the page when it runs on pygbag's own runtime."""

import asyncio
import json
import platform
from binascii import b2a_base64
from contextlib import suppress
from typing import Any

import pygame

from game.assets import ASSETS
from game.hosts.host import Address, Blur, Event, StorageError

PREFIX = "ledgeling:"  # games on itch.io share one storage
SHARE_URL = ASSETS / "share-url.txt"  # written by `ledgeling build --share-url`

# An exception does not cross pygbag's bridge, so it is caught in the page.
_ATTEMPT = """(() => {{
  try {{ return JSON.stringify({{value: ({expression}) ?? null}}); }}
  catch (error) {{ return JSON.stringify({{error: String(error)}}); }}
}})()"""
_DOWNLOAD = """Object.assign(document.createElement("a"), {{
  download: {}, href: "data:application/octet-stream;base64," + {}
}}).click()"""
# SDL cancels the keys that paste, so they are kept from it.
_LISTEN = """(() => {{
  const news = window.ledgelingNews = [];
  const tell = () => news.push(["address", location.hash.slice(1), String(history.state ?? "")]);
  if (location.hash || history.state) tell();
  addEventListener("popstate", tell);
  document.addEventListener("fullscreenchange", () => {{
    if (!document.fullscreenElement) news.push(["blur", ""]);
  }});
  addEventListener("paste", (event) => news.push(["paste", event.clipboardData.getData("text")]));
  addEventListener("keydown", (event) => {{
    if ((event.ctrlKey || event.metaKey) && event.keyCode === 86) event.stopImmediatePropagation();
  }}, true);
}})()"""
# This way needs neither HTTPS nor a permission, and answers at once.
_COPY = """((value) => {{
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), {{value, readOnly: true}});
  document.body.appendChild(area).select();
  const done = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return done;
}})({})"""
_SET_ADDRESS = """((hash, mark, method) => {{
  if (method === "pushState" && top !== window) return false;
  history[method](mark, "", Object.assign(new URL(location), {{hash}}));
  return history.state === mark;
}})({}, {}, {})"""
_TOGGLE_FULLSCREEN = """void (document.fullscreenElement
  ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {{}})"""
_STORAGE_LASTS = """!navigator.vendor.startsWith("Apple") || navigator.standalone === true"""


class PygbagPage:
    confirms_saving = False

    def __init__(self) -> None:
        self.share_url = SHARE_URL.read_text("utf-8").strip() if SHARE_URL.exists() else ""
        self.locale: str = _evaluate("navigator.language")
        self.reduced_motion: bool = _evaluate(
            "matchMedia('(prefers-reduced-motion: reduce)').matches"
        )
        self.by_touch: bool = _evaluate("matchMedia('(pointer: coarse)').matches")
        self.has_fullscreen = bool(_evaluate("document.fullscreenEnabled"))
        self.storage, self.history = PageStorage(), PageHistory()
        self._size: tuple[int, ...] = ()
        _evaluate(_LISTEN)

    async def wait_for_display(self) -> None:
        await asyncio.sleep(0)  # pygbag steps its event loop once an animation frame

    def fit_window(self) -> None:
        """pygbag fits its canvas inside the page, so a window of another shape leaves bands."""
        size = tuple(_evaluate("[innerWidth || 1, innerHeight || 1]"))
        if size != self._size:
            self._size = size
            pygame.display.set_mode(size)
            _evaluate("void window.window_resize?.()")  # pygbag's own, which fits the canvas again

    def events(self) -> list[Event]:
        events: list[Event] = []
        for kind, text, *mark in _evaluate("ledgelingNews.splice(0)"):
            if kind == "address":
                events.append(Address(text, *mark))
            elif kind == "blur":
                events.append(Blur())
            else:
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        return events

    def toggle_fullscreen(self) -> None:
        if self.has_fullscreen:
            _evaluate(_TOGGLE_FULLSCREEN)

    def copy(self, text: str) -> bool:
        """pygame.scrap is not in this runtime."""
        return bool(_evaluate(_COPY, text))

    def paste(self) -> str:
        """A page may not ask. What the player pastes arrives as if it were typed."""
        return ""

    def save_file(self, name: str, content: bytes) -> str:
        _evaluate(_DOWNLOAD, name, b2a_base64(content, newline=False).decode())
        return name


class PageStorage:
    def load(self, key: str) -> str | None:
        text: str | None = _evaluate("localStorage.getItem({})", PREFIX + key)
        return text

    def store(self, key: str, text: str | None) -> None:
        if text is None:
            _evaluate("localStorage.removeItem({})", PREFIX + key)
        else:
            _evaluate("localStorage.setItem({}, {})", PREFIX + key, text)

    def stored_keys(self) -> list[str]:
        keys = _evaluate("Object.keys(localStorage)")
        return sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))

    def lasts(self) -> bool:
        return bool(_evaluate(_STORAGE_LASTS))

    def persist(self) -> None:
        _evaluate("void navigator.storage?.persist()")


class PageHistory:
    def set_address(self, fragment: str, mark: str, push: bool) -> bool:
        method = "pushState" if push else "replaceState"
        with suppress(StorageError):  # Safari limits how often the address may change
            return bool(_evaluate(_SET_ADDRESS, fragment, mark, method))
        return False

    def move(self, steps: int) -> None:
        _evaluate(f"history.go({steps})")


def _evaluate(template: str, *values: str) -> Any:
    """The value of a JavaScript expression, with a string literal for each `{}`."""
    script = _ATTEMPT.format(expression=template.format(*map(json.dumps, values)))
    answer = json.loads(vars(platform)["window"].eval(script))  # pygbag adds `window`
    if "error" in answer:
        raise StorageError(answer["error"])
    return answer["value"]
