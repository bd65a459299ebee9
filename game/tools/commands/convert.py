"""`ledgeling convert`."""

from argparse import Namespace
from pathlib import Path

from game.levels.file import format_level
from game.tools.commands import DONE
from game.tools.commands.sources import is_file, load
from game.tools.messages import Refusal


def run(options: Namespace) -> int:
    out: Path | None = options.out
    level = load(options.level).level
    if out and out.exists() and is_file(options.level) and out.samefile(options.level):
        raise Refusal(f"Writing {out} would replace the file being read. Pick another name.")
    is_tmx = options.to == "tmx" if options.to else bool(out and out.suffix.lower() == ".tmx")
    if is_tmx:
        from game.tools.tiled import writing

        text = writing.format_map(level)
    else:
        text = format_level(level)
    if out is None:
        print(text, end="")
        return DONE
    out.write_bytes(text.encode())
    if is_tmx:
        writing.copy_kit(out.parent, writing.TILESET, writing.PICTURE)
    return DONE
