# /// script
# dependencies = ["pygame-ce"]
# ///
# pygbag installs what that header names before it patches pygame for the browser.
"""The way in for every target: pick the host, then run the game on it."""

import asyncio
import sys

from game.app import run
from game.hosts.host import Host


def pick_host() -> Host:
    if "_pyodide" in sys.modules:
        from game.hosts.canvas import CanvasHost

        return CanvasHost()

    import pygame  # noqa: F401  pygbag reads this file to learn which packages to fetch

    from game.hosts.pygame_host import PygameHost

    return PygameHost()


async def main() -> None:
    await run(pick_host())


# In a browser this returns at once and the game goes on, so nothing may follow it.
asyncio.run(main())
