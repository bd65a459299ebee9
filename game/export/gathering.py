"""Reads the running game's own site back, and checks each file against its list."""

import zlib
from collections.abc import Generator
from pathlib import PurePosixPath
from typing import NamedTuple

from game.export.site import GZIP, Files, Listed, Templates, read_list
from game.hosts.host import SITE_LIST, Site, SiteError
from game.levels.jobs import Idle
from game.strings import InputError

AT_ONCE = 8  # downloads
AUDIO = (".ogg", ".mp3")
SUBSTITUTE_TUNE = "meadow"


class Gathered(NamedTuple):
    templates: Templates
    files: Files
    lacks_audio: bool  # some was out of reach, and other audio stands in for it


def gathering(site: Site) -> Generator[float, None, Gathered]:
    try:
        while (listing := site.read(SITE_LIST)) is None:
            yield Idle(0)
        templates, listed = read_list(listing)
    except (SiteError, ValueError, KeyError) as error:
        raise InputError("export.no_file", cause=error) from None
    files: Files = {}
    wanted, done, total = list(listed), 0, sum(it.size for it in listed.values())
    while wanted:
        for name in wanted[:AT_ONCE]:
            try:
                if (content := site.read(name)) is None:
                    continue
                files[name] = _as_built(name, content, listed[name])
            except SiteError as error:
                if not name.endswith(AUDIO):
                    raise InputError("export.no_file", cause=error) from None
            wanted.remove(name)
            done += listed[name].size
            yield done / total
            break
        else:
            yield Idle(done / total)
    missing = [name for name in listed if name not in files]
    return Gathered(templates, files | _substitutes(missing, files, templates), bool(missing))


def _as_built(name: str, content: bytes, listed: Listed) -> bytes:
    if "/" not in name:  # an icon, say, which the site's owner is free to change
        return content
    try:
        found = Listed.of(content)
    except zlib.error:
        found = None
    if found is None or found.checksum != listed.checksum:
        raise SiteError(InputError("export.changed", file=name))
    return zlib.compress(content, wbits=GZIP) if listed.zipped and not found.zipped else content


def _substitutes(missing: list[str], files: Files, templates: Templates) -> Files:
    """An offline copy keeps sound in one format, and at first only some of the tunes.

    A browser goes by a file's content and not its name, so the other format will mostly do.
    """
    substitutes, loops = {}, templates.release["audio"]["music"]
    here = [PurePosixPath(name) for name in files if name.endswith(AUDIO)]
    for path in map(PurePosixPath, missing):
        beside = [it for it in here if it.parent == path.parent]
        twins = [it for it in beside if it.stem == path.stem]
        if not twins and path.parent.name == "music":
            twins = [it for it in beside if it.stem == SUBSTITUTE_TUNE]
            loops[path.stem] = loops[SUBSTITUTE_TUNE]
        if not twins:
            raise InputError("export.no_file", cause=path)
        substitutes[str(path)] = files[str(twins[0])]
    return substitutes
