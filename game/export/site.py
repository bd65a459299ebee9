"""The last step of every site, Ledgeling's own or an exported game's.

It writes the page, the manifest and the service worker, and a list of all the other files. The
list also holds the templates of those three, since a host may add to the page that it serves.
So a running game can write the whole site again under another name.
"""

import json
import re
import zlib
from hashlib import sha256
from html import escape
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

Files = dict[str, bytes]  # contents by relative path, with forward slashes

PAGE, WORKER = "index.html", "service-worker.js"
COVER, PREVIEW = "cover.png", "preview.png"  # for itch.io and for chats; the game loads neither
LIST_PATTERN = "site-*/files.json"
GZIP_MAGIC, GZIP = b"\x1f\x8b", 31  # zlib's number for that format
DIGEST_LENGTH = 12


class Templates(NamedTuple):
    page: str
    release: dict[str, Any]  # what the page's scripts are told
    manifest: dict[str, object]
    worker: str


class Identity(NamedTuple):
    """All that differs from one game to another."""

    title: str
    description: str
    share_url: str
    splashes: str  # what comes before the names of the loading pictures
    saves: str = "ledgeling:"  # what its keys in storage start with
    own_pack: str = ""


class Listed(NamedTuple):
    size: int
    zipped: bool
    checksum: int  # of the file unzipped, as some hosts unzip on the way

    @classmethod
    def of(cls, content: bytes) -> "Listed":
        zipped = content.startswith(GZIP_MAGIC)
        plain = zlib.decompress(content, GZIP) if zipped else content
        return cls(len(content), zipped, zlib.crc32(plain))


def finish_site(files: Files, templates: Templates, identity: Identity) -> Files:
    listed = {name: Listed.of(files[name]) for name in sorted(files.keys() - {COVER, PREVIEW})}
    listing = format_list(templates, listed)
    list_name = LIST_PATTERN.replace("*", _digest(listing))
    page = _page(templates, identity, list_name)
    names = {"name": identity.title, "description": identity.description}
    manifest = json.dumps(names | templates.manifest, indent=2).encode()
    release = {
        "folder": templates.release["folder"],
        "digest": _digest(page + manifest + listing),
        "files": sorted([*listed, list_name, "manifest.json"]),
    }
    worker = f"const RELEASE = {json.dumps(release, indent=2)};\n{templates.worker}".encode()
    return files | {
        list_name: listing,
        PAGE: page,
        "manifest.json": manifest,
        WORKER: worker,
    }


def format_list(templates: Templates, listed: dict[str, Listed]) -> bytes:
    return json.dumps({"templates": templates, "files": listed}, separators=(",", ":")).encode()


def read_list(content: bytes) -> tuple[Templates, dict[str, Listed]]:
    listing = json.loads(content)
    listed = {name: Listed(*facts) for name, facts in listing["files"].items()}
    return Templates(*listing["templates"]), listed


def fill_in(template: str, values: dict[str, str]) -> str:
    """In one pass, so that a value which looks like a blank stays as it is."""
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: values.get(blank[1], blank[0]), template)


def _page(templates: Templates, identity: Identity, list_name: str) -> bytes:
    release = templates.release | {
        "list": list_name,
        "shareUrl": identity.share_url,
        "saves": identity.saves,
        "ownPack": identity.own_pack,
        "ownPackDigest": identity.own_pack and _digest(identity.own_pack.encode()),
    }
    values = {
        "title": escape(identity.title),
        "description": escape(identity.description),
        "preview": escape(_preview_url(identity.share_url)),
        "splashes": identity.splashes,
        "release": json.dumps(release, ensure_ascii=False).replace("<", "\\u003c"),
    }
    return fill_in(templates.page, values).encode()


def _preview_url(share_url: str) -> str:
    """The address names the game's folder, with or without a slash, unless it names a page."""
    address = urlsplit(share_url)
    if address.path and not address.path.lower().endswith(("/", ".html", ".htm", ".php")):
        address = address._replace(path=f"{address.path}/")
    return urljoin(address.geturl(), PREVIEW)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:DIGEST_LENGTH]
