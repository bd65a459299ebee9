"""Speakers, rivals, lost chicks and nests: their rules, their formats, and solving with them."""

import pytest

from game.levels.files.digest import level_digest
from game.levels.files.level_file import format_level, parse_level
from game.levels.files.limits import MAX_CHARACTERS, MAX_RIVALS, check_level
from game.levels.jobs import finish
from game.levels.links.link import decode, encode
from game.levels.packs.campaign import shipped_catalog
from game.levels.rating import QUICK, rating
from game.levels.reference import LevelRef, resolve_entry
from game.levels.solver import NO_WAY, WINNABLE, solve
from game.levels.solver.way_on import WayFinder
from game.scenes.play.level_words import keys_by_text
from game.sim.compiled_level import CompiledLevel
from game.sim.pieces.characters import LONGEST_RUN
from game.sim.properties import MOST_SCRIPT_TICKS
from game.sim.world import World
from game.strings import InputError, phrases
from game.tools.commands.sources import read_content
from game.tools.tiled.writing import format_map
from game.view.characters.route import Route
from tests.characters import field
from tests.rooms import events, play
from tests.tools.running import output, refusal

FAR_BEHIND = field("c" + "." * 60 + "P.....n")


def test_a_nest_wins_with_no_flag():
    assert play(check_level(field(".P..n.")), "R*60")[-1].outcome == "won"


@pytest.mark.parametrize("goal", "Fn")
def test_the_goal_counts_only_with_every_lost_chick(goal):
    history = play(field(f"c.P.c.{goal}."), "R*90 L*120 R*120")
    assert (history[89].outcome, history[89].chicks_in_tow()) == (None, [(4, 7)])
    assert history[-1].outcome == "won"
    assert events(history).count("found") == 2


def test_a_chick_wins_a_level_whose_last_gem_is_already_taken():
    history = play(field(".P*...c.")._replace(goal="gems"), "R*90")
    assert events(history)[-2:] == ["found", "win"]


def test_a_checkpoint_keeps_the_chicks_that_were_in_tow_there():
    dead = play(field(".Pc.C.c....F", "########..##"), "R*200")[-1]
    assert (dead.outcome, len(dead.chicks_in_tow())) == ("dead", 2)
    assert dead.respawn().chicks_in_tow() == [(2, 7)]


def test_speakers_and_rivals_cost_the_solver_nothing():
    peopled = field(".P.s.r....F", "", (5, {"run": "R*100"}))
    assert solve(peopled) == solve(field(".P........F"))


def test_the_solver_heads_for_a_chick_that_lies_away_from_the_goal():
    solution = solve(FAR_BEHIND, limit=40_000)
    assert solution.verdict == WINNABLE
    assert not finish(rating(CompiledLevel(FAR_BEHIND), solution.inputs, QUICK)).unplanned


def test_the_help_ghost_leads_to_the_chick_and_not_to_the_goal():
    world = World(FAR_BEHIND)
    start = world.player.x
    for buttons in finish(WayFinder(world.compiled).search(world, one_button=False)):
        world.step(buttons)
    assert world.player.x < start - 10 * world.player.width


@pytest.mark.parametrize("line", ["c#.P.F", ".P..#n"])
def test_a_chick_or_nest_behind_a_wall_leaves_no_way(line):
    level = field(line)
    wall = line.index("#")
    rows = tuple(row[:wall] + "#" + row[wall + 1 :] for row in level.rows)
    assert solve(level._replace(rows=rows)).verdict == NO_WAY


def test_a_long_run_survives_a_file_a_link_and_a_tiled_map(tmp_path):
    run = " ".join(f"RJ*{6 + n % 23} R*{7 + n % 17}" for n in range(360))
    assert LONGEST_RUN * 0.9 < len(run) <= LONGEST_RUN
    rival = {"who": "parent", "pace": "alongside", "run": run, "text": "跟上！"}
    level = check_level(field("rP.s.c.n", "", (0, rival), (3, {"who": "hare", "text": "Hi"})))
    assert parse_level(format_level(level)) == level
    assert decode(encode(LevelRef(level))).level == level
    tiled = format_map(level, embed=True).encode()
    assert read_content("level.tmx", tiled, tmp_path).level == level


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        ("R*30 fly", "fly"),
        (f"R*{MOST_SCRIPT_TICKS + 1}", f"{MOST_SCRIPT_TICKS:,}"),
        ("R " * LONGEST_RUN, str(LONGEST_RUN)),
    ],
    ids=["word", "ticks", "length"],
)
def test_a_bad_run_is_refused_with_its_cause(run, cause):
    with pytest.raises(InputError, match=cause):
        check_level(field("rP.F", "", (0, {"run": run})))


@pytest.mark.parametrize(("glyph", "most"), [("r", MAX_RIVALS), ("s", MAX_CHARACTERS)])
def test_the_number_of_characters_is_limited(glyph, most):
    check_level(field("PF" + glyph * most))
    with pytest.raises(InputError, match=f"at most {most}"):
        check_level(field("PF" + glyph * (most + 1)))


def test_the_command_line_solves_from_a_rivals_cell(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(format_level(field(".P" + "." * 20 + "F....r")), "utf-8")
    run = output("solve", path, "--from", "27,7").strip()
    assert play(field("." * 22 + "F....P"), run)[-1].outcome == "won"
    assert "solid" in refusal("solve", path, "--from", "27,8")
    assert "column and a row" in refusal("solve", path, "--from", "here")


def test_new_words_or_a_new_run_keep_a_levels_results():
    changed = field("rP.sF", "", (0, {"run": "R*9"}), (3, {"text": "Hi"}))
    assert level_digest(changed) == level_digest(field("rP.sF"))


@pytest.mark.parametrize("pack", shipped_catalog().packs.values(), ids=lambda pack: pack.name)
def test_a_shipped_packs_words_are_translated_and_its_rivals_survive(pack):
    editions = (it for place in pack.levels for it in (place, *place.earlier))
    levels = [resolve_entry(it).level for it in editions]
    texts = {it.value for level in levels for it in level.properties if it.name == "text"}
    keys = keys_by_text(pack.name)
    assert texts == keys.keys()
    assert [text for text, key in keys.items() if phrases("zh-Hans")[key].isascii()] == []
    for level in levels:
        for cell in level.cells_of("rival"):
            route = Route(CompiledLevel(level), cell)
            route.trace(MOST_SCRIPT_TICKS + 1)
            must_arrive = level.text("rival", "pace", [cell]) == "race" and not route.is_empty
            assert not route.deaths and route.arrives >= must_arrive, (level.title, cell)
