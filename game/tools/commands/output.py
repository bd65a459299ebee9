"""Writes a level where `-o` says, in the format that the file's name says."""

from pathlib import Path

from game.levels.files.level_file import format_level
from game.sim.level import Level
from game.tools.files import write_file
from game.tools.messages import CommandError

FORMATS = {".toml": "toml", ".tmx": "tmx"}
# Names that promise something else: Tiled's other files, and pictures.
OTHER_SUFFIXES = (".tmj", ".json", ".tsx", ".tsj", ".tx", ".tj", ".png", ".gif", ".jpg", ".jpeg")


def choose_format(out: Path | None, asked: str | None = None) -> str:
    if asked not in (None, *FORMATS.values()):
        raise CommandError(f"A level cannot be written as {asked!r:.40}. Choose toml or tmx.")
    suffix = out.suffix.lower() if out else ""
    if suffix in OTHER_SUFFIXES:
        raise CommandError(
            f"A level cannot be written as {suffix}. Name the file .toml, or .tmx for Tiled."
        )
    named = FORMATS.get(suffix)
    if asked and named and asked != named:
        raise CommandError(f"--to {asked} does not match the name {out}. End it in .{asked}.")
    return asked or named or ("tmx" if suffix == ".xml" else "toml")


def level_text(level: Level, file_format: str) -> str:
    if file_format == "tmx":
        from game.tools.tiled.writing import format_map

        return format_map(level)
    return format_level(level)


def write_level(level: Level, file_format: str, out: Path | None, force: bool) -> None:
    """With no file, print it."""
    text = level_text(level, file_format)
    if out is None:
        print(text, end="")
        return
    content = text.encode()
    if not force and _holds_something_else(out, content):
        raise CommandError(
            f"{out} holds something else. Pick another name, or replace it with --force."
        )
    write_file(out, content)
    if file_format == "tmx" and out.is_file():
        from game.tools.tiled.writing import write_tilesets

        write_tilesets(out.parent, level.registry)


def _holds_something_else(path: Path, content: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(content) + 1) not in (b"", content)
