"""docs/extending.md: its program runs and does what it says, and its tables are complete."""

import inspect
import re
import subprocess
import sys
from types import ModuleType

import pytest
from PIL import Image

import ledgeling
from game.assets import PROJECT
from game.levels.runs.script import format_script
from game.levels.solver import NO_WAY, WINNABLE, solve
from game.physics.units import speed
from game.sim.tuning import RULES
from game.view.atlas import COLOURS
from ledgeling import BUILT_IN, EACH_CELL, Creature, Piece, WorldInterface
from tests.pages import code_blocks, sections
from tests.rooms import events, play

PAGE = sections("extending.md")
PROGRAM = "\n".join(code_blocks("".join(PAGE.values())))
TABLES = {part.split("\n")[0]: part for part in PAGE["Reference"].split("### ")[1:]}


@pytest.fixture(scope="module")
def recipe():
    program = ModuleType("recipe")
    exec(PROGRAM, vars(program))
    return program


def room(drawing, *definitions, rules="modern"):
    """Q stands for the first definition."""
    rows = "\n".join(drawing.split())
    text = f"rules = '{rules}'\nmap = '''\n{rows}\n'''\nlegend.Q = '{definitions[0].name}'"
    return ledgeling.read(text, BUILT_IN.extended(*definitions))


def test_the_program_prints_winnable():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True, cwd=PROJECT)
    assert printed == "winnable\n" * 2


# The mud


def pace_in(mud, rules):
    """As a share of the walk speed, once the bird is well into it."""
    history = play(room(f"P{'Q' * 20}F {'#' * 22}", mud, rules=rules), "R*100")
    return (history[-1].player.x - history[-65].player.x) / 64 / history[-1].tuning.walk_speed


@pytest.mark.parametrize("rules", RULES)
def test_mud_halves_the_birds_speed_under_each_rule_set(recipe, rules):
    assert pace_in(recipe.MUD, rules) == 0.5


def test_halving_dx_does_nothing_under_the_classic_rules(recipe):
    def halve(world, piece, cell):
        world.player.dx //= 2

    assert pace_in(recipe.MUD._replace(on_touch=halve), "classic") == 1


def test_mud_that_acts_for_each_cell_slows_the_bird_more(recipe):
    assert pace_in(recipe.MUD._replace(touch_rate=EACH_CELL), "classic") < 0.5


def test_only_mud_that_keeps_walls_lets_the_solver_prove_that_there_is_no_way(recipe):
    shut_in = "###### #PQ#F# ######"
    assert solve(room(shut_in, recipe.MUD)).verdict == NO_WAY
    assert solve(room(shut_in, recipe.MUD._replace(traits=0))).verdict not in (NO_WAY, WINNABLE)


# The pebbles and the trapdoor


def test_each_copy_of_a_world_has_its_own_count_and_a_checkpoint_restores_it(recipe):
    history = play(room("PQ.C.Q.^F #########", recipe.PEBBLE), "R*200")
    assert sorted({world.get(recipe.PEBBLES) for world in history}) == [0, 1, 2]
    assert history[-1].respawn().get(recipe.PEBBLES) == 1


def test_the_trapdoor_holds_one_pebble_and_gives_way_under_two(recipe):
    def trapdoor_after(script):
        world = play(recipe.level, script)[-1]
        return world.get(recipe.PEBBLES), world.terrain.piece_at((5, 3)).name

    assert trapdoor_after("L*60 R*80") == (1, "trapdoor")
    assert trapdoor_after("L*60 R*200 L*150") == (2, "empty")


# The beetle, and the whole level


def test_the_solvers_run_uses_every_recipe(recipe):
    history = play(recipe.level, format_script(recipe.solution.inputs))
    assert (history[-1].outcome, history[-1].get(recipe.PEBBLES)) == ("won", 2)
    assert any("mud" in world.touching for world in history)
    assert {"key", "stomp", "unlock"} <= set(events(history))
    paces = {(it.angry, abs(it.dx)) for world in history for it in world.creatures}
    assert {(False, speed(15)), (True, speed(45))} <= paces


