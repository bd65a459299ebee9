"""`python -m game.tools.new_edition LEVEL` starts a new edition of a released level.

The released one moves off the map with its runs, and the level's file is then free to change.
"""

import argparse
import json
import shutil
from pathlib import Path

from game.assets import ASSETS
from game.levels.packs import campaign
from game.levels.packs.ghosts import ghost_file
from game.levels.packs.pack import PackLevel
from game.strings import LANGUAGES, InputError
from game.tools.pack_index import write_index

STRINGS = ASSETS / "strings"


def start_edition(place: PackLevel) -> PackLevel:
    """Gives the new edition, which begins as a copy of the old one, under the same titles."""
    new, old = place._replace(edition=place.edition + 1), place._replace(is_replaced=True)
    for suffix in (".toml", ".runs"):
        kept = campaign.shipped_file(old, suffix)
        kept.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(campaign.shipped_file(place, suffix), kept)
    ghost_file(place).unlink(missing_ok=True)
    for language in LANGUAGES:
        for file in (STRINGS / language).glob("pack-*.json"):
            _copy_phrase(file, place.title_key, new.title_key)
    write_index(campaign.FOLDER)
    return new


def _copy_phrase(file: Path, key: str, new_key: str) -> None:
    """The copy goes next to the original, so that editions of different levels merge cleanly."""
    phrases = list(json.loads(file.read_bytes()).items())
    for at, (its_key, words) in enumerate(phrases):
        if its_key == key:
            extended = dict([*phrases[: at + 1], (new_key, words), *phrases[at + 1 :]])
            text = json.dumps(extended, indent=2, ensure_ascii=False)
            file.write_text(text + "\n", "utf-8", newline="\n")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.new_edition", description=__doc__)
    parser.add_argument("level", metavar="LEVEL", help="a name such as 2-4")
    parser.add_argument("--again", action="store_true", help="its later edition is released too")
    options = parser.parse_args(arguments)
    try:
        place = campaign.find_level(options.level)
    except InputError as error:
        parser.error(str(error))
    if place.is_replaced:
        parser.error(f"{place.source} has left the map. Name its place, {place.name}.")
    if place.earlier and not options.again:
        parser.error(
            f"{place.name} is already {place.source}. Until that is released, edit it in place. "
            "If it has been, add --again."
        )
    new = start_edition(place)
    print(f"{campaign.shipped_file(new, '.toml')} is now {new.source}, titled by {new.title_key}.")


if __name__ == "__main__":
    main()
