"""The files that `ledgeling play GAME` watches, and what its worker is asked and answers."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.levels.packs.pack import Pack
from game.sim.registry import Registry
from game.sim.run import Run
from game.tools.commands.pack_folder import PackFolder
from game.tools.commands.proof import NO_RUN_YET, Proof
from game.tools.commands.sources import Loaded
from game.user_game.live import PACK_NAME


class Project(NamedTuple):
    """Paths, as they were typed."""

    game: str
    pack: str  # a folder, or "" if there is no pack.toml
    level: str = ""  # a file to play in place of the pack's levels


class Task(NamedTuple):
    project: Project
    number: int  # of the save
    runs: dict[str, tuple[str, int]]  # by a level's path: its last win in hex, and the revision


class Answer(NamedTuple):
    files: list[str]  # all that have been looked for so far
    save: dict[str, Any] | None = None  # a `Save`
    title: str = ""
    mistake: str = ""
    faults: Sequence[str] = ()  # rules that break replays
    omissions: Sequence[str] = ()
    level: str = ""  # the path of one that has been tried, with the two fields that follow
    verdict: str = ""
    run: tuple[str, int] | None = None


class DraftFolder(PackFolder):
    """Gives its pack at once, with the runs that are known, whether or not they still win."""

    def __init__(self, path: Path, registry: Registry, runs: Mapping[str, Run]) -> None:
        """`runs` are by each level's path."""
        super().__init__(path, registry)
        self._runs = runs

    def live_pack(self) -> Pack:
        return self.pack()._replace(name=PACK_NAME)

    def _prove(self, loaded: Loaded, quiet: bool) -> Proof:
        return Proof(self._runs.get(loaded.name) or loaded.run or NO_RUN_YET, "")
