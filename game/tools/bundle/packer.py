"""Packing with pygbag."""

import os
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from game.tools.bundle import archives, contents, programs
from game.tools.bundle.contents import BUILT, Files

TITLE = "Ledgeling"
NAME = "ledgeling"


class Packed(NamedTuple):
    page: str
    files: Files  # the archive's; pygbag's own archives are dated, so callers write them afresh


def pack(stage: Files, template: bytes, cdn: str) -> Packed:
    """pygbag writes into the folder that it packs, so it gets a copy."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        contents.write(stage, scratch / NAME)
        (scratch / "template.html").write_bytes(template)
        command: list[str | Path] = [sys.executable, "-m", "pygbag", "--build", "--no_opt"]
        command += ["--title", TITLE, "--ume_block", "0", "--can_close", "1", "--cdn", cdn]
        command += ["--template", "template.html", "--icon", BUILT / "favicon.png", NAME]
        # On Linux it reformats the sources if it can find `black`.
        path = {"PATH": folder} if sys.platform == "linux" else {}
        programs.run("pygbag", command, scratch, os.environ | path)
        web = scratch / NAME / "build" / "web"
        page = (web / "index.html").read_text(encoding="utf-8")
        return Packed(page, archives.unzip((web / f"{NAME}.apk").read_bytes()))
