"""The manual as a whole: its links lead somewhere, and its opening examples do what they say."""

import re
import shlex

import pytest

import ledgeling
from game.assets import PROJECT
from game.tools.cli import main
from tests.pages import code_blocks
from tests.scenes.console import Console

DOCS = PROJECT / "docs"
PAGES = [PROJECT / "README.md", PROJECT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
on_every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def blocks(name, language):
    return code_blocks((DOCS / name).read_text("utf-8"), language)


@on_every_page
def test_every_link_and_anchor_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", sorted(DOCS.glob("*.md")), ids=lambda page: page.name)
def test_every_path_in_the_source_that_a_page_names_exists(page):
    paths = re.findall(r"`((?:game|tests|assets|examples|web/js)/[a-z0-9_./-]*)`", prose(page))
    assert [path for path in paths if not (PROJECT / path).exists()] == []


@pytest.mark.parametrize("name", ["architecture.md", "solver.md", "rating.md"])
def test_the_python_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gap.toml").write_text(blocks("rating.md", "toml")[0])
    exec(blocks(name, "python")[0], {})  # each asserts what it shows


@pytest.mark.parametrize("name", ["commands.md", "storage.md", "rating.md"])
def test_a_command_prints_what_the_page_shows(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gap.toml").write_text(blocks("rating.md", "toml")[0])
    command, shown = blocks(name, "console")[0].split("\n", 1)
    assert main(shlex.split(command.removeprefix("$ ledgeling"))) == 0
    assert capsys.readouterr().out == shown


def test_the_levels_in_the_reference_can_be_won():
    levels = [block for block in blocks("formats.md", "toml") if "map = " in block]
    assert {ledgeling.solve(ledgeling.read(level)).verdict for level in levels} == {"winnable"}


def test_the_example_screen_shows_how_often_it_was_pressed():
    example = {}
    exec(blocks("screens.md", "python")[0], example)
    console = Console()
    console.ctx.go(example["Counter"](console.ctx))
    console.frames()
    console.choose("app.ok", "app.ok")
    assert "2" in [getattr(widget, "words", "") for widget in console.top.page.widgets]


def test_the_readme_leads_to_every_page():
    readme = prose(PROJECT / "README.md")
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in readme] == []
