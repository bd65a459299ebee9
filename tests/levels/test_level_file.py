import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels.files.level_file import format_level, parse_level, read_level
from game.levels.files.limits import MAX_FILE_BYTES, MAX_MOVERS, clean_title
from game.levels.runs.script import format_script, parse_script
from game.sim.level import Hint, Level
from game.strings import LANGUAGES, InputError
from tests.levels.strategies import levels, runs

ROWS = ("..*..K", ".P.S.F", "######")
MAP = "\n".join(ROWS)
CLEAN = f"""title = "Hop"\nrules = "classic"\ntheme = "frost"\nmap = '''\n{MAP}\n'''\n"""


def with_map(*rows):
    return "map = '''\n" + "\n".join(rows) + "\n'''\n"


def refusal(text):
    with pytest.raises(InputError) as caught:
        read_level(text if isinstance(text, bytes) else text.encode())
    assert all(caught.value.told_in(language) for language in LANGUAGES)
    return str(caught.value)


def test_only_the_map_is_required():
    assert parse_level(with_map("PF")) == Level(("PF",), "", "modern", "meadow", (), ())


def test_spaces_are_empty_and_short_rows_are_padded():
    assert parse_level(with_map("  *", "", "P F", "####")).rows == ("..*.", "....", "P.F.", "####")


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param("\ufeff" + CLEAN, id="byte-order mark"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="Windows line ends"),
        pytest.param(CLEAN.replace("\n", "\r"), id="old Mac line ends"),
        pytest.param(CLEAN.replace(" ", "\xa0").replace(".S", "\xa0S"), id="no-break spaces"),
        pytest.param("\n\n" + CLEAN.replace(MAP, f"\n \n{MAP}\n\n") + "\n\n", id="blank lines"),
        pytest.param(CLEAN.replace(MAP, textwrap.indent(MAP, "    ")), id="indented map"),
        pytest.param(textwrap.indent(CLEAN, "\t"), id="all indented with tabs"),
        pytest.param(CLEAN.replace("\n", "  \n"), id="trailing spaces"),
        pytest.param(CLEAN.replace(MAP, MAP.lower()), id="lower-case glyphs"),
        pytest.param(CLEAN.upper().replace("HOP", "Hop"), id="upper-case keys and values"),
        pytest.param(CLEAN.replace("'''", '"""').rstrip(), id="double quotes, no last line end"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    assert read_level(saved.encode()) == Level(ROWS, "Hop", "classic", "frost", (), ())


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("# one\n\n" + with_map("P.F", "#é#"), "Line 5, column 2: Unknown glyph 'é'"),
        (with_map("", "   P.F", "   ##巢"), "Line 4, column 6: Unknown glyph '巢'"),
        ('map = "P,F"', "Line 1, column 9: Unknown glyph ','"),
        (with_map("P\tF"), "Line 2, column 2: Unknown glyph '\\t'"),
        (with_map("..F"), "Line 2, column 1: The map has no player"),
        (with_map("P..", ".pF"), "Line 3, column 2: This is a second player"),
        (with_map("P.."), "Line 2, column 1: The map has no flag"),
        (with_map(""), "The map has no player"),
        (with_map("PF") + '  rules = "x"', "Line 4, column 3: rules cannot be 'x'"),
        (with_map("PF") + "titel = 1", "Line 4, column 1: Unknown key 'titel'"),
        (with_map("PF") + "title = 1", "Line 4, column 1: title must be text"),
        (with_map("PF") + "[tuning]\ngravity = 1", "Line 5, column 1: gravity must be a whole"),
        (with_map("PF") + "[tuning]\nrun = 1", "run must be true or false"),
        (with_map("PF") + 'hints = [[1, 1, "fly"]]', "Line 4, column 1: A hint is"),
        (with_map("PF") + 'MAP = "PF"', "'MAP' is given twice"),
        ("title = Hop", "line 1, column 9"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("", "no map"),
        ("version = 2\nlayers = 3", "newer version"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_with_its_place(text, told, line_end):
    assert told in refusal(text.replace("\n", line_end))


@pytest.mark.parametrize("rows", [("\t..F", "        P.."), (" \t..F", "\t P.."), ("\t\tF", "\tP")])
def test_rows_that_tabs_would_shift_are_refused_by_name(rows):
    assert "a tab has no fixed width" in refusal(with_map(*rows))


@pytest.mark.parametrize("last_line_end", ["", "\n"])
@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("theme = frost", 'line 4, column 9. Text needs quotes, as in: theme = "frost"'),
        ("theme = frost # cold", 'theme = "frost"'),
        ("title = 3 towers", 'title = "3 towers"'),
        ("title = true story", 'title = "true story"'),
        ("title = Bob’s", 'title = "Bob’s"'),
        ("[tuning]\nrun = True", "in lower case, as in: run = true"),
        ("[tuning]\nrun = no", "run = false"),
        ("[tuning]\ngravity = 1,200", "no comma"),
        ("title = “Hop”", "curly quote"),
        ('title = "Hop”', "curly quote"),
        ("hints = [[1, 0, ‘jump’]]", "curly quote"),
        ("hints = [[1, 0, jump]]", "quotes round its text"),
        ("title = 'Bob's'", "quotes do not match"),
        ('title = "“Hop” up', "quote"),
        ('title ＝ "Hop"', "U+FF1D"),
        ('title: "Hop"', "not a colon"),
        ('title = "a\\ b"', "backslash"),
        ("title =", "title has no value"),
        ("map = 'PF'", "'map' is given twice"),
    ],
)
def test_a_value_that_is_not_toml_has_its_cause_named(typed, told, last_line_end):
    assert told in refusal(with_map("PF") + typed + last_line_end)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("map = ‘‘‘\nPF\n’’’", "line 1, column 7. This line has a curly quote"),
        ("map = '''\nPF\n’’’", "line 3, column 1. This line has a curly quote"),
        ("map = '''\nPF\n", "never closed"),
        ("map =\nPF\n", "three quotes"),
        ('map = "\nPF\n"', "three quotes"),
    ],
)
def test_a_map_in_the_wrong_quotes_has_its_cause_named(text, told):
    assert told in refusal(text)


