import pytest
from PIL import ImageChops, ImageStat

from game.physics.units import PIXEL
from game.sim.level import THEMES, TIMES_OF_DAY
from game.sim.properties import CHANNELS, DIRECTIONS
from game.sim.scenery import SCENERY
from game.tools.snapshot import snapshot
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import DrawList
from game.view.signals import WARNING_TICKS, door_poses
from tests.rooms import room, with_properties
from tests.view.show import Show


def sprite_image(name):
    picture = DrawList()
    picture.sprite(SPRITES[name][0], 0, 0)
    return snapshot(picture, 16, 16)


def test_beat_blocks_show_their_state_and_flicker_just_before_they_vanish():
    show = Show(with_properties(room("1.P.F #####"), "1", beat=120, phase=10))
    hollow = [bool(s.places("piece.sun_block.off")) for s in show.ticks(".*110")]
    vanishes = 120 - 24 - 1
    assert not any(hollow[: vanishes - WARNING_TICKS])
    assert set(hollow[vanishes - WARNING_TICKS : vanishes]) == {False, True}
    assert all(hollow[vanishes:])


def test_a_switch_lights_and_turns_its_own_gates_until_its_timer_ends():
    show = Show(with_properties(room("R6G.. ..... P3..F #####"), "3", seconds=1))

    def open_columns():
        left = show.corner()[0]
        opened = show.places("piece.red_gate.off") + show.places("piece.red_bridge.off")
        return [(x + left) // 16 for x, _ in opened]

    assert open_columns() == [1]
    show.until("press", "R*30").play(".")
    assert open_columns() == [0]
    assert show.places("piece.red_switch.on") and show.places("fx.mark.red")
    assert not show.places("piece.green_gate.off")
    show.play(".*70")
    assert open_columns() == [1]
    assert not (show.places("piece.red_switch.on") or show.places("fx.mark.red"))


@pytest.mark.parametrize("channel", CHANNELS)
def test_on_and_off_differ_plainly_without_colour(channel):
    def lightness(name):
        return ImageStat.Stat(sprite_image(name).convert("L")).mean[0]

    def cover(name):
        return 1 - sprite_image(name).convert("L").histogram()[0] / 16**2

    assert lightness(f"piece.{channel}_switch.on") > 1.5 * lightness(f"piece.{channel}_switch")
    for piece in ("gate", "bridge"):
        assert cover(f"piece.{channel}_{piece}") == 1
        assert cover(f"piece.{channel}_{piece}.off") < 0.4


@pytest.mark.parametrize("piece", ["switch", "switch.on", "gate.off", "bridge.off"])
def test_the_channels_differ_in_outline(piece):
    images = (sprite_image(f"piece.{channel}_{piece}").convert("L") for channel in CHANNELS)
    assert len({image.point(bool).tobytes() for image in images}) == len(CHANNELS)


def test_the_flag_is_shut_until_the_last_gem():
    show = Show(room("P.*....F ########")._replace(goal="gems"))
    assert show.places("piece.flag.shut")
    assert not show.until("all_gems", "R*60").places("piece.flag.shut")


def test_doors_look_like_their_pair_and_no_other():
    first, second, third, fourth, odd = (
        pose for _, pose in sorted(door_poses(room("PDDDDDF")).items())
    )
    assert first == second != third == fourth != odd != first


def test_the_camera_cuts_through_a_door():
    show = Show("PD" + "." * 80 + "D..F " + "#" * 86).until("door", "R*30")
    show.sprites(blend=0)
    assert show.view.camera.box.holds(show.world.player.x // PIXEL, show.world.player.y // PIXEL)


def test_a_burr_is_drawn_only_where_it_hurts():
    show = Show("X:::: ..... P...F #####").play(".*37")
    ((x, _),) = show.places("burr")
    assert x + show.view.camera.left + 9 == show.world.burrs[0].at(37)[0] // PIXEL + 6


@pytest.mark.parametrize("reduced", [False, True])
def test_air_moves_unless_motion_is_reduced(reduced):
    show = Show("A.. A.. APF ###", high_contrast=True, reduced_motion=reduced)
    assert (len({s.cell_image(0, 1).tobytes() for s in show.ticks(".*40")}) == 1) == reduced


def test_a_false_wall_joins_the_ground_and_opens_only_round_the_bird():
    drawing = "...############## P..&&&&&&&&&&&&.F #################"
    true, false = Show(drawing.replace("&", "#")), Show(drawing)
    assert true.cell_image(3, 0) == false.cell_image(3, 0)
    tell = ImageChops.difference(true.cell_image(4, 1), false.cell_image(4, 1)).convert("L")
    assert 0 < 256 - tell.histogram()[0] < 16
    near, far = false.cell_image(5, 1), false.cell_image(12, 1)
    sounds = [sound for show in false.ticks("R*36 .*30") for sound in show.view.sounds]
    assert false.cell_image(5, 1) != near
    assert false.cell_image(12, 1) == far
    assert sounds.count("secret") == 1
    assert not false.play("L*60").view.false_walls.opened


def test_a_sign_speaks_to_a_bird_that_is_near():
    show = Show(with_properties(room("P....N........F ###############"), "N", text="Mind the gap"))
    signs = [(s.view.sign, "sign" in s.view.sounds) for s in show.ticks("R*110")]
    assert signs[0] == signs[-1] == (None, False)
    assert [sign for sign, sounded in signs if sounded] == [("Mind the gap", 88, 0)]


@pytest.mark.parametrize("glyph", "Z~")
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_weather_covers_what_is_behind_its_front_and_nothing_ahead(glyph, direction):
    across, down = DIRECTIONS[direction]
    rows = [["."] * 13 for _ in range(13)]
    rows[6][6], rows[7][6], rows[0][0] = "P", "#", "F"
    options = {"high_contrast": True, "reduced_motion": True}
    clear = Show(" ".join(map("".join, rows)), **options)
    rows[6 - 3 * down][6 - 3 * across] = glyph
    level = with_properties(room(" ".join(map("".join, rows))), glyph, direction=direction)
    show = Show(level, **options)
    show.view.bird = clear.view.bird  # or it would turn its back to the weather
    for cells, covered in ((-5, True), (-1, False), (4, False)):
        cell = 6 + cells * across, 6 + cells * down
        assert (show.cell_image(*cell) != clear.cell_image(*cell)) == covered


@pytest.mark.parametrize(("rules", "goes_on"), [("winged", True), ("modern", False)])
def test_what_reaches_a_closed_top_goes_on_upwards(rules, goes_on):
    show = Show(room("..#.. P.#.F #####", rules), high_contrast=True)
    assert (len(show.cell_image(2, -3).getcolors()) > 1) == goes_on


@pytest.mark.parametrize("theme", THEMES)
def test_all_of_the_back_map_differs_and_has_an_icon(theme):
    level = room("..... ..... P...F #####")._replace(theme=theme)
    looks = {
        Show(level._replace(back=(".....", f"..{each.glyph}..", ".....", ".....")))
        .image()
        .tobytes()
        for each in SCENERY
    }
    assert len(looks) == len(SCENERY)
    assert {size(SPRITES[f"icon.back.{each.name}"][0]) for each in SCENERY} == {(16, 16)}


@pytest.mark.parametrize("theme", THEMES)
def test_the_time_of_day_changes_the_scenery_but_not_the_hazards(theme):
    level = room("P.^.F #####")._replace(theme=theme)
    shows = [Show(level._replace(time_of_day=time)) for time in TIMES_OF_DAY]
    for cell in ((2, -8), (2, 1)):
        assert len({show.cell_image(*cell).tobytes() for show in shows}) == len(shows)
    for show in shows:
        colours = {int.from_bytes(colour) for _, colour in show.cell_image(2, 0).getcolors()}
        assert {COLOURS[name] for name in ("white", "red", "ink")} <= colours
