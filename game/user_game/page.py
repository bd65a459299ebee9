"""Starts a maker's game in a page. web/js/own_code.js is its other half."""

import asyncio
import json

from ledgeling_page import own_code

from game.hosts.canvas import CanvasHost
from game.user_game import session
from game.user_game.built import built_registry


def start() -> None:
    asyncio.run(_run_live() if own_code.isLive else _run_built())


async def _run_built() -> None:
    await session.run(CanvasHost(), built_registry(), own_code.report)


async def _run_live() -> None:
    from game.user_game.live import LiveSession, Save  # which no built site has

    host = CanvasHost()
    live = LiveSession(host, own_code.report)
    while (now := await host.next_frame()) is not None:
        if save := own_code.takeSave():
            live.take(Save(**json.loads(save)))
        live.frame(now)
