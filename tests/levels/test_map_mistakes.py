"""Level files that are valid TOML, but would not open as the level that was meant."""

import pytest

from game.levels.files.level_file import parse_level
from game.sim.tuning import NO_LIMIT
from game.strings import InputError


def with_map(*rows, quotes="'''"):
    return "\n".join([f"map = {quotes}", *rows, quotes, ""])


@pytest.mark.parametrize("end", ["\\", "\\  ", "\\\\\\"])
def test_a_backslash_that_would_join_two_rows_is_named(end):
    with pytest.raises(InputError, match=r"Line 3, column \d+: In double quotes, a backslash"):
        parse_level(with_map("......F", f".P....{end}", "#######", quotes='"""'))


@pytest.mark.parametrize(
    "text",
    [
        with_map("PF\\", "###"),
        with_map("PF\\\\", "###", quotes='"""'),
        'map = """\\\nPF\\\\\n###"""\ntitle = """A \\\n hop"""',
        'map = "PF\\\\\\n###"',
    ],
)
def test_a_backslash_that_joins_no_rows_is_a_piece(text):
    assert parse_level(text).rows == ("PF\\", "###")


@pytest.mark.parametrize(
    ("rows", "place"),
    [
        ((".P...F  # flag", "######"), "Line 2, column 9"),
        ((".P...F #flag", "######"), "Line 2, column 8"),
        ((".p...f  # the flag", "######"), "Line 2, column 9"),
        ((".P...F  # TODO", "######"), "Line 2, column 9"),
        ((".P...F  // flag", "######"), "Line 2, column 9"),
        ((".P...F  # 终点", "######"), "Line 2, column 9"),
        (("# Sky", ".P.......F", "##########"), "Line 2, column 1"),
    ],
)
def test_a_comment_in_a_map_is_named(rows, place):
    with pytest.raises(InputError, match=f"{place}: This looks like a comment"):
        parse_level(with_map(*rows))


@pytest.mark.parametrize("row", ["P  # KL F", "p  # kl f", "# p  sss f", "P # sss F", "#pklf"])
def test_pieces_after_a_wall_are_not_a_comment(row):
    assert parse_level(with_map(row, "#" * 10)).rows[0].rstrip(".") == row.upper().replace(" ", ".")


@pytest.mark.parametrize("value", [NO_LIMIT, 7, -1, "true", '"many"'])
def test_feathers_are_up_to_five_or_in_words(value):
    with pytest.raises(InputError, match=r'Line 3, column 1: feathers .* 0 to 5, or "no limit"'):
        parse_level(f"map = 'PF'\n[tuning]\nfeathers = {value}")


@pytest.mark.parametrize("line", ['feathers = "2"', 'gravity = "900"', 'wall_jump = "false"'])
def test_quotes_round_a_number_or_a_switch_are_named(line):
    with pytest.raises(InputError, match=r"Line 3, column 1: .* without quotes"):
        parse_level(f"map = 'PF'\n[tuning]\n{line}")
