"""A maker's game grown to the most levels and the fullest sheet, with many modules."""

import json
import re
import shutil

from game.levels.packs.folder import FILE_NAME, read_pack
from game.levels.packs.limits import MAX_LEVELS
from tests.benchmarks.sheets import full_sheet

MODULES, SHEET_SCALE = 30, 4
LAST_ROW = re.compile(r"^.*\n(?=''')", re.MULTILINE)


def large_game(main, built, folder):
    """Gives its main file. `built` is the pack of `main`, whose wins spare a build the solving."""
    shutil.copytree(main.parent, folder)
    pack_file = (folder / FILE_NAME).read_text("utf-8")
    pack = read_pack(pack_file.encode())
    originals = list(zip(pack.worlds[0].levels, built.levels, strict=True))
    names = []
    for number in range(MAX_LEVELS):
        depth, place = divmod(number, len(originals))
        name, entry = originals[place]
        # A deeper floor makes it another level, which the same run wins.
        level = LAST_ROW.sub(r"\g<0>" * (1 + depth), (folder / name).read_text("utf-8"), count=1)
        names.append(f"level_{number}.toml")
        (folder / names[-1]).write_text(level, "utf-8")
        (folder / names[-1]).with_suffix(".runs").write_text(entry.script)
    listed = re.sub(r"(?m)^levels = .*", f"levels = {json.dumps(names)}", pack_file)
    (folder / FILE_NAME).write_text(listed, "utf-8")
    (folder / pack.sheet).write_bytes(full_sheet(SHEET_SCALE))

    source = main.read_text("utf-8")
    for number in range(MODULES):
        (folder / f"part_{number}.py").write_text(source.partition("\ngame = ")[0], "utf-8")
    imports = "".join(f"import part_{number}\n" for number in range(MODULES))
    (folder / main.name).write_text(source + imports, "utf-8")
    return folder / main.name
