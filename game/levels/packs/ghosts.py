"""The ghosts that a campaign level ships: one for each medal, and the ace.

Their files are in the late download. Until it has arrived, a level has none.
"""

from collections.abc import Mapping
from pathlib import Path

from game.levels.packs import campaign
from game.levels.packs.pack import PackLevel
from game.levels.runs.runs_file import read_script
from game.levels.runs.script import format_script
from game.sim.run import Run

GHOSTS = "ghosts"  # the folder of their files
ACE = "ace"
RANKS = ("bronze", "silver", "gold", ACE)  # the slowest first


def ghost_file(level: PackLevel) -> Path:
    """It is named after the edition, so a changed level never gets the old one's ghosts."""
    return campaign.FOLDER / GHOSTS / f"{level.source}.ghosts"


def ghosts_of(level: PackLevel) -> dict[str, Run]:
    """By rank, the slowest first. Each ends on the tick of its win, so its length is its time."""
    if level.file or level.is_replaced or not ghost_file(level).exists():
        return {}
    return parse_ghosts(ghost_file(level).read_text("utf-8"))


def next_rank(level: PackLevel, best_ticks: int | None) -> str | None:
    """The ghost to beat: that of the next medal, and after gold the ace.

    `best_ticks` is None or 0 before a first clear. Gives None if the level has no ghosts, or if
    the player has beaten the ace.
    """
    ghosts = ghosts_of(level)
    if not ghosts or (best_ticks and best_ticks < len(ghosts[ACE].inputs)):
        return None
    medal = level.medal_for(best_ticks) if best_ticks else "none"
    return RANKS[RANKS.index(medal) + 1] if medal in RANKS else RANKS[0]


def parse_ghosts(text: str) -> dict[str, Run]:
    lines = (line.partition(" ") for line in text.splitlines())
    return {rank: read_script(script).run() for rank, _, script in lines}


def format_ghosts(ghosts: Mapping[str, Run]) -> str:
    """A line for each rank: its name, then an input script that names its revision."""
    return "".join(
        f"{rank} revision={ghosts[rank].revision} {format_script(ghosts[rank].inputs)}\n"
        for rank in RANKS
    )
