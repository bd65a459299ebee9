"""Makes the pictures in docs/physics.md by playing the lab: python -m tests.scenes.lab_pictures"""

from pathlib import Path

from game.levels.runs.script import parse_script
from game.tools.snapshot import indexed
from tests.scenes.console import Console

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
# For each page: the preset, and what is played before the picture is taken.
SHOTS = {
    "dials": ("winged", "R*10 RJ*24 RJX RJ*22"),
    "rules": ("winged", "R*170"),
    "tiles": ("classic", "R*430"),
    "states": ("winged", "R*20 RJ*20 RJX*6 RJ*7"),
    "plot": ("classic", ".*8 J*45 .*10 J*5 .*35 J*25"),
    "frames": ("classic", "R*30"),
}


def picture(page, preset, script):
    console = Console("lab")
    console.choose("lab.tab.rules", f"lab.{preset}", f"lab.tab.{page}")
    console.point("move", 0, 0)
    while console.top.session.is_measuring:
        console.frames()
    console.play(parse_script(script))
    return console.screenshot()


def main():
    PICTURES.mkdir(exist_ok=True)
    for page, shot in SHOTS.items():
        indexed(picture(page, *shot)).save(PICTURES / f"lab-{page}.png", optimize=True)


if __name__ == "__main__":
    main()
