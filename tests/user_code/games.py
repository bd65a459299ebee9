"""Small games in folders, as a maker would write them."""

from textwrap import dedent

LEVEL = "map = '''\n..........\n.P..M...F.\n##########\n'''\n[legend]\nM = 'mud'\n"
PACK = 'title = "Test"\nlevels = ["1.toml"]\n'
ENDING = 'game = ledgeling.Game(ledgeling.Piece("mud", on_touch=touch))\n'


def write_game(folder, code, **modules):
    """`code` defines `touch`, and starts on line 2 of main.py."""
    folder.mkdir(exist_ok=True)
    files = {
        "main.py": f"import ledgeling\n{dedent(code).strip()}\n{ENDING}",
        "pack.toml": PACK,
        "1.toml": LEVEL,
    } | {f"{name}.py": dedent(source) for name, source in modules.items()}
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder / "main.py"


def touching(statement, before="pass"):
    """`before` is on line 2 of main.py, and `statement` on line 4."""
    return f"{before}\ndef touch(world, piece, cell):\n    {statement}"
