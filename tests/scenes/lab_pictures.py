"""Makes the pictures in docs/physics.md by playing the lab: python -m tests.scenes.lab_pictures"""

from pathlib import Path

from game.levels.script import parse_script
from game.tools.snapshot import enlarged, indexed
from tests.scenes.console import Console

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
# For each page: the preset, and what is played before the picture is taken.
SHOTS = {
    "dials": ("classic", "R*4 RJ*14"),
    "rules": ("modern", "R*150"),
    "tiles": ("classic", "R*175"),
    "states": ("modern", "R*20 RJ*12"),
    "plot": ("classic", ".*8 J*45 .*10 J*5 .*35 J*25"),
    "frames": ("classic", "R*30"),
}


def open_lab(**options):
    console = Console(**options)
    console.choose(console.app.say("title.lab"))
    console.wait_for("lab")
    return console


def picture(page, preset, script, **options):
    console = open_lab(**options)
    say = console.app.say
    console.choose(say("lab.tab.rules"), say(f"lab.{preset}"))
    if page != "rules":
        console.choose(say(f"lab.tab.{page}"))
    console.point("move", 0, 150)
    console.frames(60)
    console.play(parse_script(script))
    return console.screenshot()


def main():
    PICTURES.mkdir(exist_ok=True)
    for page, shot in SHOTS.items():
        indexed(enlarged(picture(page, *shot), 2)).save(PICTURES / f"lab-{page}.png", optimize=True)


if __name__ == "__main__":
    main()
