import json
import random
import time
import tomllib
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game import app
from game.assets import PROJECT
from game.levels import generator
from game.levels.files.level_file import parse_level
from game.levels.generator.settings import DIFFICULTIES, WIDTHS
from game.levels.links.link import decode, encode
from game.levels.packs.campaign import campaign_level, find_level, stored_runs
from game.levels.reference import LevelRef
from game.levels.runs.script import parse_script
from game.sim.run import Run, final_world
from game.tools import bundle, server
from tests.tools.running import HOP, WALLED, file_size_limit, ledgeling, output, refusal

WIN = "R*14 RJ*20 R*200"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hop.toml").write_text(HOP, "utf-8")


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr(server, "play", lambda *arguments: calls.append(arguments))
    return calls


def test_the_version_is_the_package_s():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    assert output("--version") == f"ledgeling {project['version']}\n"


def test_every_command_has_help_and_is_in_the_manual():
    manual = (PROJECT / "docs" / "commands.md").read_text("utf-8")
    commands = output("--help").partition("  COMMAND\n")[2].partition("\n\n")[0]
    names = [line.split()[0] for line in commands.splitlines() if line[4] != " "]
    assert len(names) == 14
    for name in names:
        options = {word for word in output(name, "--help").split() if word.startswith("--")}
        assert f"ledgeling {name}" in manual
        assert all(option.rstrip(",") in manual for option in options)


def test_the_help_gives_the_generator_s_own_ranges():
    told = " ".join(output("generate", "--help").split())
    for known, usual in (
        (WIDTHS, generator.DEFAULT_WIDTH),
        (DIFFICULTIES, generator.DEFAULT_DIFFICULTY),
    ):
        assert f"{known[0]} to {known[-1]}; default: {usual}" in told


def test_a_level_is_the_same_in_every_form():
    code = output("share", "hop.toml").strip()
    Path("link.txt").write_text(code)
    Path("chat.txt").write_text(
        f"Try my level: https://example.org/#{code}\r\nIt is hard!", "utf-8-sig"
    )
    Path("angled.txt").write_text(f"<https://example.org/#{code}>")
    output("convert", "hop.toml", "-o", "hop.tmx")
    files = "hop.toml", "hop.tmx", "link.txt", "chat.txt", "angled.txt"
    for form in *files, code, f"(https://example.org/#{code})", "-":
        assert parse_level(output("convert", form, piped=HOP)) == parse_level(HOP)


def test_a_campaign_level_is_the_same_by_name_address_and_challenge():
    Path("1-1").mkdir()
    for form in "1-1", "https://example.org/#play=1-1", output("share", "1-1"):
        assert parse_level(output("convert", form)) == campaign_level("1-1")


def test_daily_and_endless_addresses_are_levels():
    daily = generator.generate(*generator.daily_settings("2027-01-01"))
    assert parse_level(output("convert", "daily=2027-01-01")) == daily.level
    assert decode(output("share", "daily")).source.date == time.strftime("%Y-%m-%d", time.gmtime())
    endless = generator.generate(*generator.endless_settings(7, 1))
    assert parse_level(output("convert", "endless=7")) == endless.level


