"""`ledgeling render`."""

from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.levels.packs.folder import FILE_NAME
from game.look.look import NO_LOOK, Look
from game.sim.level import Level
from game.sim.run import Run
from game.tools.commands import DONE, FAILED
from game.tools.commands.game_file import registry_of
from game.tools.commands.pack_folder import PackFolder
from game.tools.commands.picture_mark import is_marked, marked
from game.tools.commands.proof import prove
from game.tools.commands.sources import Loaded, is_file, load, read_inputs
from game.tools.files import write_file
from game.tools.messages import CommandError, UnprovenError, print_message


def run(options: Namespace) -> int:
    check_out(options.out, options.force)
    loaded = load(options.level, registry_of(options.game))
    shown = read_inputs(options.inputs or "", options.revision).run()
    try:
        write_picture(loaded, shown, options.out, _look_for(options.game or options.level))
    except UnprovenError as error:
        print_message(f"{error} Give a run to film with --inputs.")
        return FAILED
    print(options.out)
    return DONE


def _look_for(argument: str) -> Look:
    """That of the pack whose pack.toml is beside the file, or one folder up."""
    nearest = Path(argument).absolute().parents[:2] if is_file(argument) else ()
    for folder in (it for it in nearest if (it / FILE_NAME).is_file()):
        try:
            return Look(PackFolder(folder).pictures())
        except CommandError as error:
            print_message(f"{error} The picture is drawn without the pack's look.")
            break
    return NO_LOOK


def check_out(out: Path, force: bool) -> None:
    kind = out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise CommandError(f"{out} must end in .png, for the whole level, or .gif, for a run.")
    if not out.parent.is_dir():
        raise CommandError(f"There is no folder {out.parent} to write {out.name} in.")
    if not force and _holds_something_else(out, kind):
        raise CommandError(
            f"{out} is not a picture as render left it. "
            "Pick another name, or replace it with --force."
        )


def write_picture(loaded: Loaded, shown: Run, out: Path, look: Look = NO_LOOK) -> None:
    """A film with no run to show is of a win."""
    kind = out.suffix.lower()
    if kind == ".gif" and not shown.inputs:
        proof = prove(loaded)
        if proof.run is None:
            raise UnprovenError(f"{loaded.name}: {proof.verdict}.")
        shown = proof.run
    write_file(out, marked(_draw(loaded.level, shown, out.name, look), kind))


def _holds_something_else(out: Path, kind: str) -> bool:
    content = out.read_bytes() if out.is_file() else b""
    return bool(content) and not is_marked(content, kind)


def _draw(level: Level, shown: Run, name: str, look: Look) -> bytes:
    from game.tools.render import render_picture, render_run  # slow to import, so after the checks

    with TemporaryDirectory() as folder:
        file = Path(folder, name)
        if file.suffix.lower() == ".gif":
            render_run(level, shown, file, look)
        else:
            render_picture(level, file, shown, look)
        return file.read_bytes()
