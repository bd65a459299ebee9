"""Best results. Each level has its own document, so two tabs never undo each other's."""

from typing import NamedTuple

from game.levels.campaign import NAMES
from game.levels.script import format_script, parse_script
from game.sim.run import Run
from game.store.documents import Document, Store
from game.strings import InputError

PREFIX = "best-"
ENDLESS = "endless"


class Record(NamedTuple):
    ticks: int = 0  # of the best clear; 0 if the level was only skipped
    assisted: bool = False  # whether that clear was
    invincible: bool = False
    script: str = ""  # its inputs
    score: int = 0
    gems: int = 0
    berry: bool = False
    helped: bool = False  # whether any of those three took an assist

    @classmethod
    def of(cls, run: Run, ticks: int, score: int, gems: int, berry: bool) -> "Record":
        script = format_script(run.inputs)
        return cls(ticks, run.assisted, run.invincible, script, score, gems, berry, run.assisted)

    def run(self) -> Run | None:
        try:
            inputs = parse_script(self.script)
        except InputError:
            return None
        return Run(inputs, self.assisted) if inputs else None

    def beats(self, other: "Record") -> bool:
        """Any clear beats a skip, and any unassisted clear beats an assisted one."""
        mine, theirs = ((not it.ticks, it.assisted, it.ticks) for it in (self, other))
        return mine < theirs

    def merged(self, other: "Record") -> "Record":
        most = _most([self, other])
        helped = most != _most([it for it in (self, other) if not it.helped])
        quicker = other if other.beats(self) else self
        return quicker._replace(score=most[0], gems=most[1], berry=most[2], helped=helped)


def _most(records: list[Record]) -> tuple[int, int, bool]:
    return (
        max((record.score for record in records), default=0),
        max((record.gems for record in records), default=0),
        any(record.berry for record in records),
    )


def parse_record(document: Document) -> Record:
    record = Record(*(document[field] for field in Record._fields))
    for value, usual in zip(record, Record(), strict=True):
        if type(value) is not type(usual) or (isinstance(value, int) and not 0 <= value < 1 << 40):
            raise ValueError(value)
    return record


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def best(self, name: str) -> Record | None:
        return self._store.read(PREFIX + name, parse_record)

    def add(self, name: str, record: Record) -> None:
        old = self.best(name)
        self._store.write(
            PREFIX + name, (old.merged(record) if old else record)._asdict(), parse_record
        )

    def everything(self) -> dict[str, Record]:
        names = (key.removeprefix(PREFIX) for key in self._store.keys(PREFIX))
        return {name: record for name in names if (record := self.best(name))}

    def campaign(self) -> dict[str, Record]:
        return {name: record for name in NAMES if (record := self.best(name))}

    def frontier(self) -> str:
        """The first campaign level that is neither cleared nor skipped, or else the last."""
        return next((name for name in NAMES if not self.best(name)), NAMES[-1])
