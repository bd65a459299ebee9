"""The game's phrases with a maker's nouns."""

import re
from string import Formatter

import pytest

from game.look.cells import CREATURE_WORDS, WORDS
from game.look.look import Look
from game.look.words import KEPT, Wording
from game.strings import LANGUAGES, InputError, phrases
from tests.look.games import own_game
from tests.look.moon import EVERY_CELL, look_of

BIRDLIKE = re.compile(
    r"bird|chick|\bwing|feather|\bnests?\b|berr(y|ies)|plumage|\begg|\bflap|fledg|"
    r"your sister|[鸟雏翅翼羽巢莓蛋]|浆果|妹妹先|赢了妹妹",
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


def players_phrases(look, language):
    wording = Wording(look, language)
    hidden = (*NOT_SHOWN, *FOR_MAKERS, "winged.words.", "lab.")  # the generator's and the lab's
    return {key: wording.template(key) for key in phrases("en") if not key.startswith(hidden)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "look", [EVERY_CELL, look_of(**dict.fromkeys(CREATURE_WORDS, "alien"))], ids=["drawn", "named"]
)
def test_a_creature_that_is_drawn_or_named_loses_our_name(look, language):
    names = "|".join(phrases(language)[f"making.word.{it}"] for it in CREATURE_WORDS)
    ours = re.compile(f"(?<![a-z])({names})s?(?![a-z])", re.IGNORECASE)
    assert [it for it in players_phrases(look, language).values() if ours.search(it)] == []
    assert [it for it in players_phrases(Look(), language).values() if ours.search(it)]


def test_a_creature_that_keeps_our_picture_keeps_our_name():
    assert said("piece.frog", "hero") == "Frog"
    assert said("piece.squirrel.about", acorn="egg") == "Throws eggs at the bird."


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_swoop_is_renamed_in_every_phrase_about_it_and_no_other(language):
    before = players_phrases(look_of("hero"), "en")
    after = players_phrases(look_of("hero", swoop="hurl"), language)
    about_it = {key for key, it in before.items() if "swoop" in it.lower()}
    assert {key for key, it in after.items() if "hurl" in it.lower()} == about_it
    assert not [it for it in after.values() if re.search("swoop|滑翔", it, re.IGNORECASE)]


def test_a_dive_keeps_the_word_that_it_shares_with_the_swoop_in_chinese():
    arcs = said("editor.arc.about", language="zh-Hans", swoop="冲刺")
    assert "白色为冲刺，粉色为俯冲" in arcs
    assert said("race.swoop", language="zh-Hans", swoop="冲刺") == "冲刺"


def test_an_error_is_told_in_the_games_words():
    explain = own_game().ctx.explain
    assert explain(InputError("level.no_flag")).startswith("The map has no rocket.")
    assert "Ledgeling" not in explain(InputError("link.not_a_link"))


@pytest.mark.parametrize("word", ["{0}", "{x.y}", "\\1", "}"])
def test_a_makers_word_stays_text(word):
    assert said("results.berry", berry=word).format() == word