def test_text_in_another_encoding_is_refused_by_name():
    assert "UTF-8" in refusal(CLEAN.encode("utf-16"))


@pytest.mark.parametrize(("width", "height"), [(4096, 64), (1024, 256)])
def test_the_largest_maps_are_allowed(width, height):
    level = parse_level(with_map("PF", *["#" * width] * (height - 1)))
    assert (level.width, level.height) == (width, height)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (with_map("PF" + "." * 4095), "Line 2, column 4097: The map is 4,097 cells wide"),
        (with_map("PF", *"#" * 256), "Line 258, column 1: The map is 257 cells tall"),
        (with_map("PF" + "." * 4094, *"#" * 64), "the limit is 262,144"),
        # Padded, this would be 250,000,000,000 cells.
        (with_map("." * 500_000, *"#" * 500_000), "the limit is 4,096"),
        (with_map("PF" + "S" * (MAX_MOVERS + 1)), "the limit is 1,000"),
        (with_map("PF" + "S-" * (MAX_MOVERS // 2 + 1)), "the limit is 1,000"),
        (with_map("PF") + f'title = "{"a" * 61}"', "limit of 60"),
        (with_map("PF") + "hints = [" + '[0, 0, "jump"],' * 33 + "]", "limit of 32"),
        (with_map("PF") + "#" * MAX_FILE_BYTES, "limit of 2 MB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_level_past_a_limit_is_refused_by_that_limit(text, limit):
    assert limit in refusal(text)


def test_tuning_keeps_only_what_departs_from_the_rules():
    text = with_map("PF") + 'hints = [[1, 0, "Jump"]]\n[tuning]\nRun = false\ngravity = 900'
    assert parse_level(text)[4:6] == ((("run", False),), (Hint(1, 0, "jump"),))


def test_a_title_cannot_steer_a_terminal():
    assert clean_title(" a\x1b[2J\n\u202eb \x00 <i>") == "a[2J b <i>"


@given(levels())
def test_a_written_level_reads_back_the_same(level):
    assert read_level(format_level(level).encode()) == level


@given(
    st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("\n\r\t '\"=[]{}.\\#Pa1é", max_size=6)
)
def test_a_damaged_file_is_a_mistake_or_a_good_level(at, removed, added):
    with suppress(InputError):
        level = parse_level(CLEAN[:at] + added + CLEAN[at + removed :])
        assert parse_level(format_level(level)) == level


@given(runs())
def test_a_written_script_reads_back_the_same(run):
    assert parse_script(format_script(run.inputs)) == run.inputs


def test_a_script_takes_either_case_and_any_spacing():
    assert parse_script(" r*2\r\njR\t. ") == parse_script("R R RJ .*1")


@pytest.mark.parametrize("script", ["Q", "R*", "*3", "R*-1", "R*²", "R*72001", "R*" + "9" * 5000])
def test_a_bad_script_is_refused(script):
    with pytest.raises(InputError):
        parse_script(script)


@pytest.mark.parametrize(
    "key", ["a." * 400_000 + "a", '"a" . ' * 200_000 + "a"], ids=["bare", "quoted"]
)
def test_a_key_of_very_many_parts_is_refused_before_it_is_parsed(key):
    with pytest.raises(InputError, match="dotted parts"):
        read_level(f"map = 'PF'\n{key} = 1".encode())


@pytest.mark.parametrize("quote", ["'", '"', "'''", '"""'])
def test_a_map_that_looks_like_a_dotted_key_is_read(quote):
    assert read_level(f"map = {quote}P{'.S' * 60}F{quote}".encode()).width == 122
