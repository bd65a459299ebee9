import pytest
from PIL import ImageChops

from game.assets import ASSETS
from game.levels.files.level_file import read_level
from game.sim.level import THEMES
from game.sim.world import World
from game.view.secret_rooms import find_rooms
from tests.rooms import room
from tests.view.show import Show

DRAWING = """
    ......##########
    ......##########
    ......##.@..####
    F..P..&&.**.####
    ################
    ################
"""
FILLED = DRAWING.replace(".@..", "####").replace(".**.", "####")
BACK = ("." * 16,) * 2 + ("........#L##....", "........##M#....") + ("." * 16,) * 2


def rooms_of(drawing):
    return [sorted(cells) for cells in find_rooms(World(room(drawing)).compiled)]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_room_not_yet_found_looks_just_like_rock(theme, high_contrast):
    looks = {"theme": theme, "time_of_day": "dusk"}
    secret = room(DRAWING.replace("**.", "*S."))._replace(back=BACK, **looks)
    hidden, rock = (
        Show(level, high_contrast=high_contrast).play(".*5").image()
        for level in (secret, room(FILLED)._replace(**looks))
    )
    assert not ImageChops.difference(hidden, rock).getbbox()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("time_of_day", ["day", "night"])
def test_the_way_into_a_false_wall_has_a_crack_from_top_to_bottom(theme, time_of_day):
    cracked, rock = (
        Show(room(it)._replace(theme=theme, time_of_day=time_of_day)).cell_image(6, 3).convert("L")
        for it in (DRAWING, FILLED.replace("&", "#"))
    )
    plain_to_see = ImageChops.difference(cracked, rock).point(lambda by: by > 30)
    assert all(plain_to_see.crop((0, y, 16, y + 1)).getbbox() for y in range(16))


def test_a_room_shows_once_the_bird_is_in_its_wall_and_stays_found():
    show = Show(DRAWING)
    rock = show.cell_image(9, 2)
    while show.world.player.x + show.world.player.width < 94 * 256:
        assert show.cell_image(9, 2) == rock
        show.play("R")
    assert show.play("R*6 .*20").cell_image(9, 2) != rock
    assert show.play("L*24 .*30").cell_image(9, 2) != rock
    assert not show.view.false_walls.opened


def test_a_cut_to_a_bird_inside_a_room_shows_it_at_once():
    show = Show(DRAWING)
    rock = show.cell_image(9, 2)
    show.view.snap(show.play("R*90").world)
    assert show.cell_image(9, 2) != rock


def test_a_room_that_is_entered_by_a_door_shows():
    show = Show("......###### F..PD.&&.D.# ############")
    rock = show.cell_image(8, 1)
    assert show.until("door", "R*60").play(".*20").cell_image(8, 1) != rock


def test_only_a_small_space_that_is_shut_off_is_a_room():
    assert rooms_of("...#### PF.&**# #######") == [[(4, 1), (5, 1)]]
    assert rooms_of("...##.# PF.&**# #######") == []  # open to the sky
    assert rooms_of("####### #PF&**# #######") == [[(4, 1), (5, 1)]]  # never the start
    assert rooms_of(f"...{'#' * 200} PF.&{'.' * 198}# {'#' * 203}") == []


@pytest.mark.parametrize(
    "path", sorted(ASSETS.glob("levels/home/?-?.toml")), ids=lambda it: it.stem
)
def test_every_false_wall_of_the_campaign_hides_a_room(path):
    level = read_level(path.read_bytes())
    assert bool(find_rooms(World(level).compiled)) == bool(level.number_of("false_wall"))
