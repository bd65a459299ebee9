"""Levels open from the first download alone, with their characters."""

from game.levels.links.link import encode
from game.levels.packs.campaign import campaign
from game.levels.reference import LevelRef
from tests.characters import field


def test_a_link_to_a_level_with_characters_plays_without_the_extras(game):
    parent = {"who": "parent", "pace": "alongside"}
    racer = {"run": ".*200 R*200"}
    level = field("r.Prs..c.....n...", "", (0, parent), (3, racer), (4, {"text": "Hello!"}))
    game.page.route("**/extras.tar.gz", lambda route: route.abort())
    game.open(encode(LevelRef(level._replace(rules="modern"))))
    game.wait_until("state.scene === 'play'")
    game.choose("Start")
    game.wait_until("state.speech?.includes('Hello!')")
    game.page.keyboard.down("ArrowRight")
    assert "You beat your sister!" in game.wait_until("state.scene === 'results'")["message"]


def test_every_level_of_the_campaign_opens_without_the_extras(game):
    game.page.route("**/extras.tar.gz", lambda route: route.abort())
    game.open()
    for level in campaign().levels:
        game.evaluate(f"location.hash = 'play={level.name}'")
        game.wait_until(f"state.scene === 'play' && state.level.startsWith('{level.name} ')")
