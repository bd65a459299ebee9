"""What the pygame host needs from the page when it runs on pygbag's own runtime."""

import asyncio
import json
import platform
from typing import Any

from game.assets import ASSETS
from game.hosts.host import Address, Event, StorageError

PREFIX = "ledgeling:"  # games on itch.io share one storage
SHARE_URL = ASSETS / "share-url.txt"  # written by `ledgeling build --share-url`

# An exception does not cross pygbag's bridge, so it is caught in the page.
_ATTEMPT = """(() => {{
  try {{ return JSON.stringify({{value: ({expression}) ?? null}}); }}
  catch (error) {{ return JSON.stringify({{error: String(error)}}); }}
}})()"""
_DOWNLOAD = """Object.assign(document.createElement("a"), {{
  download: {}, href: "data:text/plain;charset=utf-8," + encodeURIComponent({})
}}).click()"""


class PygbagPage:
    def __init__(self) -> None:
        self.share_url = SHARE_URL.read_text("utf-8").strip() if SHARE_URL.exists() else ""
        self.locale: str = _evaluate("navigator.language")
        self.reduced_motion: bool = _evaluate(
            "matchMedia('(prefers-reduced-motion: reduce)').matches"
        )
        self._fragment = ""

    async def wait_for_display(self) -> None:
        await asyncio.sleep(0)  # pygbag steps its event loop once an animation frame

    def events(self) -> list[Event]:
        # sys.argv holds the first address too, but never learns of a later one.
        fragment = _evaluate("location.hash").removeprefix("#")
        changed, self._fragment = fragment != self._fragment, fragment
        return [Address(fragment)] if changed else []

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

    def save_file(self, name: str, text: str) -> str:
        _evaluate(_DOWNLOAD, name, text)
        return name


def _evaluate(template: str, *values: str) -> Any:
    """The value of a JavaScript expression, with a string literal for each `{}`."""
    script = _ATTEMPT.format(expression=template.format(*map(json.dumps, values)))
    answer = json.loads(vars(platform)["window"].eval(script))  # pygbag adds `window`
    if "error" in answer:
        raise StorageError(answer["error"])
    return answer["value"]
