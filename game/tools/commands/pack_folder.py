"""A PACK argument: a game's main.py, a folder with a pack.toml, or a pack's link or file."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.levels.files.digest import level_digest
from game.levels.files.limits import MAX_FILE_BYTES
from game.levels.files.toml_tables import decode
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding, verifying
from game.levels.packs.folder import (
    FILE_NAME,
    PackFile,
    as_edition,
    fingerprint,
    make_pack,
    read_pack,
)
from game.levels.packs.limits import MAX_EDITION, Totals
from game.levels.packs.pack import Pack
from game.levels.reference import LevelRef, resolve_entry
from game.levels.runs.runs_file import read_scripts
from game.look.cells import MAX_SHEET_BYTES, LookError
from game.look.look import Picture
from game.look.sheet import read_sheet
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.run import Run
from game.strings import InputError
from game.tools.commands.earlier_build import earlier_id
from game.tools.commands.game_file import USUAL_NAME, GameFile, find_game
from game.tools.commands.pack_stamp import stamp_of, with_stamp
from game.tools.commands.proof import Proof, prove
from game.tools.commands.sources import IsPackError, Loaded, identify, load, read_file, resolve
from game.tools.files import write_file
from game.tools.messages import CommandError, UnprovenError, print_message

RUNS_SUFFIX = ".runs"
_read_sheet = lru_cache(maxsize=1)(read_sheet)  # or each save of a level would wait for it


class PackFolder:
    """Reads nothing that lies outside it, wherever a name or a symbolic link may point."""

    def __init__(
        self, path: Path, registry: Registry = BUILT_IN, game: GameFile | None = None
    ) -> None:
        self.path = path
        self.registry = registry
        self.game = game  # the code that was named, if any was
        self._used = {path / FILE_NAME}
        self._proofs: dict[tuple[str, Run | None], Proof] = {}

    def files_used(self) -> set[Path]:
        """Every file that has been looked for, found or not."""
        return self._used

    def levels(self) -> list[Loaded]:
        return list(self._read().levels.values())

    def sheet_path(self) -> Path | None:
        name = self._pack_file().sheet
        return self.path / name if name else None

    def pictures(self) -> tuple[Picture, ...]:
        """Those of its look."""
        path = self.sheet_path()
        try:
            return _read_sheet(self._bytes(path, MAX_SHEET_BYTES)) if path else ()
        except LookError as error:
            raise CommandError(f"{path}: {error}") from None

    def pack(self, quiet: bool = False) -> Pack:
        """As the edition that `publish` would make it. Nothing is written."""
        return self._edition(*self._read(), quiet)

    def publish(self, address: str = "", out: Path | None = None) -> Pack:
        """Records its ID and edition in pack.toml, so that later edits keep the ID and count on.

        `out` is the folder that it is to be built in, where an earlier build may give its ID.
        """
        file, levels, pictures = self._read()
        if self.game:
            _refuse_faults(self.game, levels.values())
        addressed = file._replace(address=address or file.address)
        pack = self._edition(addressed, levels, pictures, quiet=False)
        if out and not file.id:
            pack = as_edition(pack, earlier_id(out, pack) or pack.id, pack.edition)
        stamped = file._replace(
            id=pack.id, edition=pack.edition, address=pack.address, fingerprint=fingerprint(pack)
        )
        if stamped != file:
            place = self.path / FILE_NAME
            try:
                write_file(place, with_stamp(self._bytes(place), stamped))
            except (OSError, InputError) as error:
                values = ", ".join(f"{key} = {it!r}" for key, it in stamp_of(stamped).items())
                print_message(f"{place} was not updated ({error}). Put these in it: {values}")
            else:
                print_message(f"{place} now records edition {pack.edition} of pack {pack.id}.")
        return pack

    def _edition(
        self, file: PackFile, levels: dict[str, Loaded], pictures: tuple[Picture, ...], quiet: bool
    ) -> Pack:
        """A level is proven again only when it has changed."""
        clears = {}
        for name, loaded in levels.items():
            key = level_digest(loaded.level), loaded.run
            if key not in self._proofs:
                self._proofs[key] = self._prove(loaded, quiet)
            run, verdict = self._proofs[key]
            if run is None:
                runs = Path(loaded.name).with_suffix(RUNS_SUFFIX)
                raise UnprovenError(f"{loaded.name}: {verdict}. Put a script that wins in {runs}.")
            clears[name] = loaded.level, run
        try:
            pack = make_pack(file, clears, pictures)
        except InputError as error:
            raise CommandError(f"{self.path / FILE_NAME}: {error}") from None
        has_changed = file.fingerprint not in ("", fingerprint(pack))
        return as_edition(
            pack, pack.lasting_id, min(max(1, file.edition + has_changed), MAX_EDITION)
        )

    def _prove(self, loaded: Loaded, quiet: bool) -> Proof:
        return prove(loaded, quiet)

    def _pack_file(self) -> PackFile:
        place = self.path / FILE_NAME
        try:
            file = read_pack(self._bytes(place))
            if not file.title:
                raise CommandError('A pack needs a title, as in title = "My game".')
        except InputError as error:
            raise CommandError(f"{place}: {error}") from None
        return file

    def _read(self) -> "_Contents":
        file = self._pack_file()
        names = [name for world in file.worlds for name in world.levels]
        totals, levels = Totals(len(names)), {}
        for name in names:
            loaded = levels[name] = self._level(self.path / name)
            try:
                totals.add(loaded.level, len(loaded.run.inputs) if loaded.run else 0)
            except InputError as error:
                raise CommandError(f"{loaded.name}: {error}") from None
        return _Contents(file, levels, self.pictures())

    def _level(self, path: Path) -> Loaded:
        try:
            self._admit(path)
        except CommandError as error:
            raise CommandError(f"{self.path / FILE_NAME}: {error}") from None
        try:
            loaded = resolve(str(path), read_file(path, self._admit, self.registry))
        except IsPackError as link:
            raise CommandError(f"{path}: {link}") from None
        runs = path.with_suffix(RUNS_SUFFIX)
        self._used = self._used | {runs}
        script = None
        if os.path.lexists(runs):
            try:
                script = next(read_scripts(decode(self._bytes(runs))), None)
            except InputError as error:
                raise CommandError(f"{runs}: {error}") from None
        if script is None:
            return Loaded(str(path), loaded.level, run=loaded.run)
        return Loaded(
            str(path), loaded.level, run=script.run(), revision_unknown=script.revision is None
        )

    def _bytes(self, path: Path, most: int = MAX_FILE_BYTES) -> bytes:
        self._admit(path)
        with path.open("rb") as file:
            return file.read(most + 1)

    def _admit(self, path: Path) -> None:
        if "\0" in str(path):
            raise CommandError(f"{str(path)!r:.300} is not a file's name.")
        if not Path(os.path.realpath(path)).is_relative_to(self.path.resolve()):
            raise CommandError(f"{path} leads outside the pack's folder. Copy it in.")
        self._used = self._used | {path}  # a new set, as the server's watch may be reading the old
        if not os.path.isfile(path):  # noqa: PTH113 - pathlib raises on a name that is too long
            raise CommandError(f"There is no file {path!s:.300}.")


class _Contents(NamedTuple):
    file: PackFile
    levels: dict[str, Loaded]  # by file name
    pictures: tuple[Picture, ...]


def _refuse_faults(game: GameFile, levels: Iterable[Loaded]) -> None:
    """Its players' ghosts, medals and links would go wrong."""
    from game.tools.determinism import find_faults  # which imports the solver

    if faults := find_faults(game, (it.level for it in levels)):
        more = f' "ledgeling check {game.path}" lists the others.' * (len(faults) > 1)
        raise UnprovenError(faults[0] + more)


