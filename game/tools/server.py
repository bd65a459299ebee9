"""Serves the bundle from this computer, and tells the page when a level file is saved."""

import asyncio
import contextlib
import errno
import gzip
import ipaddress
import json
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path, PurePosixPath

import ifaddr
import segno
from aiohttp import web

from game.strings import InputError, say
from game.tools import bundle
from game.tools.bundle import contents

# Saves belong to an address, so the game keeps to the same port when it can.
USUAL_PORT = 8437
PORTS_TRIED = 20
LAST_PORT = 65535
EVERY_ADDRESS = "0.0.0.0"
WATCH_SECONDS = 0.1
GZIP_LEVEL = 6
LONGEST_IN_QR = 270
UNREACHABLE = ("127.", "169.254.")

# Python's own table comes from the system, and Windows often has JavaScript wrong.
ZIPPED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",  # the start-up benchmark serves its peers too
}
TYPES = ZIPPED_TYPES | {
    ".gz": "application/gzip",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".xz": "application/x-xz",
}

Reader = Callable[[Path], str]
Parts = Callable[[], Iterable[Path]]


def application(folder: Path) -> web.Application:
    """The files are read once, so no request reaches the disk and a rebuild disturbs nothing."""
    return serving(contents.read(folder, ["**/*"]))


def serving(files: contents.Files) -> web.Application:
    version = contents.digest(files)
    zipped = cache(lambda name: gzip.compress(files[name], GZIP_LEVEL))

    async def send(request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in files:
            raise web.HTTPNotFound
        suffix = PurePosixPath(name).suffix
        headers = {
            # A folder is named after its contents, so what is in one never changes.
            "Cache-Control": "max-age=31536000, immutable" if "/" in name else "no-cache",
            "ETag": f'W/"{version}"',
            "Vary": "Accept-Encoding",
        }
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = TYPES.get(suffix, "application/octet-stream")
        if suffix in ZIPPED_TYPES and "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return web.Response(body=await asyncio.to_thread(zipped, name), headers=headers)
        return web.Response(body=files[name], headers=headers)

    app = web.Application()
    app.router.add_get("/{name:.*}", send)
    return app


def stamp(path: Path) -> tuple[int, ...] | None:
    """It changes whenever the file is saved."""
    with contextlib.suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def add_watch(app: web.Application, file: Path, read: Reader, parts: Parts | None = None) -> None:
    """Send the level to each page as a server-sent event, at once and after every save.

    For a pack's folder, `parts` gives the files to watch.
    """

    def signature() -> object:
        return {path: stamp(path) for path in (parts() if parts else [file])}

    def message() -> dict[str, str]:
        try:
            return {"name": f"{file.stem}.toml", "content": read(file).encode().decode("latin-1")}
        except (InputError, OSError) as error:
            return {"mistake": str(error)}

    async def stream(request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        sent: object = object()
        while True:
            before = signature()
            await asyncio.sleep(WATCH_SECONDS)
            # An editor may empty or remove the file as it saves, so wait until it is still.
            if before != sent and before == signature():
                sent = before
                event = json.dumps(await asyncio.to_thread(message))
                await response.write(f"data: {event}\n\n".encode())

    app.router.add_get("/watched-level", stream)


def listen(host: str, port: int | None) -> socket.socket:
    """Take the port, or the next free one."""
    first = USUAL_PORT if port is None else port
    if not 0 <= first <= LAST_PORT:
        raise InputError("server.bad_port", port=first)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*range(first, LAST_PORT + 1)[:PORTS_TRIED], 0]:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno == errno.EADDRINUSE and candidate:
                continue
            raise InputError("server.cannot_listen", host=host, cause=error.strerror) from error
        break
    if candidate != first:
        usual = _page_url(_local_name(listener.getsockname()[0]), first)
        _tell("server.port_busy", port=first, other=listener.getsockname()[1], usual=usual)
    return listener


def _page_url(name: str, port: int) -> str:
    return f"http://{f'[{name}]' if ':' in name else name}:{port}/"


def _local_name(address: str) -> str:
    """How this computer reaches a server that listens on the address."""
    return {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}.get(address, address)


def network_address() -> str | None:
    """This computer's address on its network: the first that is not its own or self-assigned."""
    addresses = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    usable = [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(UNREACHABLE)]
    return min(usable, key=_home_network_first, default=None)


def _home_network_first(ip: str) -> tuple[bool, bool]:
    """Home routers give out 192.168.x.x, and 172.x.x.x is usually a container's bridge."""
    return not ip.startswith("192.168."), ip.startswith("172.")


def play(
    fragment: str = "",
    watch: Path | None = None,
    read: Reader | None = None,
    host: str = "127.0.0.1",
    port: int | None = None,
    open_browser: bool = True,
    parts: Parts | None = None,
) -> None:
    """Build if needed, then serve until interrupted."""

    def make() -> web.Application:
        app = application(bundle.cached_build())
        if watch and read:
            add_watch(app, watch, read, parts)
        return app

    rest = ("?watch" if watch else "") + (f"#{fragment}" if fragment else "")
    serve(make, rest, host, port, open_browser)


def serve(
    make: Callable[[], web.Application], rest: str, host: str, port: int | None, open_browser: bool
) -> None:
    """Until interrupted. `rest` is what follows the site's own address in the one that it opens."""
    with listen(host, port) as listener:
        app = make()
        address, port = listener.getsockname()[:2]
        here = _page_url(_local_name(address), port) + rest
        print(here, flush=True)
        if not ipaddress.ip_address(address).is_loopback:
            outward = network_address() if address == EVERY_ADDRESS else address
            _show_phone_address(outward and _page_url(outward, port) + rest)
        _tell("server.ready")
        if open_browser:  # on a thread, as some launchers wait for the browser to close
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        web.run_app(
            app,
            sock=listener,
            print=None,
            handler_cancellation=True,
            shutdown_timeout=WATCH_SECONDS,
        )


def _show_phone_address(url: str | None) -> None:
    if not url:
        _tell("server.no_network")
        return
    _tell("server.phone", url=url)
    # A link with a whole level in it makes a code too large for a terminal.
    scanned = url if len(url) <= LONGEST_IN_QR else url.partition("#")[0]
    segno.make(scanned, micro=False).terminal(sys.stderr, compact=True, border=2)


def _tell(key: str, **values: object) -> None:
    print(say("en", key, **values), file=sys.stderr, flush=True)
