"""Follows docs/own-rules.md, as its reader would."""

import shlex

from tests.pages import code_blocks, sections

TEXT = "".join(sections("own-rules.md").values())
COMMANDS = {
    words[1]: words[1:]
    for block in code_blocks(TEXT, "sh")
    for words in map(shlex.split, block.splitlines())
}


def make_the_edits(folder):
    main = folder / "my-game" / "main.py"
    *kept, last = main.read_text("utf-8").splitlines()
    assert last.startswith("game = ")
    source = "\n".join([*kept, *code_blocks(TEXT)])
    assert source.count("speed(420)") == 1
    main.write_text(source.replace("speed(420)", "speed(600)"), "utf-8")
    [level] = code_blocks(TEXT, "toml")
    (folder / "my-game" / "3.toml").write_text(level, "utf-8")
