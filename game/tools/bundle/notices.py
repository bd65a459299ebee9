"""The licences of everything in a bundle."""

from importlib import metadata

from game.assets import ASSETS, PROJECT
from game.tools.bundle.contents import WEB, Files

RULE = "=" * 78
MAKERS = "Ledgeling's code, art, sound, text and levels were made by language models."


def notices(pyodide: str | None) -> Files:
    """`pyodide` is its version, if the bundle includes it."""
    parts = {
        "Ledgeling": f"{MAKERS}\n\n" + (PROJECT / "LICENSE").read_text("utf-8"),
        "Fusion Pixel, the font of the Chinese glyphs": (
            ASSETS / "art" / "fonts" / "fusion-pixel-LICENSE.txt"
        ).read_text("utf-8"),
        "Segno, the QR encoder": metadata.distribution("segno").read_text("licenses/LICENSE"),
        "PyPNG, which reads sheets": metadata.distribution("pypng").read_text("LICENCE"),
    }
    if pyodide:
        for file in sorted((WEB / "notices").glob("*.txt")):
            title, _, text = file.read_text("utf-8").replace("{version}", pyodide).partition("\n")
            parts[title] = text
    sections = (f"{RULE}\n{title}\n{RULE}\n{text}\n" for title, text in parts.items())
    return {"NOTICES.txt": "\n".join(sections).encode()}
