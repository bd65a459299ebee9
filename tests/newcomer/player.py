"""Model players at the whole game, on an upright phone. docs/first-minute.md describes them.

They touch the screen and read it. Only the newcomer's `Mind` looks at the level itself.
"""

from collections import deque
from random import Random
from typing import NamedTuple

from game.hosts.host import Pointer
from game.input.controls import BUTTONS
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE
from game.sim.buttons import JUMP, RIGHT
from game.view.draw import DrawList
from tests.newcomer.hands import REACTIONS, TAPS, THUMB_GAP
from tests.newcomer.mind import Mind
from tests.scenes.console import PHONE, Console

FRAMES_A_PICTURE = 6  # drawing is most of a frame's cost, and no model looks more often
READING = (1.0, 2.5)  # seconds on a menu
ONWARD = ("title.play", "title.continue", "results.next", "map.later")
OVERLOOKS = 1 / 5  # of lessons
SECOND_LOOK = 3  # seconds for which an overlooked lesson must stay, to get another chance
# The word by which a lesson is recognised, and the move that it teaches.
WORDS = {"walk": "move", "jump": "jump", "swoop": "swoop", "dive": "dive", "kick": "kick"}


class Death(NamedTuple):
    level: str
    seconds: float
    cell: tuple[int, int]  # where the bird last stood


class Player:
    """It presses on through menus, and leaves the bird to `steer`."""

    def __init__(self, seed=0, address="", device=PHONE, **options):
        self.random = Random(seed)
        self.console = Console(address, device=device, is_new=True, **options)
        self.deaths = []
        self.cleared = {}  # the time at which each level was
        self.held = self.frame = 0
        self.state = self.console.state
        self._leaves_menu = None
        self._draw, self.console.app._draw = self.console.app._draw, self._picture

    def _picture(self):
        return self.console.host.display.layers if self.frame % FRAMES_A_PICTURE else self._draw()

    @property
    def seconds(self):
        return self.console.now

    def steer(self, scene):
        """The buttons to hold in this frame."""
        raise NotImplementedError

    def play(self, seconds, until=lambda: False):
        """True if `until` came true in time."""
        while self.seconds < seconds and not until():
            self.step()
        return bool(until())

    def step(self):
        scene = self.console.top
        if not self.frame % 2:
            self.state = self.console.state
        if scene.steers_bird:
            self._leaves_menu, outcome = None, scene.world.outcome
            self._touch(self.steer(scene))
            self.console.frames()
            if scene.world.outcome == "dead" != outcome:
                x, y, *_ = scene.world.last_ground
                self.deaths.append(Death(scene.mode.title(), self.seconds, (x // TILE, y // TILE)))
            elif scene.world.outcome == "won" and not self.state.get("intro"):
                self.cleared.setdefault(scene.mode.title(), self.seconds)
        else:
            self._touch(0)
            self._read_menu()
        self.frame += 1

    def _read_menu(self):
        console = self.console
        self._leaves_menu = self._leaves_menu or self.seconds + self.random.uniform(*READING)
        ways = [it for it in ONWARD if console.say(it) in console.names]
        if ways and self.seconds >= self._leaves_menu:
            console.choose(ways[0])
        console.frames()

    def _touch(self, buttons):
        for control, bit in BUTTONS.items() if buttons != self.held else ():
            if (buttons ^ self.held) & bit:
                x, y, _ = self.console.ctx.controls.touch.discs()[control]
                self.console.host.queue.append(
                    Pointer("down" if buttons & bit else "up", bit, x, y)
                )
        self.held = buttons


class HoldsRight(Player):
    def steer(self, scene):
        return RIGHT


class MashesJump(Player):
    """And holds right."""

    _changes = 0

    def steer(self, scene):
        if self.frame < self._changes:
            return RIGHT | self.held
        self._changes = self.frame + self.random.randint(THUMB_GAP, 12)
        return RIGHT | ~self.held & JUMP


class DoesAsAsked(Player):
    """It does what `state().asks` listed a reaction ago, and nothing else."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._seen = deque([()], self.random.randint(*REACTIONS))
        self._taps = {}  # the frame at which each ends

    def steer(self, scene):
        return self.obey(self.state["asks"])

    def obey(self, asks):
        self._seen.append(tuple(asks))
        buttons = 0
        for ask in self._seen[0]:
            bit = BUTTONS[ask.removeprefix("hold ").replace("wing", "run")]
            if ask.startswith("hold "):
                buttons |= bit
            elif not self.held & bit and self.frame > self._taps.get(bit, 0) + self._seen.maxlen:
                self._taps[bit] = self.frame + self.random.randint(*TAPS)
        return (
            buttons | sum(bit for bit, ends in self._taps.items() if self.frame < ends) & ~buttons
        )


class Newcomer(DoesAsAsked):
    def __init__(self, *arguments, known=(), **options):
        super().__init__(*arguments, **options)
        self.known = set(known)
        self._scene = self._mind = self._world = None
        self._looks = {}  # for each lesson on the screen, when it is next looked at
        self._noticed = set()
        self._tick, self._obeying = -1, False

    def _picture(self):
        """Only what it reads: where the buttons are, what is in view, and the words of hints."""
        stack = self.console.ctx.stack
        for scene in stack.visible():
            scene.page.lay_out()
        if (scene := stack.top).steers_bird and not self.frame % FRAMES_A_PICTURE:
            bird = scene.world.player
            middle = bird.x + bird.width // 2, bird.y + bird.height // 2
            scene.presenter.camera.aim(1, *(it // PIXEL for it in middle))
            if scene._hints.placed:
                scene._hints.draw(DrawList(), scene._room, scene.bird_box)
        return []

    def steer(self, scene):
        world, picture = scene.world, scene.presenter.camera.box
        if scene is not self._scene:
            self._scene, self._mind = scene, Mind(world.compiled, self.known, self.random)
        taught = self._read(self.state.get("hints", ())) and not self.state.get("help")
        asked = self.obey(self.state["asks"] if taught else ())
        if world.outcome:
            if world.outcome == "dead" and world is not self._world:
                self._world = world
                self._mind.died(world, picture)
            return 0
        if self._seen[0]:
            self._obeying = True
            return asked
        if self._obeying:
            self._obeying = False
            self._mind.start_afresh(self.held)
        if world.tick == self._tick and not scene.waiting:  # time stands still
            return self.held
        self._tick = world.tick
        return self._mind.buttons(world, picture)

    def _read(self, lessons):
        """Whether it has noticed any of the lessons on the screen."""
        self._looks = {words: self._looks.get(words, 0) for words in lessons}
        for words, due in self._looks.items():
            if words not in self._noticed and self.frame >= due:
                self._looks[words] = self.frame + SECOND_LOOK * TICKS_PER_SECOND
                if self.random.random() >= OVERLOOKS:
                    self._noticed.add(words)
                    self.known.update(move for it, move in WORDS.items() if it in words.lower())
        return not self._noticed.isdisjoint(lessons)
