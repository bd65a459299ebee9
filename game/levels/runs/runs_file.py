"""Reads input scripts that may name their revision of the rules, alone or in a .runs file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.levels.runs.script import parse_script
from game.sim.revisions import NEWEST, REVISIONS
from game.sim.run import Run
from game.strings import InputError

_REVISION = r"(?i)\s*+revision\s*+=?\s*+(\S*)"


class Script(NamedTuple):
    inputs: bytes
    revision: int | None = None  # of the rules that it was made under, if it says

    def run(self) -> Run:
        return Run(self.inputs, revision=self.revision or NEWEST)


def read_script(text: str) -> Script:
    """Read a script, which may begin with `revision=N`."""
    named = re.match(_REVISION, text)
    if named is None:
        return Script(parse_script(text))
    if named[1] not in map(str, REVISIONS):
        raise InputError("script.bad_revision", value=named[1][:40], newest=NEWEST)
    return Script(parse_script(text[named.end() :]), int(named[1]))


def read_scripts(text: str) -> Iterator[Script]:
    """Read a .runs file, one script to a line. A revision also holds for the lines below it."""
    revision = None
    for line in text.splitlines():
        script = read_script(line)
        revision = script.revision or revision
        if script.inputs:
            yield Script(script.inputs, revision)