@pytest.mark.parametrize(
    "command", ["play", "desktop", "trace", "solve", "check", "share", "convert", "render -o a.png"]
)
@pytest.mark.parametrize(
    ("level", "told"),
    [
        ("missing.toml", "no file 'missing.toml'"),
        (".", "is a folder"),
        ("9-9", "no level '9-9'"),
        ("bad.toml", "bad.toml: Line 1, column 9: Unknown glyph"),
        ("picture.png", "That is a picture"),
        ("photo.jpg", "not UTF-8"),
        ("https://example.org/#LDG1004H1D0Azz", "cut short"),
        ("https://example.org/", "not a Ledgeling link"),
        ("\x1b[2J" + "a" * 5000, "no file '\\x1b[2J"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_every_command_refuses_a_bad_level_in_one_line(command, level, told):
    Path("bad.toml").write_text('map = "P;F"')
    Path("picture.png").write_bytes(b"\x89PNG\r\n")
    Path("photo.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    assert told in refusal(*command.split(), level)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("fly", "invalid choice"),
        ("trace", "LEVEL"),
        ("trace hop.toml", "no stored run"),
        ("trace hop.toml --inputs R*x", "Cannot read 'R*x'"),
        ("convert endless", "needs a seed"),
        ("convert hop.toml -o hop.toml", "would replace"),
        ("convert 1-1 -o hop.toml", "holds something else"),
        ("generate --seed 1 --width 40 -o hop.toml", "--force"),
        ("convert hop.toml -o t.tmj", "cannot be written as .tmj"),
        ("generate --seed 1 -o t.JSON", "cannot be written as .json"),
        ("convert hop.toml --to toml -o t.tmx", "does not match"),
        ("convert hop.toml --to tmx -o t.toml", "does not match"),
        ("generate --seed x", "--seed"),
        ("generate --seed 1 --width 3", "40"),
        ("share hop.toml --base example.org", "https://"),
        ("share hop.toml --inputs R*200", "does not win: the bird dies at tick"),
        ("share hop.toml --inputs R", "does not win: it ends at tick 1"),
        ("render hop.toml -o a.jpg", ".png"),
        ("render hop.toml -o no/a.png", "no folder"),
        ("convert hop.toml -o no/a.tmx", "a.tmx"),
        ("tiled hop.toml", "hop.toml"),
    ],
)
def test_bad_options_are_refused_in_one_line(typed, told):
    assert told in refusal(*typed.split())
    assert Path("hop.toml").read_text("utf-8") == HOP
    assert [path.name for path in Path().iterdir()] == ["hop.toml"]


def test_a_level_replaces_an_empty_file_or_itself_and_another_only_by_force():
    Path("mine.toml").touch()
    for typed in "hop.toml", "hop.toml", "1-1 --force":
        output("convert", *typed.split(), "-o", "mine.toml")
    assert Path("mine.toml").read_text("utf-8") == output("convert", "1-1")


@pytest.mark.parametrize("name", ["new.toml", "new.tmx"])
def test_generate_writes_the_level_that_it_would_print(name):
    typed = "generate", "--seed", "7", "--width", "40"
    assert output(*typed, "-o", name) == ""
    assert Path(name).read_bytes().startswith(b"<?xml" if "tmx" in name else b"version")
    assert output("convert", name) == output(*typed)


@pytest.mark.posix
@pytest.mark.parametrize(
    "typed",
    [
        "convert 1-1 --force -o old.toml",
        "convert 1-1 --force -o old.tmx",
        "generate --seed 1 --width 40 --force -o old.toml",
        "render hop.toml --force -o old.png",
        "render hop.toml --inputs R*9 --force -o old.gif",
    ],
)
def test_a_write_that_fails_leaves_the_old_file_whole(typed):
    old = Path(typed.split()[-1])
    old.write_text("precious" * 99)
    with file_size_limit(200):
        told = refusal(*typed.split())
    assert f"{old}: File too large" in told
    assert old.read_text() == "precious" * 99
    assert set(Path().iterdir()) == {old, Path("hop.toml")}


@pytest.mark.posix
def test_a_replaced_file_keeps_its_links_and_permissions():
    Path("hop.toml").chmod(0o600)
    Path("link.toml").symlink_to("hop.toml")
    output("convert", "1-1", "--force", "-o", "link.toml")
    assert Path("hop.toml").read_text("utf-8") == output("convert", "1-1")
    assert Path("hop.toml").stat().st_mode & 0o777 == 0o600


def test_trace_prints_the_reference_cases_tick_for_tick():
    for case in json.loads((PROJECT / "tests" / "data" / "physics-cases.json").read_bytes()):
        level = f"rules = 'classic'\nmap = {json.dumps(chr(10).join(case['map']))}"
        printed = output("trace", "-", "--inputs", case["inputs"], piped=level)
        lines = [json.loads(line) for line in printed.splitlines()]
        assert [line["tick"] for line in lines] == list(range(1, len(lines) + 1))
        ticks = [[line[key] for key in ("x", "y", "dx", "dy", "state")] for line in lines]
        assert ticks == case["x_y_dx_dy_state"]
        assert [line["outcome"] for line in lines] == [None] * (len(lines) - 1) + [case["outcome"]]


@pytest.mark.parametrize("level", ["1-1", "ledges/4-6", "daily=2027-01-01", "endless=7"])
def test_trace_follows_a_named_level_to_its_win(level):
    assert output("trace", level).endswith('"won"}\n')


@pytest.mark.parametrize("command", ["trace", "render -o run.gif"])
def test_a_link_s_run_is_replayed_under_its_own_revision(command):
    # The snail falls through the ferry onto the bird's path under revision 1, and later rides it.
    rows = "....S.......", "...---......", "............", "P..........F", "############"
    Path("ferry.toml").write_text(f"map = {json.dumps(chr(10).join(rows))}")
    script = ".*20 R*10 RJ*20 R*200"  # wins only under revision 1

    def shown(*arguments):
        printed = output(*command.split(), *arguments)
        return printed if command == "trace" else Path("run.gif").read_bytes()

    level = parse_level(Path("ferry.toml").read_text())
    link = encode(LevelRef(level, run=Run(parse_script(script), revision=1)))
    assert shown(link) == shown("ferry.toml", "--inputs", script, "--revision", 1)
    assert shown(link) != shown("ferry.toml", "--inputs", script)


def test_trace_stops_at_a_death_even_past_a_checkpoint():
    printed = output("trace", "-", "--inputs", "R*500", piped='map = "PC...F\\n##...."')
    assert printed.count("dead") == 1
    assert printed.endswith('"dead"}\n')


def test_share_carries_the_run_up_to_its_win():
    printed = output("share", "hop.toml", "--inputs", WIN, "--base", "https://example.org/a/")
    assert printed.startswith("https://example.org/a/#LDG")
    level, _, run, *_ = decode(printed)
    assert parse_script(WIN).startswith(run.inputs)
    assert final_world(level, run).outcome == "won"
    assert final_world(level, Run(run.inputs[:-1])).outcome is None


def test_share_uses_a_campaign_level_s_stored_run():
    assert decode(output("share", "ledges/1-1"))[:3] == (
        None,
        find_level("ledges/1-1"),
        Run(stored_runs("ledges/1-1").win, revision=1),
    )


def test_share_takes_a_clear():
    status, out, err = ledgeling("share", "-", piped=WALLED)
    assert (status, out) == (1, "")
    assert "no way" in err


def test_a_long_link_works_and_says_that_chats_may_cut_it():
    noise = "\n".join("".join(random.Random(n).choices(".#=*B", k=400)) for n in range(20))
    level = f"map = '''\nPF\n##\n{noise}'''"
    status, out, err = ledgeling("share", "-", "--inputs", "R*60", piped=level)
    assert (status, decode(out).level) == (0, parse_level(level))
    assert "some chats cut" in err


def test_generate_passes_on_its_options():
    typed = "generate --seed 5 --width 60 --difficulty 2 --theme Frost --rules classic"
    printed = output(*typed.split())
    assert parse_level(printed) == generator.generate(5, 60, 2, "frost", "classic").level


def test_render_draws_a_level_or_films_a_run():
    output("render", "hop.toml", "-o", "hop.png")
    output("render", "hop.toml", "-o", "hop.GIF", "--inputs", "-", piped=WIN)
    with Image.open("hop.png") as picture, Image.open("hop.GIF") as film:
        assert picture.size == (8 * 16, 3 * 16)
        assert film.n_frames > 10


def test_play_is_the_default_command(served):
    output()
    output("--no-open", "--port", "0")
    assert [(call[:2], call[3:]) for call in served] == [
        (("", None), ("127.0.0.1", None, True, None)),
        (("", None), ("127.0.0.1", 0, False, None)),
    ]


def test_play_puts_names_links_and_piped_levels_in_the_address(served):
    code = output("share", "hop.toml").strip()
    for level in "1-1", "endless", f"<{code}>", "-":
        output("play", level, piped=HOP)
    fragments = ["play=1-1", "endless", code, encode(LevelRef(parse_level(HOP)))]
    assert [call[:2] for call in served] == [(fragment, None) for fragment in fragments]


def test_play_watches_a_file_and_hands_it_over_as_a_level_file(served):
    output("convert", "hop.toml", "-o", "hop.tmx")
    output("play", "hop.tmx")
    _, watched, read, *_ = served[0]
    assert parse_level(read(watched)) == parse_level(HOP)


@pytest.mark.parametrize("level", ["hop.toml", "1-1"])
def test_desktop_opens_straight_into_the_level(monkeypatch, level):
    scenes = []

    async def run_briefly(host, registry):
        pygame.event.clear()  # the dummy driver's window loses focus, which would pause the game
        game = app.App(host, registry)
        for _ in range(30):
            game.frame(await host.next_frame())
        scenes.append(game.ctx.stack.top)

    monkeypatch.setattr(app, "run", run_briefly)
    output("desktop", level)
    pygame.display.quit()
    pygame.mixer.quit()
    assert scenes[0].name == "play"


def test_build_passes_on_its_options(monkeypatch):
    calls = []
    monkeypatch.setattr(bundle, "build", lambda *arguments: calls.append(arguments))
    output("build")
    output("build", "--out", "site", "--runtime", "pygbag", "--share-url", "https://example.org/")
    assert calls == [
        (Path("dist"), "pyodide", "", None, None),
        (Path("site"), "pygbag", "https://example.org/", None, None),
    ]
