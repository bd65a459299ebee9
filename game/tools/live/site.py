"""The site of a game that is being made. Its page takes code from this server, and from no other.

The server takes no code, and one thing only from a page: the text of an error, to print.
"""

import asyncio
import ipaddress
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from game.export.gathering import gathering
from game.export.site import WORKER, Files, Identity, finish_site
from game.levels.jobs import finish
from game.sim.registry import Registry
from game.tools import bundle, server
from game.tools.bundle import own_code, pack_site
from game.tools.live.project import DraftFolder, Project
from game.tools.live.watch import GameWatch
from game.user_code.errors import naming_lines

LONGEST_REPORT = 500  # characters
SENDING_SECONDS = 0.03


def live_application(project: Project, registry: Registry, host: str) -> web.Application:
    """`host` is the name that the server listens on."""
    # Another website cannot read the page, so it cannot learn this address.
    address = f"watched-game-{secrets.token_hex()}"
    app, watch = server.serving(_files(project, registry, address)), GameWatch(project)

    @web.middleware
    async def only_as_itself(request: web.Request, handler: Handler) -> web.StreamResponse:
        """Or a website could point its own name at this computer, and so read the page."""
        if not _is_own_name(request.url.host or "", host):
            raise web.HTTPForbidden(text="Open the address that the terminal shows.")
        return await handler(request)

    async def stream(request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await response.write(b"retry: 500\n\n")
        sent = None
        while True:
            if (state := watch.state()) != sent:
                sent = state
                await response.write(f"data: {json.dumps(state)}\n\n".encode())
            await asyncio.sleep(SENDING_SECONDS)

    async def report(request: web.Request) -> web.Response:
        watch.tell_error((await request.read()).decode(errors="replace")[:LONGEST_REPORT])
        return web.Response(status=204)

    async def watching(_app: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(watch.run())
        yield
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    app.middlewares.append(only_as_itself)
    app.cleanup_ctx.append(watching)
    app.router.add_get(f"/{address}", stream)
    app.router.add_post(f"/{address}", report)
    return app


def _is_own_name(name: str, host: str) -> bool:
    with suppress(ValueError):
        return bool(ipaddress.ip_address(name))
    return name in ("localhost", host.lower())


def _files(project: Project, registry: Registry, address: str) -> Files:
    pack = DraftFolder(Path(project.pack), registry, {}).live_pack() if project.pack else None
    ours = pack_site.FolderSite(bundle.cached_build())
    site = own_code.SiteWithCode(ours, {"first": own_code.library_tar()}, address)
    if pack:
        with naming_lines():
            files = pack_site.site(pack, site, "", registry)
    else:
        templates, files, _ = finish(gathering(site))
        splashes = f"{templates.release['folder']}/"
        identity = Identity(project.game, "", "", splashes, saves="ledgeling-game:")
        files = finish_site(files, templates, identity)
    del files[WORKER]  # a browser that has Ledgeling's from this address looks for a newer one
    return files
