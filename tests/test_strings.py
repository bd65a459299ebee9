import ast
import json
from string import Formatter

from game.assets import ASSETS, PROJECT
from game.strings import LANGUAGES, phrases, say


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def test_each_language_has_the_same_phrases_with_the_same_blanks():
    english, *others = (
        {key: fields(text) for key, text in phrases(each).items()} for each in LANGUAGES
    )
    assert all(other == english for other in others)


def test_a_missing_translation_falls_back_to_english(monkeypatch):
    monkeypatch.delitem(phrases("zh-Hans"), "link.too_long")
    assert say("zh-Hans", "link.too_long", limit=5) == say("en", "link.too_long", limit=5)
    assert say("zh-Hans", "link.cut") != say("en", "link.cut")


def test_no_phrase_is_given_in_two_files():
    files = (ASSETS / "strings" / "en").glob("*.json")
    assert sum(len(json.loads(file.read_bytes())) for file in files) == len(phrases("en"))


def test_each_phrase_that_the_code_names_is_there():
    askers = {"say", "InputError", "CellError", "Button", "Toggle", "Slider", "Choice"}
    named = {
        node.args[0].value
        for file in (PROJECT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in askers
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(named) > 100
    assert named - {*phrases("en"), *LANGUAGES} == set()
