"""`ledgeling new`: a small game that already runs."""

import secrets
import shlex
from argparse import Namespace
from pathlib import Path

from game.assets import ASSETS
from game.levels.files.limits import MAX_TITLE
from game.levels.packs.folder import FILE_NAME
from game.levels.packs.identity import ID_DIGITS
from game.tools.commands import DONE
from game.tools.commands.game_file import USUAL_NAME
from game.tools.files import write_files
from game.tools.messages import CommandError, print_message

TEMPLATE = ASSETS / "new_game"
TEMPLATE_TITLE = "My Game"


def run(options: Namespace) -> int:
    folder: Path = options.folder
    files = {folder / path.name: path.read_bytes() for path in TEMPLATE.glob("*.*")}
    if taken := sorted(path for path in files if path.exists()):
        raise CommandError(f"{taken[0]} is there already. Name a new folder.")
    files[folder / FILE_NAME] = _own_pack_file(files[folder / FILE_NAME].decode(), folder).encode()
    folder.mkdir(parents=True, exist_ok=True)
    write_files(files)
    print_message(f"Wrote a game in {folder}: {USUAL_NAME} has its rules, and look.png its art.")
    print_message("Play it, and change either while it runs:")
    print(f"ledgeling play {shlex.quote((folder / USUAL_NAME).as_posix())}")
    return DONE


def _own_pack_file(template: str, folder: Path) -> str:
    """Games on itch.io share one storage, so each keeps its saves under an ID of its own."""
    name = "".join(it if it.isalnum() else " " for it in folder.resolve().name)
    title = " ".join(word[0].upper() + word[1:] for word in name.split())[:MAX_TITLE]
    own_id = f'id = "{secrets.token_hex(ID_DIGITS // 2)}"  # keep this: saves go by it\n'
    return template.replace(f'{TEMPLATE_TITLE}"\n', f'{title or TEMPLATE_TITLE}"\n{own_id}', 1)
