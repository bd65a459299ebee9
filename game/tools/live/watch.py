"""Waits for each save, has a worker read it, and holds what the pages should now show."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.tools.live.project import Answer, Project, Task
from game.tools.messages import print_message
from game.tools.server import WATCH_SECONDS, stamp

LONGEST_LOAD = 20  # seconds
LONGEST_ANSWER = 1 << 28  # bytes
MOST_ERRORS = 5  # that are printed for one save
# With -P, a maker's own game.py or random.py in the current folder does not replace a module.
WORKER = (sys.executable, "-P", "-m", "game.tools.live.worker")


class GameWatch:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._stamps = {Path(project.game): stamp(Path(project.game))}
        self._save: dict[str, Any] | None = None  # the last that had no mistake
        self._number = 0  # of the newest save, good or bad
        self._title = self._mistake = ""
        self._faults: Sequence[str] = ()
        self._unproven: dict[str, str] = {}  # the verdict on each level that has no win
        self._runs: dict[str, tuple[str, int]] = {}
        self._verdicts_told: dict[str, str] = {}
        self._errors_told: set[str] = set()  # since the last save
        self._spare: Process | None = None

    def state(self) -> dict[str, object] | None:
        """For `GameWatch` in web/js/watch.js. None until the files have been read."""
        if not (self._save or self._mistake):
            return None
        messages = [self._mistake, *self._faults[:1], *self._unproven.values()]
        about = {"number": self._number, "title": self._title, "messages": messages}
        return {"save": self._save, **about}

    def tell_error(self, message: str) -> None:
        """The solver and every open page may all meet the same one."""
        if message not in self._errors_told and len(self._errors_told) < MOST_ERRORS:
            self._errors_told.add(message)
            print_message(message)

    async def run(self) -> None:
        try:
            for number in count(1):
                reading = asyncio.create_task(self._read(number))
                try:
                    await self._next_save()
                finally:
                    reading.cancel()
                    with suppress(asyncio.CancelledError):
                        await reading
        finally:
            if self._spare:
                await _stop(self._spare)

    async def _next_save(self) -> None:
        """An editor may empty or remove a file as it saves, so this waits until all are still."""
        has_changed = False
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            before, self._stamps = self._stamps, {path: stamp(path) for path in self._stamps}
            if has_changed and before == self._stamps:
                return
            has_changed = before != self._stamps

    async def _read(self, number: int) -> None:
        self._errors_told.clear()
        self._number = number
        async with self._worker() as worker:
            assert worker.stdin and worker.stdout
            worker.stdin.write(json.dumps(Task(self._project, number, self._runs)).encode() + b"\n")
            worker.stdin.close()
            try:
                line = await asyncio.wait_for(worker.stdout.readline(), LONGEST_LOAD)
            except TimeoutError:
                self._fail(f"{self._project.game} did not load in {LONGEST_LOAD} seconds.")
                return
            self._spare = await _start_worker()  # so that the next save need not wait for imports
            while line:
                self._hear(Answer(*json.loads(line)))
                line = await worker.stdout.readline()
            if await worker.wait():
                self._fail(f"{self._project.game} made Python stop.")

    @asynccontextmanager
    async def _worker(self) -> AsyncIterator[Process]:
        worker, self._spare = self._spare or await _start_worker(), None
        try:
            yield worker
        finally:
            await _stop(worker)

    def _hear(self, answer: Answer) -> None:
        new = {path: stamp(path) for path in map(Path, answer.files) if path not in self._stamps}
        self._stamps = self._stamps | new
        if answer.mistake:
            self._fail(answer.mistake)
        elif answer.save:
            if not self._save or self._save["number"] != answer.save["number"]:
                if self._mistake:
                    print_message("The game loads again.")
                self._mistake, self._faults, self._unproven = "", (), {}
            self._save, self._title = answer.save, answer.title
        elif not answer.level:
            self._faults = answer.faults
            for message in (*answer.omissions, *answer.faults):
                print_message(message)
        else:
            verdict = f"{answer.level}: {answer.verdict}"
            if answer.run:
                self._runs[answer.level] = answer.run
            else:
                self._unproven[answer.level] = verdict
            if self._verdicts_told.get(answer.level) != verdict:
                self._verdicts_told[answer.level] = verdict
                print_message(verdict)

    def _fail(self, message: str) -> None:
        self._mistake = message
        self.tell_error(message)


async def _start_worker() -> Process:
    """In a session of its own, so that Ctrl+C reaches only the server."""
    same_modules = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return await asyncio.create_subprocess_exec(
        *WORKER,
        stdin=PIPE,
        stdout=PIPE,
        env=same_modules,
        limit=LONGEST_ANSWER,
        start_new_session=True,
    )


async def _stop(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