def find_folder(argument: str, registry: Registry = BUILT_IN) -> PackFolder | None:
    """The argument may be the folder, its pack.toml, or a game's Python file beside that.

    Only the last runs code, unless the caller has done so and gives its registry.
    """
    if game := find_game(argument):
        if not os.path.lexists(game.folder / FILE_NAME):
            raise CommandError(f"{argument} needs a {FILE_NAME} beside it, to list its levels.")
        return PackFolder(game.folder, game.load() if registry is BUILT_IN else registry, game)
    path = Path(argument)
    folder = path.parent if path.name == FILE_NAME else path
    if not (argument and os.path.lexists(folder / FILE_NAME)):
        return None
    if registry is BUILT_IN and (code := folder / USUAL_NAME).is_file():
        print_message(f"A folder's code is never run. If you trust it, name {code} instead.")
    return PackFolder(folder, registry)


def find_pack(argument: str, registry: Registry = BUILT_IN) -> Pack | LevelRef:
    """A pack with every level proven; or, if the argument names one level, that."""
    if folder := find_folder(argument, registry):
        return folder.pack()
    try:
        return identify(argument, registry)
    except IsPackError as link:
        return finish(verifying(finish(decoding(link.text, registry)), registry))


def publish_pack(
    argument: str, address: str = "", out: Path | None = None, registry: Registry = BUILT_IN
) -> Pack | LevelRef:
    """As `find_pack`, for a pack that is about to be handed to players."""
    folder = find_folder(argument, registry)
    return folder.publish(address, out) if folder else find_pack(argument, registry)


def load_levels(argument: str, registry: Registry = BUILT_IN) -> list[Loaded]:
    """One level, or all of a pack's. Their clears are yet to be replayed."""
    if folder := find_folder(argument, registry):
        return folder.levels()
    try:
        return [load(argument, registry)]
    except IsPackError as link:
        return _levels_of(link, registry)


def _levels_of(link: IsPackError, registry: Registry) -> list[Loaded]:
    pack = finish(decoding(link.text, registry))
    found = {entry: resolve_entry(entry, registry) for entry in pack.levels}
    return [
        Loaded(f"{pack.label(entry)} {entry.title}".strip(), it.level, run=it.solution)
        for entry, it in found.items()
    ]
