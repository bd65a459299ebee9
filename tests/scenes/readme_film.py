"""Remakes the README's GIF by playing stored runs: python -m tests.scenes.readme_film"""

from game.assets import PROJECT
from game.tools.snapshot import indexed
from tests.scenes.console import Console, Device
from tests.scenes.playing import start_run

# Level, first tick, last tick.
CLIPS = [("1-4", 420, 570), ("2-3", 630, 750), ("3-2", 660, 780), ("4-6", 1410, 1560)]
FRAME_TICKS, FRAME_MILLISECONDS = 3, 50
WINDOW = Device(384, 216)


def clip(name, first, last):
    console = Console(f"play={name}", device=WINDOW)
    inputs = start_run(console).inputs
    console.play(inputs[:first], let_go=False)
    for tick in range(first, last, FRAME_TICKS):
        console.play(inputs[tick : tick + FRAME_TICKS], let_go=False)
        yield indexed(console.screenshot())


def main():
    first, *rest = (frame for shot in CLIPS for frame in clip(*shot))
    out = PROJECT / "docs" / "pictures" / "play.gif"
    first.save(out, save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, loop=0)


if __name__ == "__main__":
    main()
