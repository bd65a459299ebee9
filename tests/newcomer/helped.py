"""A newcomer who takes the help that the game offers, but never skips a level."""

from collections import Counter

from game.physics.units import TICKS_PER_SECOND
from game.scenes.play.play import SLOWED
from game.sim.run import replay
from tests.newcomer.demonstration import Demonstration
from tests.newcomer.player import OVERLOOKS, READING, SECOND_LOOK, Newcomer

LEVEL_SECONDS = 600  # after which it gives up
SHOW_ME_AFTER = 30  # seconds with the offer on the screen, and then as many again
RECALLED_BEFORE, RECALLED_AFTER = 120, 720  # ticks of Show me, round the place where it is stuck


class HelpedNewcomer(Newcomer):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.helps = Counter()  # how often it took each kind
        self._ghost, self._unseen_frames = None, 0
        self._offered_frames = self._slows_at = 0

    def step(self):
        scene = self.console.top
        if scene is not self._scene:
            self._offered_frames = 0
        elif not scene.world.outcome:
            self._watch_ghost(scene._teacher._ghost)
            if self.state.get("help") == "offer":
                self._consider_offer(scene)
        super().step()

    def _frames_to_notice(self):
        """It overlooks help as often as it does a lesson."""
        frames = 0
        while self.random.random() < OVERLOOKS:
            frames += SECOND_LOOK * TICKS_PER_SECOND
        return frames

    def _watch_ghost(self, ghost):
        """It knows a ghost's run once that has been on the screen for the whole of its length."""
        if ghost and ghost is not self._ghost:
            self._ghost, self._unseen_frames = ghost, self._frames_to_notice() + len(ghost._inputs)
        elif ghost:
            self._unseen_frames -= 1
            if self._unseen_frames == 0:
                self._mind.learn(Demonstration(ghost.start, ghost._inputs))
                self.helps["ghost"] += 1

    def _consider_offer(self, scene):
        if not self._offered_frames:
            reading = self.random.uniform(*READING) * TICKS_PER_SECOND
            self._slows_at = self._frames_to_notice() + reading
        self._offered_frames += 1
        if not scene.world.player.ground_flags:
            return
        if self._offered_frames >= SHOW_ME_AFTER * TICKS_PER_SECOND:
            self._offered_frames = 0
            self._watch_show_me(scene)
        elif self._offered_frames >= self._slows_at and self._is_offered("help.slow"):
            self._choose("help.slow")
            self._mind.speed = SLOWED / 100
            self.helps["slow"] += 1

    def _is_offered(self, key):
        return self.console.say(key) in self.console.names

    def _choose(self, *keys):
        """Its thumbs leave the controls to do so."""
        self._touch(0)
        self.console.choose(*keys)
        self._mind.start_afresh()

    def _watch_show_me(self, scene):
        """It watches until a little past where it is stuck, and recalls only that part."""
        console, bird = self.console, scene.world.player
        self._choose("watch.pause", "pause.show_me")
        console.wait_for("watch")
        run = console.top._run
        worlds = [world.copy() for world in replay(scene.world.compiled, run)]

        def distance(world):
            is_alike = (world.keys, world.channels) == (scene.world.keys, scene.world.channels)
            return not is_alike, abs(world.player.x - bird.x) + abs(world.player.y - bird.y)

        stuck = min(worlds, key=distance).tick
        first, last = max(1, stuck - RECALLED_BEFORE), min(stuck + RECALLED_AFTER, len(worlds))
        console.frames(last)
        self._mind.learn(Demonstration(worlds[first - 1], run.inputs[first:last]))
        self.helps["Show me"] += 1
        self._choose("app.back", "pause.resume")
