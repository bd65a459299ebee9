"""The game's phrases with a maker's nouns."""

import re
from string import Formatter

import pytest

from game.look.cells import WORDS
from game.look.words import KEPT, Wording
from game.strings import LANGUAGES, phrases
from tests.look.moon import look_of

BIRDLIKE = re.compile(
    r"bird|chick|\bwing|feather|\bnests?\b|berr(y|ies)|plumage|\begg|\bflap|fledg|"
    r"[鸟雏翅翼羽巢莓蛋]|浆果",
    re.IGNORECASE,
)
# Our own levels, story and wardrobe, which such a game does not offer; and what only makers read.
NOT_SHOWN = ("pack.", "story.", "plumage.", "wardrobe.", "gems.next", "settings.plumage")
FOR_MAKERS = ("look.", "bundle.", "server.", *KEPT)


def said(key, *drawn, language="en", **words):
    return Wording(look_of(*drawn, **words), language).template(key)


def fields(template):
    return {field for _, field, _, _ in Formatter().parse(template)} - {None}


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_another_hero_no_phrase_speaks_of_birds(language):
    wording, left = Wording(look_of("hero"), language), {}
    for key, ours in phrases(language).items():
        template = wording.template(key)
        assert fields(template) == fields(ours), key
        if BIRDLIKE.search(re.sub("{.*?}", "", template)):
            left[key] = template
    assert {key: it for key, it in left.items() if not key.startswith(NOT_SHOWN + FOR_MAKERS)} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_noun_that_a_maker_may_set_is_used(language):
    wording = Wording(look_of(**{noun: f"<{noun[::-1]}>" for noun in WORDS}), language)
    everything = " ".join(wording.template(key) for key in phrases("en") if "look." not in key)
    assert [noun for noun in WORDS if f"<{noun[::-1]}>" not in everything] == []


@pytest.mark.parametrize(
    ("word", "plural"),
    [("coin", "Coins"), ("ruby", "Rubies"), ("box", "Boxes"), ("mouse/mice", "Mice"), ("星", "星")],
)
def test_plurals_and_capitals(word, plural):
    assert said("map.needs_berries", berry=word) == f"{plural} still to find: {{count}}"


def test_articles_follow_the_word():
    assert said("piece.shell_block.about", "hero").startswith("Gives a shield ")
    assert said("piece.feather_block.about", feather="orb").startswith("Gives an orb ")


def test_only_what_the_look_changes_is_renamed():
    assert said("watch.won", "hero") == "Flag reached!"
    assert said("watch.won", "goal") == "Goal reached!"
    assert said("watch.won", language="zh-Hans", goal="火箭") == "到达火箭！"
    assert said("results.berry", "ground") == "Berry"
    assert "not a seed" in said("link.bad_seed", seed="spark")


@pytest.mark.parametrize("word", ["{0}", "{x.y}", "\\1", "}"])
def test_a_makers_word_stays_text(word):
    assert said("results.berry", berry=word).format() == word
