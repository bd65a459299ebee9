"""Names the usual causes of a TOML syntax error, most of which tomllib calls "Invalid value"."""

import json
import re

from game.strings import InputError

_LONGEST_LINE = 5000  # characters looked at, which is more than a row of the widest map
_CURLY_QUOTE = "[‘’‚“”„«»「」＂＇]"
_CLOSED_STRING_OR_COMMENT = r""""(?:\\.|[^"\\])*+"|'[^']*+'|#.*"""
_SWITCHES = {
    **dict.fromkeys(("true", "yes", "on"), "true"),
    **dict.fromkeys(("false", "no", "off"), "false"),
}


def explain(text: str, reason: str) -> InputError:
    """`reason` is tomllib's message, which before Python 3.14 is all that gives the place."""
    lines = text.split("\n")
    if place := re.search(r"at line (\d+), column (\d+)\)$", reason):
        number, column = int(place[1]), int(place[2])
    elif curly := re.search(f"{_CURLY_QUOTE}{{3}}", text):  # meant to close the map
        number = text.count("\n", 0, curly.start()) + 1
        column = curly.start() - text.rfind("\n", 0, curly.start())
    elif text.count("'''") % 2 or text.count('"""') % 2:
        return InputError("toml.unclosed_map")
    else:  # at the very end
        number, column = len(lines), len(lines[-1]) + 1
    cause = _cause(lines[number - 1][:_LONGEST_LINE], column, reason)
    if cause is None:
        return InputError("level.not_toml", reason=reason[:200])
    return InputError("toml.at", line=number, column=column, cause=cause)


def _cause(line: str, column: int, reason: str) -> InputError | None:
    syntax = re.sub(_CLOSED_STRING_OR_COMMENT, "", line)
    name, equals, value = (part.strip() for part in line.partition("="))
    is_bare = reason.startswith(("Invalid value", "Expected newline")) and value[:1] not in "\"'["
    if line.lstrip().startswith("```"):
        return InputError("toml.fence")
    # An apostrophe inside a bare title is not a quotation mark.
    if re.search(rf"(?<!\w){_CURLY_QUOTE}|{_CURLY_QUOTE}(?!\w)", syntax):
        return InputError("toml.curly_quote")
    if odd := re.search("[＝，［］\u3000\u200b\ufeff]", line[column - 1 : column]):
        return InputError("toml.odd_character", code=f"U+{ord(odd[0]):04X}")
    if reason.startswith("Cannot overwrite") and equals:
        return InputError("level.twice", name=name[:40])
    if glyph := re.match(r"""\s*([^\s"'A-Za-z0-9_-])\s*=\s*["']""", line):
        key = json.dumps(glyph[1], ensure_ascii=False)
        return InputError("toml.bare_glyph", fixed=f'{key} = "..."')
    if re.match(r"\s*\w+\s*[:：]", line):
        return InputError("toml.colon")
    if reason.startswith(("Unescaped", "Invalid hex")):
        return InputError("toml.backslash")
    if name.lower() == "map" and equals:
        return InputError("toml.map_quotes")
    if not (equals and re.fullmatch(r"\w{1,40}", name)):
        return None
    if not value:
        return InputError("toml.no_value", name=name)
    if is_bare:
        return _bare_value(name, value.partition(" #")[0].strip())
    if value.startswith("["):
        return InputError("toml.list")
    return InputError("toml.unmatched_quote") if value[0] in "\"'" else None


def _bare_value(name: str, value: str) -> InputError:
    if name.lower() != "title":
        if switch := _SWITCHES.get(value.lower()):
            return InputError("toml.switch", fixed=f"{name} = {switch}")
        if value[0].isdigit():
            return InputError("toml.number")
    quoted = json.dumps(value[:60], ensure_ascii=False)
    return InputError("toml.unquoted", fixed=f"{name} = {quoted}")
