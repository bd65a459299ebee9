"""Scripts that were made under an older revision of the rules."""

import json
from pathlib import Path

import pytest

from game.levels.jobs import finish
from game.levels.links.link import decode
from game.levels.links.pack_link import decoding
from game.levels.runs.runs_file import Script, read_scripts
from game.levels.runs.script import parse_script
from tests.tools.running import ledgeling, output, refusal

# The snail falls through the ferry onto the bird's path under revision 1, and later rides it.
FERRY = "map = '''\n....S.......\n...---......\n............\nP..........F\n############\n'''"
OLD_WIN = ".*20 R*10 RJ*20 R*200"  # only under revision 1
NAMED = [("--inputs", f"revision=1 {OLD_WIN}"), ("--inputs", OLD_WIN, "--revision", 1)]


@pytest.fixture(autouse=True)
def _in_a_folder_with_the_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ferry.toml").write_text(FERRY)


@pytest.mark.parametrize("script", NAMED)
def test_share_trace_and_rate_honour_a_named_revision(script):
    assert decode(output("share", "ferry.toml", *script)).run.revision == 1
    assert output("trace", "ferry.toml", *script).endswith('"won"}\n')
    assert json.loads(output("rate", "ferry.toml", "--quick", *script))["seconds"] > 0


def test_render_honours_a_named_revision():
    def drawn(*script):
        output("render", "ferry.toml", "-o", "run.png", *script)
        return Path("run.png").read_bytes()

    assert drawn(*NAMED[0]) == drawn(*NAMED[1]) != drawn("--inputs", OLD_WIN)


def test_a_script_that_names_none_is_shared_under_the_newest_where_it_wins():
    _, code, said = ledgeling("share", "ferry.toml", "--inputs", OLD_WIN)
    assert decode(code).run.revision == 1
    assert "wins only up to revision 1" in said


def test_a_named_revision_is_the_only_one_tried():
    assert "does not win" in refusal("share", "ferry.toml", "--inputs", f"revision=2 {OLD_WIN}")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (("revision=99 R",), "names revision '99'"),
        (("revision= R",), "names revision 'R'"),
        (("revision=1 R", "--revision", 2), "--revision differs"),
    ],
)
def test_a_bad_revision_is_named(script, cause):
    assert cause in refusal("trace", "ferry.toml", "--inputs", *script)


def test_a_revision_in_a_runs_file_holds_for_the_lines_below():
    right, left = parse_script("R"), parse_script("L")
    found = read_scripts("R\n\nRevision = 1\r\nL\nR\nrevision=2 L\n")
    assert list(found) == [Script(right), Script(left, 1), Script(right, 1), Script(left, 2)]


@pytest.mark.parametrize("first_line", ["revision=1", ""])
def test_a_packs_old_run_is_still_its_clear(first_line):
    Path("pack.toml").write_text('title = "Mine"\nlevels = ["ferry.toml"]')
    Path("ferry.runs").write_text(f"{first_line}\n{OLD_WIN}\n")
    (level,) = finish(decoding(output("share", "."))).levels
    assert (level.revision, level.script[:15]) == (1, OLD_WIN[:15])
    assert "(stored run)" in output("check", ".")
