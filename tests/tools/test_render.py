import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageSequence

from game.levels.runs.script import parse_script
from game.sim.pieces import BUILT_IN
from game.sim.run import Run
from game.sim.traits import CREATURE, MARK
from game.tools import render
from game.tools.render import render_picture, render_run
from tests.rooms import room

HOP = room("""
    ........
    ........
    .P.....F
    ########
""")


@pytest.fixture
def picture(tmp_path):
    def draw(level, inputs=b""):
        render_picture(level, tmp_path / "level.png", Run(inputs))
        return Image.open(tmp_path / "level.png").convert("RGB")

    return draw


@pytest.fixture
def film(tmp_path):
    def shoot(level, script):
        render_run(level, Run(parse_script(script) if script else b""), tmp_path / "run.gif")
        frames = ImageSequence.Iterator(Image.open(tmp_path / "run.gif"))
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in frames]

    return shoot


def seconds(frames):
    return sum(duration for _, duration in frames) / 1000


def test_a_picture_has_sixteen_pixels_a_cell_and_no_gaps(picture):
    image = picture(HOP)
    assert image.size == (128, 64)
    assert (0, 0, 0) not in {colour for _, colour in image.getcolors()}


@pytest.mark.parametrize(
    "glyph",
    [
        BUILT_IN.character(piece.name)
        for piece in BUILT_IN.placeable
        if piece.traits & (CREATURE | MARK) and piece.glyph != "P"
    ],
)
def test_what_moves_is_shown_where_it_starts(picture, glyph):
    empty, placed = (picture(room(f"P....... ....{cell}... .......F")) for cell in (".", glyph))
    left, _, right, bottom = ImageChops.difference(empty, placed).getbbox()
    assert abs((left + right) / 2 - 72) <= 2
    assert 16 < bottom <= 32


def test_a_path_is_dotted_from_the_start_to_the_flag(picture):
    dots = ImageChops.difference(picture(HOP), picture(HOP, parse_script("R*200")))
    left, top, right, bottom = dots.getbbox()
    assert left < 40 and right > 100
    assert 32 <= top < bottom <= 48


def test_a_wide_level_shows_no_seams_between_strips(picture, monkeypatch):
    level = room("P...S.M.--|.F" + ".*" * 20 + " " + "#" * 53)
    in_one_go = picture(level)
    monkeypatch.setattr(render, "STRIP_WIDTH", 70)
    assert picture(level).tobytes() == in_one_go.tobytes()


def test_a_film_runs_at_the_games_speed(film):
    frames = film(HOP, "R*30 .*30")
    assert frames[0][0].size == (384, 216)
    assert frames[0][0].tobytes() != frames[-1][0].tobytes()
    assert seconds(frames) == pytest.approx(1, abs=0.06)


def test_a_film_ends_soon_after_the_win(film):
    assert 1.5 < seconds(film(HOP, "R*6000")) < 3


def test_a_film_goes_on_after_a_death_at_a_checkpoint(film):
    lit, unlit = (room(f"..... P{cell}^.F #####") for cell in "C.")
    assert seconds(film(lit, "R*40 .*60")) > seconds(film(unlit, "R*40 .*60")) + 1


def test_a_long_film_has_fewer_frames_but_lasts_as_long(film, monkeypatch):
    monkeypatch.setattr(render, "MAX_FRAMES", 10)
    frames = film(HOP, ".*290")
    assert len(frames) <= 10
    assert seconds(frames) == pytest.approx(5, abs=0.2)


def test_no_inputs_give_one_frame(film):
    assert len(film(HOP, "")) == 1


def test_rendering_writes_nothing_to_standard_output(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    command = [sys.executable, "-c", "import game.tools.render"]
    assert subprocess.run(command, capture_output=True, check=True).stdout == b""
