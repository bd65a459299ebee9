"""The code that draws characters arrives late, so a link to them must wait for it."""

from game.levels.links.link import encode
from game.levels.reference import LevelRef
from tests.characters import field


def test_a_link_to_a_level_with_characters_plays_from_a_cold_start(new_game):
    parent = {"who": "parent", "pace": "alongside"}
    racer = {"run": ".*200 R*200"}
    level = field("r.Prs..c.....n...", "", (0, parent), (3, racer), (4, {"text": "Hello!"}))
    game = new_game().open(encode(LevelRef(level._replace(rules="modern"))))
    game.wait_until("state.scene === 'play'")
    game.choose("Start")
    game.wait_until("state.speech?.includes('Hello!')")
    game.page.keyboard.down("ArrowRight")
    assert "You beat your sister!" in game.wait_until("state.scene === 'results'")["message"]
