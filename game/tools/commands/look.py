"""`ledgeling look`."""

import os
from argparse import Namespace
from pathlib import Path

from game.levels.packs.pack import Pack
from game.look.look import NO_LOOK, Look
from game.look.sheet import write_sheet
from game.tools.commands import DONE
from game.tools.commands.pack_folder import find_folder, find_pack
from game.tools.files import write_file
from game.tools.messages import CommandError


def run(options: Namespace) -> int:
    out: Path = options.out
    if out.suffix.lower() != ".png":
        raise CommandError(f"{out} must end in .png.")
    if not out.parent.is_dir():
        raise CommandError(f"There is no folder {out.parent} to write {out.name} in.")
    if os.path.lexists(out) and not options.force:
        raise CommandError(
            f"{out} is already there. Pick another name, or replace it with --force."
        )
    write_file(out, write_sheet(NO_LOOK if options.pack is None else _look_of(options.pack, out)))
    print(out)
    return DONE


def _look_of(argument: str, out: Path) -> Look:
    if folder := find_folder(argument):
        sheet = folder.sheet_path()
        if sheet and sheet.resolve() == out.resolve() and not out.exists():
            return NO_LOOK  # pack.toml already names the sheet that is about to be written
        return Look(folder.pictures())
    if isinstance(found := find_pack(argument), Pack):
        return found.look
    raise CommandError("That is one level, and only a pack has a look.")
