"""Reads one save of a game, and then proves its levels. It runs as a process of its own.

So the server can stop it at the next save, and nothing that a maker's code does can hold the
server up. It takes one line of JSON on standard input, and answers each step with one line.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path

import game.levels.solver
import game.view.own_art  # noqa: F401  these two load while it waits for a save
from game.export.own_game import pack_document
from game.levels.files.level_file import format_level
from game.sim.registry import Registry
from game.sim.run import Run
from game.tools.bundle.browser_limits import check_for_browser
from game.tools.commands.game_file import GameFile
from game.tools.commands.proof import Proof, cut_at_win, duration, prove
from game.tools.commands.sources import Loaded, read_file, resolve
from game.tools.determinism import find_faults
from game.tools.live.project import Answer, DraftFolder, Project, Task
from game.tools.omissions import find_omissions
from game.user_game.live import Save
from game.user_game.session import FAILURES, explain


class Reading:
    def __init__(self, task: Task) -> None:
        self._project, self._number = Project(*task.project), task.number
        self._runs = {
            name: Run(bytes.fromhex(inputs), revision=revision)
            for name, (inputs, revision) in task.runs.items()
        }
        self._game = GameFile(Path(self._project.game))
        self._watched: list[Callable[[], set[Path]]] = [self._game.files_used]

    def answers(self) -> Iterator[Answer]:
        try:
            yield from self._steps()
        except FAILURES as error:
            yield Answer(self._files(), mistake=explain(error))

    def _steps(self) -> Iterator[Answer]:
        project, game = self._project, self._game
        sources = game.sources()
        check_for_browser(sources, game.shown_folder)
        registry = game.load()
        texts = {path: source.decode("latin-1") for path, source in sources.items()}
        save, level = Save(self._number, texts, game.shown_folder, "", ""), None
        if project.level:
            self._watched.append(lambda: {Path(project.level)})
            level = resolve(project.level, read_file(Path(project.level), registry=registry))
            save = save._replace(level=format_level(level.level))
        folder = self._folder(registry) if project.pack else None
        yield self._with_pack(save, folder)

        before = dict(self._runs)
        # A rule that prints would do so in each of the solver's many thousand ticks.
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            levels = [level] if level else folder.levels() if folder else []
            faults = find_faults(game, (loaded.level for loaded in levels))
            omissions = find_omissions(game, folder.pictures() if folder else None)
            yield Answer(self._files(), faults=faults, omissions=omissions)
            for loaded in [] if faults else levels:  # no proof could be trusted
                yield self._tried(loaded)
        if folder and not level and self._runs != before:
            yield self._with_pack(save, self._folder(registry))

    def _folder(self, registry: Registry) -> DraftFolder:
        folder = DraftFolder(Path(self._project.pack), registry, self._runs)
        self._watched.append(folder.files_used)
        return folder

    def _with_pack(self, save: Save, folder: DraftFolder | None) -> Answer:
        title = ""
        if folder:
            pack = folder.live_pack()
            save, title = save._replace(pack=pack_document(pack)), pack.title
        return Answer(self._files(), save._asdict(), title)

    def _tried(self, loaded: Loaded) -> Answer:
        """Replaying the last win is far quicker than searching again."""
        last = None if loaded.run else self._runs.get(loaded.name)
        if run := last and cut_at_win(loaded.level, last):
            proof = Proof(run, f"winnable in {duration(len(run.inputs))} (solver)")
        else:
            proof = prove(loaded, quiet=True)
        answer = Answer(self._files(), level=loaded.name, verdict=proof.verdict)
        if not proof.run:
            return answer
        self._runs[loaded.name] = proof.run
        return answer._replace(run=(proof.run.inputs.hex(), proof.run.revision))

    def _files(self) -> list[str]:
        return sorted({str(path) for files in self._watched for path in files()})


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a maker prints goes to the terminal
    if line := sys.stdin.readline():
        for answer in Reading(Task(*json.loads(line))).answers():
            sys.stdout.flush()
            print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
