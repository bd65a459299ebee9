"""Reads the docs, so that tests can run their code and check their figures."""

import re

from game.assets import PROJECT


def sections(page):
    """The text under each heading of the second level, by that heading."""
    _, *parts = re.split(r"(?m)^## (.*)\n", (PROJECT / "docs" / page).read_text("utf-8"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def code_blocks(text, language="python"):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


def in_bold(text):
    return [" ".join(words.split()) for words in re.findall(r"\*\*([^*]+)\*\*", text)]
