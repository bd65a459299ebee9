import pygame
import pytest

from game.hosts.pygame_painter import Painter, PictureStore
from game.view import atlas
from game.view.draw import Box, DrawList, Label, Layer, Stamp

RED, GREEN, BLUE = 0xFF0000, 0x00FF00, 0x0000FF
LETTERS = {(0, 0, 0): ".", (255, 0, 0): "r", (0, 255, 0): "g", (0, 0, 255): "b"}
GEM = atlas.SPRITES["piece.gem"][0]


def painted(picture, size, painter=None):
    surface = pygame.Surface(size)
    (painter or Painter()).paint(picture, surface)
    return surface


def rows(surface):
    return [
        "".join(LETTERS.get(surface.get_at((x, y))[:3], "?") for x in range(surface.width))
        for y in range(surface.height)
    ]


def test_the_origin_moves_shapes_but_not_the_clip():
    picture = DrawList()
    picture.clip(1, 0, 3, 2)
    picture.origin(3, 1)
    picture.rect(-1, 0, 9, 9, RED)
    assert rows(painted(picture, (5, 3))) == [".....", "..rr.", "....."]


def test_a_rectangle_off_the_top_left_is_cut_rather_than_moved():
    picture = DrawList()
    picture.rect(-2, -1, 3, 2, RED)
    assert rows(painted(picture, (3, 2))) == ["r..", "..."]


def test_alpha_blends_with_what_is_below():
    picture = DrawList()
    picture.rect(0, 0, 1, 1, RED)
    picture.alpha(51)
    picture.rect(0, 0, 1, 1, BLUE)
    assert painted(picture, (1, 1)).get_at((0, 0))[:3] == pytest.approx((204, 0, 51), abs=1)


def test_ink_gives_a_silhouette_and_leaves_the_sprite_as_it_was():
    plain, inked = DrawList(), DrawList()
    plain.sprite(GEM, 0, 0)
    inked.ink(GREEN)
    inked.sprite(GEM, 0, 0)
    before, silhouette, after = (rows(painted(p, atlas.size(GEM))) for p in (plain, inked, plain))
    assert "?" in "".join(before)
    assert silhouette == [row.replace("?", "g") for row in before]
    assert after == before


def test_stretching_repeats_pixels():
    width, height = atlas.size(GEM)
    plain, stretched = DrawList(), DrawList()
    plain.sprite(GEM, 0, 0)
    stretched.stretch(GEM, 0, 0, width * 2, height)
    small, wide = painted(plain, (width, height)), painted(stretched, (width * 2, height))
    for x in range(width * 2):
        assert wide.get_at((x, height // 2)) == small.get_at((x // 2, height // 2))


def test_a_stamp_is_cut_to_its_size_and_keeps_its_state_to_itself():
    stamp = Stamp(3, 1)
    stamp.origin(1, 0)
    stamp.rect(0, 0, 9, 9, GREEN)
    stamp.alpha(0)
    picture = DrawList()
    picture.rect(0, 0, 5, 1, RED)
    picture.stamp(stamp, 1, 0)
    picture.rect(0, 1, 1, 1, BLUE)
    assert rows(painted(picture, (5, 2))) == ["rrggr", "b...."]


def test_an_included_list_follows_the_origin_and_clip_with_its_labels():
    part, picture = DrawList(), DrawList()
    part.rect(0, 0, 9, 1, RED)
    part.label(Label("Ж", Box(0, 0, 9, 1), RED, "left"))
    picture.clip(0, 0, 3, 2)
    picture.origin(1, 1)
    picture.include(part)
    assert rows(painted(picture, (4, 2))) == ["....", ".rr."]
    [label] = Layer(picture, Box(10, 0, 50, 50), 2).screen_labels()
    assert (label.box, label.clip) == ((12, 2, 18, 2), (10, 0, 6, 4))


def test_each_layer_has_its_own_scale_and_is_cut_to_its_box():
    world, interface = DrawList(), DrawList()
    world.rect(0, 0, 9, 9, RED)
    world.rect(1, 0, 1, 1, GREEN)
    interface.rect(1, 1, 1, 1, BLUE)
    layers = [Layer(world, Box(1, 0, 5, 3), 3), Layer(interface, Box(0, 0, 7, 4), 2)]
    screen = pygame.Surface((7, 4))
    Painter().paint_layers(layers, screen)
    assert rows(screen) == [".rrrgg.", ".rrrgg.", ".rbbgg.", "..bb..."]


def test_see_through_shapes_blend_alike_on_one_layer_and_on_two():
    below, above, whole = DrawList(), DrawList(), Box(0, 0, 1, 1)
    below.rect(0, 0, 1, 1, RED)
    above.alpha(100)
    for colour in (GREEN, BLUE):
        above.rect(0, 0, 1, 1, colour)
    screen = pygame.Surface((1, 1))
    Painter().paint_layers([Layer(below, whole, 1), Layer(above, whole, 1)], screen)
    assert screen.get_at((0, 0))[:3] == pytest.approx((94, 61, 100), abs=2)


def test_a_layer_is_painted_again_only_once_it_has_changed(monkeypatch):
    painter, picture, paintings = Painter(), DrawList(), []
    monkeypatch.setattr(painter, "paint", lambda picture, _: paintings.append(len(picture)))
    for width in (0, 0, 1, 0):  # a rectangle of no width adds nothing
        picture.rect(0, 0, width, 1, RED)
        painter.paint_layers([Layer(picture, Box(0, 0, 4, 4), 2)], pygame.Surface((4, 4)))
    assert paintings == [0, 6]


def test_a_stream_of_new_stamps_stays_within_the_budget():
    painter = Painter()
    for _ in range(200):
        picture = DrawList()
        picture.stamp(Stamp(256, 256), 0, 0)
        painted(picture, (1, 1), painter)
    assert 0 < painter.stamps.pixels <= painter.stamps.budget < 200 * 256 * 256


def test_the_store_drops_what_has_gone_longest_unused():
    store, made = PictureStore(budget=2 * 32 * 32), []
    for name in "abacab":
        store.get(name, lambda name=name: made.append(name) or pygame.Surface((32, 32)))
    assert made == list("abcb")
