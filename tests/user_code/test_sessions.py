"""A maker's game goes on after a save, and after an error in its rules."""

from itertools import count
from pathlib import Path

import pytest

from game.export.own_game import pack_document
from game.hosts.host import Address, Key, Screen
from game.look.sheet import write_sheet
from game.tools import server
from game.tools.commands import desktop
from game.tools.commands.game_file import GameFile
from game.tools.live.project import DraftFolder, Project, Task
from game.tools.live.worker import Reading
from game.user_game.live import LiveSession, Save
from game.user_game.session import Session
from game.view.draw import Box
from tests.pack_looks import MOON
from tests.scenes.memory_host import MemoryHost
from tests.tools.running import ledgeling, output
from tests.user_code.walker import MAIN, PACK, RULE, RULE_LINE, level, write_walker

PLACE = f"main.py, line {RULE_LINE}: "
FAILS_AT_ONCE = """
class Bomb(ledgeling.Creature):
    name = "bomb"
    def update(self, world):
        raise SystemExit("bang")
game = game.extended(Bomb)
"""


class Maker:
    """Edits a game's files, and plays it on a host in memory."""

    def __init__(self, folder):
        self.folder, self.main = folder, write_walker(folder)
        self.host, self.errors, self.numbers = MemoryHost(), [], count(1)
        self.host.audio.allows_unknown_sounds = True
        self.host.queue += [Screen(768, 432, Box(0, 0, 768, 432), 1), Address("pack=draft/2")]
        self.session, self.times = LiveSession(self.host, self.errors.append), count(step=1 / 60)

    def answers(self, level_file=""):
        project = Project(str(self.main), str(self.folder), level_file)
        return Reading(Task(project, next(self.numbers), {})).answers()

    def save(self, level_file="", **files):
        for name, text in files.items():
            (self.folder / f"{name}.{'py' if name == 'main' else 'toml'}").write_text(text)
        self.session.take(Save(**next(self.answers(level_file)).save))
        return self.wait()

    def wait(self, frames=5):
        while frames or self.host.display.state()["busy"]:
            self.session.frame(next(self.times))
            frames = max(0, frames - 1)
        return self.host.display.state()

    def walk(self, frames=90):
        self.host.queue.append(Key("ArrowRight", True))
        return self.wait(frames)


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path)


def test_an_error_in_play_goes_back_to_the_code_before_with_the_newest_level(maker):
    maker.save()
    maker.save(main=MAIN.replace(RULE, "1 // 0"))
    maker.save(two=level("Newest"))
    state = maker.walk()
    assert "Newest" in state["level"]
    assert state["toast"] == "This is the code from before that error"
    assert [it.rpartition("/")[2].partition(":")[0] for it in maker.errors] == [PLACE[:-2]]
    assert maker.walk(200)["outcome"] == "won"
    assert len(maker.errors) == 1


def test_levels_go_back_too_if_they_need_a_piece_of_the_code_that_failed(maker):
    maker.save()
    maker.save(main=MAIN + FAILS_AT_ONCE, two=level("Bombs").replace("'mud'", "'bomb'"))
    assert "Two" in maker.walk(10)["level"]
    assert [it.rpartition(": ")[2] for it in maker.errors] == ["bang"]


def test_with_no_code_to_go_back_to_the_level_restarts_paused(maker):
    maker.save(main=MAIN.replace(RULE, "1 // 0"))
    state = maker.walk(300)
    assert (state["scene"], state["tick"], len(maker.errors)) == ("pause", 0, 1)


def test_a_save_stays_at_the_level_but_from_a_menu_opens_the_level_that_was_saved(maker):
    maker.save()
    assert "Two" in maker.save(one=level("First"))["level"]
    assert maker.save(pack='title = "Walker"\nlevels = ["one.toml"]')["scene"] == "map"
    assert "Again" in maker.save(one=level("Again"))["level"]


def test_a_level_that_is_named_is_played_with_the_games_pieces(maker):
    maker.host.queue.pop()  # the address
    assert "Loose" in maker.save(str(maker.folder / "loose.toml"), loose=level("Loose"))["level"]


def test_the_solvers_runs_come_after_the_save_and_do_not_restart_the_level(maker):
    first, _, one, two, proven = maker.answers()
    assert [Path(it.level).name for it in (one, two) if it.run] == ["one.toml", "two.toml"]
    assert str(maker.folder / "rules" / "mud.py") in first.files
    maker.session.take(Save(**first.save))
    maker.wait()
    tick = maker.walk(20)["tick"]
    maker.session.take(Save(**proven.save))
    assert maker.wait()["tick"] > tick > 0
    maker.host.queue.append(Address("map"))
    maker.wait()
    assert maker.session.app.ctx.catalog.campaign.levels[0].par == len(bytes.fromhex(one.run[0]))


def test_a_save_that_breaks_replays_is_played_but_told_of_and_not_proven(maker):
    maker.main.write_text(MAIN.replace(RULE, "hash(cell)"))
    first, checked = maker.answers()
    assert first.save
    assert [f"{PLACE}hash()" in fault for fault in checked.faults] == [True]


def test_a_player_is_told_of_an_error_and_is_back_at_the_title(maker):
    maker.main.write_text(MAIN.replace(RULE, "1 // 0"))
    registry = GameFile(maker.main).load()
    maker.host.own_pack = pack_document(DraftFolder(maker.folder, registry, {}).live_pack())
    maker.session = Session(maker.host, registry, maker.errors.append)
    maker.wait()
    assert f"{PLACE}ZeroDivisionError" in maker.walk()["message"]
    assert [it.name for it in maker.session.app.ctx.stack.scenes] == ["title", "dialog"]


def test_playing_a_folder_watches_its_sheet_and_runs_none_of_its_code(tmp_path, monkeypatch):
    write_walker(tmp_path).write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    for name in ("one", "two"):
        (tmp_path / f"{name}.toml").write_text("map = '''\n.....\n.P.F.\n#####\n'''")
    (tmp_path / "look.png").write_bytes(write_sheet(MOON))
    (tmp_path / "pack.toml").write_text(f'{PACK}look = "look.png"')
    served = []
    monkeypatch.setattr(server, "play", lambda *arguments: served.append(arguments))
    output("play", tmp_path)
    [(_, path, read, *_, parts)] = served
    assert read(path)
    assert {it.suffix for it in parts()} == {".toml", ".runs", ".png"}
    assert not (tmp_path / "ran").exists()


def test_the_desktop_gets_the_pack_and_pieces_even_with_a_level_unwinnable(tmp_path, monkeypatch):
    main, opened = write_walker(tmp_path), []
    (tmp_path / "two.toml").write_text("map = '''\n#######\n#P.#.F#\n#######\n'''")
    monkeypatch.setattr(desktop, "open_window", lambda *arguments: opened.append(arguments))
    assert "two.toml: no way" in ledgeling("desktop", main).err
    output("desktop", tmp_path / "one.toml", "--game", main)
    assert [(len(events), "mud" in it.by_name, pack.title) for events, it, pack in opened] == [
        (0, True, "Walker"),
        (1, True, "Walker"),
    ]
