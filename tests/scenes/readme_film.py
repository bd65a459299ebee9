"""Remakes the README's pictures by playing stored runs: python -m tests.scenes.readme_film"""

from game.assets import PROJECT
from game.sim.run import replay
from game.tools.snapshot import indexed
from game.view.dive import is_deep_release
from tests.scenes.console import PHONE, Console, Device
from tests.scenes.playing import start_run

# A level, and which of its stored run's deep dives the clip starts with.
CLIPS = [("1-2", 2), ("2-4", 0), ("3-8", 1), ("4-6", 1)]
PHONE_CLIP = ("1-2", 0)
RUN_UP_TICKS, CLIP_TICKS, PHONE_TICKS = 54, 150, 53
FRAME_TICKS, FRAME_MILLISECONDS = 3, 50
WINDOW = Device(480, 270)
PICTURES = PROJECT / "docs" / "pictures"


def before_a_swoop(name, swoop, device):
    """A console that is about to swoop, and the rest of the run."""
    console = Console(f"play={name}", device=device)
    console.choose("race.start")
    run = start_run(console)
    worlds = replay(console.top.mode.compiled, run)
    snaps = [world.tick for world in worlds for event in world.events if is_deep_release(event)]
    first = snaps[swoop] - RUN_UP_TICKS
    console.play(run.inputs[:first], let_go=False)
    return console, run.inputs[first:]


def clip(name, swoop):
    console, inputs = before_a_swoop(name, swoop, WINDOW)
    for tick in range(0, CLIP_TICKS, FRAME_TICKS):
        console.play(inputs[tick : tick + FRAME_TICKS], let_go=False)
        yield indexed(console.screenshot())


def main():
    first, *rest = (frame for shot in CLIPS for frame in clip(*shot))
    options = {"append_images": rest, "duration": FRAME_MILLISECONDS, "loop": 0}
    first.save(PICTURES / "play.gif", save_all=True, **options)
    console, inputs = before_a_swoop(*PHONE_CLIP, PHONE)
    console.play(inputs[:PHONE_TICKS], let_go=False)
    indexed(console.screenshot()).save(PICTURES / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
