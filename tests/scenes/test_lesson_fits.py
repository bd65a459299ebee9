"""A lesson's box, with each heading and each line, at every size."""

from game.scenes.play.teaching.prompt import Prompt
from game.scenes.play.teaching.prompt_picture import PromptPicture
from game.strings import phrases
from game.ui import style
from game.ui.geometry import contains
from game.view.draw import Box, DrawList
from tests.scenes.fitting import on_every_screen

LESSONS = ("move", "jump", "high_jump", "swoop", "dive", "smash", "bounce", "skim", "wall_jump")
STEPS = {key.split(".")[2] for key in phrases("en") if key.startswith("teach.step.")}


@on_every_screen
def test_every_step_of_every_lesson_stays_on_the_screen(console):
    ctx = console.ctx
    room = ctx.display.safe.inset(style.GAP)
    for lesson in LESSONS:
        for step in STEPS:
            shown = PromptPicture(ctx)
            prompt = Prompt(lesson, step, ("hold right", "jump"))
            shown.draw(DrawList(), prompt, room, Box(0, 0, 0, 0))
            assert contains(room, shown.box), prompt