@pytest.mark.parametrize("part", ["#O.", ".B."])
def test_no_win_is_found_without_one_pebble_or_without_the_beetle(recipe, part):
    text = recipe.LEVEL_FILE.replace(part, f"{part[0]}.{part[2]}")
    level = ledgeling.read(text, recipe.REGISTRY)
    assert solve(level, limit=2 * recipe.solution.work).verdict != WINNABLE


def test_the_art_is_drawn_and_a_piece_with_none_is_pink(recipe, tmp_path):
    def has(colour, definition):
        ledgeling.render(room("P.Q.F #####", definition), tmp_path / "level.png", force=True)
        pixels = Image.open(tmp_path / "level.png").convert("RGB").tobytes()
        return pixels.count(COLOURS[colour].to_bytes(3))

    assert has("bark", recipe.MUD) > has("bark", recipe.PEBBLE)
    assert has("blue", recipe.Beetle) > has("blue", recipe.PEBBLE)
    assert has("pink", recipe.PEBBLE) > has("pink", recipe.MUD)


@pytest.mark.parametrize("form", ["toml", "tmx", "link"])
def test_the_level_travels_by_name_and_a_game_without_its_pieces_says_so(recipe, form):
    level, run = recipe.level, recipe.solution.inputs
    text = ledgeling.share(level, run) if form == "link" else ledgeling.write(level, to=form)
    assert ledgeling.read(text, recipe.REGISTRY) == level
    with pytest.raises(ledgeling.InputError, match=r"lacks: .*'pebble'"):
        ledgeling.read(text)


# The sound and the moves


def test_the_mushroom_is_heard_and_speaks(recipe):
    history = play(room("P.Q..F ######", recipe.MUSHROOM, recipe.BOING), "R*40")
    assert [it.type for world in history for it in world.events][:2] == ["boing", "say"]


@pytest.mark.parametrize(
    ("name", "drawing"),
    [
        ("DASH", f"P{'.' * 8}F #{'.' * 8}#"),
        ("GLIDE", f"P{'.' * 12}F #{'.' * 12}#"),
        ("POUND", "P. B# F. ##"),
        ("THROW", "########## P.....U..F ##########"),
    ],
)
def test_each_move_wins_a_level_that_needs_it(recipe, name, drawing):
    move = getattr(recipe, name)
    level = room(drawing, recipe.Flea, recipe.Star, move)._replace(move=move.name)
    inputs = solve(level).inputs
    assert ledgeling.play(level, inputs).outcome == "won"
    assert any(held & ledgeling.buttons.WING for held in inputs)


# The reference


def test_every_field_of_a_move_and_of_a_sound_is_listed():
    assert first_column("A move's fields") == set(ledgeling.Move._fields)
    assert first_column("A sound's fields") == set(ledgeling.Sound._fields)


def first_column(table):
    cells = re.findall(r"(?m)^\| (.*?) \|", TABLES[table])
    return set(re.findall(r"`(\w+)[^`]*`", " ".join(cells)))


def test_every_field_of_a_piece_is_listed():
    assert first_column("A piece's fields") == set(Piece._fields)


def test_every_field_of_a_creatures_definition_is_listed_and_exists():
    listed = first_column("A creature's fields")
    assert listed <= set(dir(Creature))
    elsewhere = first_column("What the solver may assume") | set(Piece._fields)
    assert set(Creature.__annotations__) <= listed | elsewhere


def test_every_trait_that_a_maker_sets_is_listed():
    solver = {name for name in first_column("What the solver may assume") if name.isupper()}
    listed = first_column("Traits") | solver
    assert listed == set(ledgeling.traits.__all__)


def test_every_member_of_the_world_is_listed_with_its_parameters():
    members = {name: it for name, it in vars(WorldInterface).items() if not name.startswith("_")}
    assert first_column("The world") == set(members)
    for name, method in members.items():
        if inspect.isfunction(method):
            parameters = inspect.getfullargspec(method).args[1:]
            assert f"`{name}({', '.join(parameters)})`" in TABLES["The world"]
