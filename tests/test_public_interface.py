"""`import ledgeling`, used as docs/python.md describes it."""

import os
import re
import subprocess
import sys

import pygame
import pytest
from PIL import Image

import ledgeling
from game.app import App
from game.assets import PROJECT
from game.levels.solver import solve
from game.tools.cli import main
from game.tools.tiled.kit import COLUMNS, more_tileset
from ledgeling.buttons import RIGHT
from tests.outside import BELL, HATCH, LEGEND, MARBLE, ROWS, Toad

MANUAL = (PROJECT / "docs" / "python.md").read_text("utf-8")
EXAMPLE = re.search(r"(?s)```python\n(.*?)```", MANUAL)[1]
WALK = 'map = """\n.....\nP...F\n#####\n"""'
WALLED = 'map = """\n#####\n#P#F#\n#####\n"""'


def outside_level(*definitions):
    registry = ledgeling.BUILT_IN.extended(*definitions)
    legend = "".join(f'{glyph} = "{name}"\n' for glyph, name in LEGEND.items())
    return ledgeling.read("\n".join(["map = '''", *ROWS, "'''", "[legend]", legend]), registry)


def test_outside_pieces_and_a_creature_are_solved_rendered_and_converted(tmp_path):
    level = outside_level(MARBLE, BELL, HATCH, Toad)

    solution = ledgeling.solve(level)
    assert solution.verdict == "winnable"
    assert ledgeling.play(level, solution.inputs).outcome == "won"
    silent = outside_level(MARBLE, BELL._replace(on_touch=None), HATCH, Toad)
    assert ledgeling.play(silent, solution.inputs).outcome != "won"

    ledgeling.render(level, tmp_path / "level.png")
    with Image.open(tmp_path / "level.png") as picture:
        cells = [level.cells_of(name)[0] for name in ("marble", "bell", "hatch", "toad")]
        colours = {picture.getpixel((16 * column + 8, 16 * row + 10)) for column, row in cells}
    ledgeling.write(level, tmp_path / "level.toml")
    ledgeling.convert(tmp_path / "level.toml", tmp_path / "level.tmx", level.registry)
    [tiles] = tmp_path.glob("ledgeling-more-*.png")
    with Image.open(tiles) as picture:
        names = [tile.class_ for tile in more_tileset(level.registry).tiles]
        places = (
            divmod(names.index(name), COLUMNS) for name in ("marble", "bell", "hatch", "toad")
        )
        icons = {picture.getpixel((16 * column + 8, 16 * row + 10))[:3] for row, column in places}
    assert len(colours) == 4
    assert icons == colours

    ledgeling.convert(tmp_path / "level.tmx", tmp_path / "again.toml", level.registry)
    assert ledgeling.read(tmp_path / "again.toml", level.registry) == level


def test_the_manuals_example_runs_and_needs_its_piece(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(EXAMPLE, names)
    assert {"geyser.png", "geyser.tmx"} <= {path.name for path in tmp_path.iterdir()}
    without = ledgeling.write(names["level"]).replace('"geyser"', '"empty"')
    patience = 20 * names["solution"].work
    assert solve(ledgeling.read(without, names["registry"]), limit=patience).verdict != "winnable"


def test_the_manual_has_every_name():
    assert [name for name in ledgeling.__all__ if not re.search(rf"`{name}\b", MANUAL)] == []


def test_importing_loads_nothing_heavy():
    script = "import sys, ledgeling; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True).split()
    assert "ledgeling" in loaded
    assert {"pygame", "PIL", "game.levels.solver", "game.view", "game.tools"}.isdisjoint(loaded)


def test_a_level_is_read_from_any_of_its_forms(tmp_path):
    level, file = ledgeling.read("1-1"), tmp_path / "level.toml"
    text = ledgeling.write(level, file)
    for source in text, file, str(file), ledgeling.write(level, to="tmx"):
        assert ledgeling.read(source) == level
    assert ledgeling.read('map = "PF"').rows == ("PF",)


def test_a_world_is_stepped_as_a_script_is_replayed():
    level = ledgeling.read(WALK)
    world = ledgeling.play(level)
    for replayed in ledgeling.replay(level, "R*200"):
        world.step(RIGHT)
        assert world.player.x == replayed.player.x
    assert world.outcome == "won"


def test_a_level_is_shared_rated_and_filmed(tmp_path):
    level = ledgeling.read(WALK)
    link = ledgeling.share(level, base="https://example.test/", name="Ann")
    assert link.startswith("https://example.test/#")
    assert ledgeling.read(link) == level
    assert ledgeling.rate(level, quick=True).deaths == 0
    ledgeling.render(level, tmp_path / "run.gif", "R*12")
    with Image.open(tmp_path / "run.gif") as film:
        assert film.n_frames > 1


def test_it_generates_what_the_command_does(capsys):
    assert main(["generate", "--seed", "3", "--width", "40"]) == 0
    assert ledgeling.write(ledgeling.generate(3, width=40)) == capsys.readouterr().out


def test_bad_input_is_an_error_that_names_the_cause(tmp_path):
    level, file = ledgeling.read(WALK), tmp_path / "mine.toml"
    file.write_text(WALLED)
    for call, cause in [
        (lambda: ledgeling.read("missing.toml"), "no file"),
        (lambda: ledgeling.read(WALK + '\nlegend = { B = "bell" }'), "lacks: 'bell'"),
        (lambda: ledgeling.write(level, file), "holds something else"),
        (lambda: ledgeling.write(level, to="png"), "toml or tmx"),
        (lambda: ledgeling.convert(file, file, force=True), "file being read"),
        (lambda: ledgeling.play(level, "fly"), "input script"),
        (lambda: ledgeling.share(level, "L*5"), "does not win"),
        (lambda: ledgeling.share(ledgeling.read(file)), "no way"),
    ]:
        with pytest.raises(ledgeling.InputError, match=cause):
            call()
    assert file.read_text() == WALLED


def test_the_window_opens_on_the_level(monkeypatch):
    level, opened, frame = outside_level(MARBLE, BELL, HATCH, Toad), [], App.frame

    def one_frame_then_close(app, now):
        frame(app, now)
        if mode := getattr(app.ctx.stack.scenes[0], "mode", None):
            opened.append(mode.found.level)
        if opened or app.ctx.seconds > 5:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(App, "frame", one_frame_then_close)
    ledgeling.open_window(level)
    assert opened[0] == level


def test_an_installed_wheel_runs_the_example_outside_the_checkout(tmp_path):
    def run(*arguments, **options):
        return subprocess.check_output([sys.executable, *arguments], text=True, **options)

    run("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=PROJECT)
    target, [wheel] = tmp_path / "installed", tmp_path.glob("*.whl")
    run("-m", "zipfile", "-e", wheel, target)
    script = f"{EXAMPLE}\nimport game; print(ledgeling.__file__, game.__file__)"
    said = run("-c", script, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(target)})
    assert said.count(str(target)) == 2
    assert {path.parent.name for path in target.glob("*/py.typed")} == {"game", "ledgeling"}
