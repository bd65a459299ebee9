"""Turns a world into a picture. It reads the world and never changes it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.physics.grid import Cell
from game.physics.units import PIXEL, TILE, TILE_BITS
from game.sim.buttons import DOWN
from game.sim.creatures.owl import TERRITORY_DOWN, Owl
from game.sim.pieces import BUILT_IN
from game.sim.states import CLIMBING, IDLE
from game.sim.world import World
from game.view import actors, weather
from game.view.actors import between
from game.view.aim_line import AimLine, draw_ground_warning
from game.view.atlas import COLOURS, SPRITES, size
from game.view.backdrop import backdrop_stamps, draw_backdrop, has_huge_tree
from game.view.bird import HALF_WIDTH, Bird, Ghost
from game.view.bird import HEIGHT as BIRD_HEIGHT
from game.view.camera import USUAL_HEIGHT, USUAL_WIDTH, Camera, Target
from game.view.clouds import CloudHollow
from game.view.creature_marks import MARKED, draw_creature_marks
from game.view.dive import Dive, is_deep_release
from game.view.draw import Box, DrawList, Stamp
from game.view.false_walls import FalseWalls
from game.view.ghosts import Ghosts
from game.view.outlook import look_ahead
from game.view.plumage import USUAL_PLUMAGE
from game.view.reactions import ARRIVING, Reactions
from game.view.secret_rooms import SecretRooms
from game.view.signals import door_poses, signal_frames
from game.view.signs import nearest_sign, read_signs
from game.view.slipstream import Slipstream
from game.view.sprites import sprites_of
from game.view.terrain import HAZARD_OUTLINE, TerrainView
from game.view.tiles import OUTLINE
from game.view.timers import Timers

if TYPE_CHECKING:
    from game.view.characters.characters_view import CharactersView
    from game.view.own_effects import OwnEffects

PIT_SHADES, PIT_BAND = (40, 80, 120, 160, 200, 230), 6  # opacities, and the px of each
STORM_FRINGE = 10  # pixels
STORM_CLEARANCE, STORM_ROLL = 32, 3  # px behind the bird; its speed over the bird's
OWL_SIGHT = 16 * TILE  # across; the camera makes room for an owl that is this near
OUTLINE_OFFSETS = ((-1, 0), (1, 0), (0, -1), (0, 1))

_outlook = lru_cache(maxsize=1)(look_ahead)  # it changes only when the bird's cell does


def _owl_top(world: World) -> int | None:
    """The top of a nearby owl's hearts when it is at its full height, in pixels."""
    player = world.player
    for owl in world.creatures:
        if isinstance(owl, Owl) and abs(owl.x - player.x) < OWL_SIGHT:
            perch = owl.spawn_point.row * TILE
            if abs(player.y - perch) < TERRITORY_DOWN:
                return perch // PIXEL - actors.HEART_RISE
    return None


def _target(world: World, has_owl: bool, dive: Dive, rushing: bool = False) -> Target:
    player = world.player
    column, row = (
        player.x + player.width // 2 >> TILE_BITS,
        player.y + player.height - 1 >> TILE_BITS,
    )
    moving = 0 if world.outcome else 1 / PIXEL
    return Target(
        player.x / PIXEL + HALF_WIDTH,
        player.y / PIXEL + BIRD_HEIGHT // 2,
        (player.dx + player.drift) * moving,
        player.dy * moving,
        settled=bool(player.ground_flags) or player.state is CLIMBING,
        looking_down=player.state is IDLE and bool(player.held & DOWN),
        outlook=_outlook(world.terrain, column, row, player.facing, bool(player.max_feathers)),
        rushing=player.facing * rushing,
        overhead=_owl_top(world) if has_owl else None,
        dive_ticks=dive.ticks,
        dive_floor=dive.impact.y if dive.impact else None,
        is_climbing_out=dive.is_climbing_out,
    )


def _shade_pits(picture: DrawList, view: Box, level_bottom: int) -> None:
    """Darken the backdrop below the level, so that nothing there looks like a place to land."""
    for band, opacity in enumerate(PIT_SHADES):
        y = level_bottom + band * PIT_BAND
        height = view.bottom - y if opacity == PIT_SHADES[-1] else PIT_BAND
        picture.alpha(opacity)
        picture.rect(view.x, y, view.width, height, COLOURS["ink"])
    picture.alpha()


def _characters_of(world: World) -> "CharactersView | None":
    if not world.compiled.level.has_characters():
        return None
    from game.view.characters.characters_view import CharactersView  # most starts need none

    return CharactersView(world.compiled)


def _own_effects(world: World, bird: Bird, reactions: Reactions) -> "OwnEffects | None":
    if world.compiled.level.registry == BUILT_IN:
        return None
    from game.view.own_effects import OwnEffects  # only a maker's game loads it

    return OwnEffects(world, bird, reactions)


class WorldView:
    def __init__(
        self, world: World, reduced_motion: bool = False, high_contrast: bool = False
    ) -> None:
        compiled, level = world.compiled, world.compiled.level
        self.plumage, self.shows_aim = USUAL_PLUMAGE, False
        self._sprites = sprites_of(level.registry)
        self.reduced_motion, self.high_contrast = reduced_motion, high_contrast
        self._has_owl = any(point.kind is Owl for point in compiled.spawn_points)
        target = _target(world, self._has_owl, Dive())
        self.camera = Camera(compiled, target, USUAL_WIDTH, USUAL_HEIGHT)
        self._terrain = TerrainView(level.theme, high_contrast, True, level.time_of_day)
        self._terrain.back, self._terrain.air.still = level.back, reduced_motion
        # Unlike the terrain, the level's rows show where creatures start.
        codes, width = "".join(level.rows).encode("latin-1"), level.width
        self._terrain.first_columns = [codes[x::width] for x in range(width)]
        self._secret_rooms = SecretRooms(compiled, self._terrain)
        self._terrain.poses = door_poses(level)
        self._posed: dict[Cell, tuple[int, int]] = {}  # the poses that come and go
        self._signs = read_signs(level)
        self.characters = _characters_of(world)
        self._has_false_walls = bool(level.number_of("false_wall"))
        self._has_clouds = bool(level.number_of("cloud"))
        self._has_tree = has_huge_tree(level.back)
        self._has_marks = any(point.kind in MARKED for point in compiled.spawn_points)
        self._died = False
        self.sounds: list[str] = []  # of the last tick: those that follow the animation
        self.snap(world)

    def snap(self, world: World) -> None:
        """Start afresh on a world that does not follow from the last: a respawn, seek or rewind."""
        self.dive, self._aim_line = Dive(), AimLine(self.high_contrast)
        self.camera.snap(_target(world, self._has_owl, self.dive))
        self.bird = Bird(world, self.reduced_motion)
        self.reactions = Reactions(self.camera, self.reduced_motion, self._sprites)
        self.own = _own_effects(world, self.bird, self.reactions)
        self.slipstream = Slipstream(self.reduced_motion)
        self.false_walls = FalseWalls(world, self.high_contrast)
        self._secret_rooms.snap(world)
        self._cloud_hollow, self._terrain.hollow = CloudHollow(), None
        self._timers, self._ghosts = Timers(world), Ghosts()
        self.sign = nearest_sign(self._signs, world)
        if self.characters:
            self.characters.snap(world)
        if self._died and not world.outcome:
            self.reactions.show_on_bird(ARRIVING, world)
        self._died = False
        self._since_outcome = 0
        self._fronts = self._old_fronts = world.fronts
        self._stepped = False  # whether there is a last step to blend from

    def tick(self, world: World) -> None:
        """Call after each step, and go on calling after the outcome, so that it plays out."""
        self._stepped = not self._since_outcome
        self._old_fronts, self._fronts = self._fronts, world.fronts
        self._died = world.outcome == "dead"
        self.bird.tick(world)
        self.dive.tick(world)
        self._aim_line.tick(self.dive)
        target = _target(world, self._has_owl, self.dive, self.bird.is_rushing)
        if world.events and any(event.type in ("rescue", "door") for event in world.events):
            self.camera.snap(target)
            self.slipstream.cut()
            self._stepped = False
        else:
            self.camera.follow(target)
        self.slipstream.tick(target, self.camera.box)
        if world.timers:
            self._timers.tick(world)
        self.sounds = [self.bird.sound] if self.bird.sound else []
        if self.dive.is_climbing_out and any(map(is_deep_release, world.events)):
            self.sounds.append("deep_snap")
        if self._has_false_walls:
            if self.false_walls.tick(world):
                self.sounds.append("secret")
            self._secret_rooms.tick(world, self.false_walls.opened)
        if self._has_clouds:
            self._cloud_hollow.tick(world)
            self._terrain.hollow = self._cloud_hollow.now
        if self._signs and (sign := nearest_sign(self._signs, world)) != self.sign:
            self.sign = sign
            if sign:
                self.sounds.append("sign")
        if self.characters:
            self.sounds += self.characters.tick(world, self.camera.box, self.camera.clear_box)
        self.reactions.tick(world, self._since_outcome)
        if self.own:
            self.own.tick(world)
        if world.outcome:
            self._since_outcome += 1

    def first_stamps(self, world: World) -> Iterator[Stamp]:
        """Makes the slow parts of the next picture, one at a time."""
        level, view = world.compiled.level, self.camera.box
        if not self.high_contrast:
            yield from backdrop_stamps(level.theme, view, level.time_of_day, self._has_tree)
        yield from self._terrain.stamps_in(world.terrain, view)

    def draw(
        self, picture: DrawList, world: World, blend: float, ghosts: Iterable[Ghost] = ()
    ) -> None:
        """Fill the camera's size, `blend` of the way from the step before last to the last one."""
        player, compiled, camera = world.player, world.compiled, self.camera
        clock = world.tick + self._since_outcome
        lag = round((1 - blend) * PIXEL) if self._stepped else 0
        x, y = between(player.was_x, player.x, lag), between(player.was_y, player.y, lag)
        camera.aim(blend, x + HALF_WIDTH, y + BIRD_HEIGHT // 2)
        left, top, _, _ = view = camera.box

        theme, height = compiled.level.theme, compiled.bottom // PIXEL
        breeze = 0 if self.reduced_motion else clock
        plain, light = self.high_contrast, compiled.level.time_of_day
        draw_backdrop(picture, theme, view, height, breeze, plain, light, self._has_tree)
        picture.origin(-left, -top)
        if view.bottom > height:
            _shade_pits(picture, view, height)
        for cell in self._posed:
            del self._terrain.poses[cell]
        self._posed = self.reactions.poses(world, clock)
        self._terrain.poses.update(self._posed)
        self._terrain.signals = signal_frames(world)
        self._terrain.draw(picture, world.terrain, view, clock)
        if self.false_walls.opened:
            self.false_walls.draw(picture)
        if self.characters:
            self.characters.draw(picture, view, blend, clock)
            if self.characters.is_in_nest:  # ghosts would hang where they touched it
                ghosts, (x, y) = (), self.characters.settled(blend)
        self.slipstream.draw(picture, lag, self.plumage)
        if world.lifts:
            picture.extend(self._outlined(picture, actors.lift_words(world, lag), OUTLINE))
        if self._has_marks:
            draw_creature_marks(picture, world, camera.clear_box, lag)
        creatures = actors.creature_words(world, view, lag, clock)
        if world.burrs:
            creatures += actors.burr_words(world, lag, clock)
        picture.extend(self._outlined(picture, creatures, HAZARD_OUTLINE))
        if self._has_owl:
            actors.draw_owl_hearts(picture, world, lag)
        if self._has_false_walls:
            self._secret_rooms.draw(picture, view)
        self._draw_weather(picture, world, lag, clock)
        self.reactions.particles.draw(picture, blend)
        self._ghosts.draw(picture, ghosts, clock)
        if self.shows_aim:
            self._aim_line.draw(picture, world, self.dive, camera.clear_box)
            draw_ground_warning(picture, self.dive, view)
        bird = self._outlined(
            picture, self.bird.words(world, x, y + self._cloud_hollow.sink), OUTLINE
        )
        self.bird.draw(picture, world, bird, self.plumage)
        if self.characters:
            self.characters.draw_in_front(picture, view, camera.clear_box)
        if world.timers and not world.outcome:
            self._timers.draw(picture, world, x + HALF_WIDTH, y + BIRD_HEIGHT // 2)
        if y + BIRD_HEIGHT < top:
            marker = SPRITES["fx.above"][0]
            picture.sprite(
                marker, x + HALF_WIDTH - size(marker)[0] // 2, top + camera.insets.top + 1
            )
        picture.origin(0, 0)

    def _outlined(self, picture: DrawList, words: list[int], colour: int) -> list[int]:
        """In high contrast, first draws a bright outline under the sprites. Gives `words` back."""
        if self.high_contrast and words:
            left, top = self.camera.left, self.camera.top
            picture.ink(colour)
            for across, down in OUTLINE_OFFSETS:
                picture.origin(across - left, down - top)
                picture.extend(words)
            picture.ink()
            picture.origin(-left, -top)
        return words

    def _draw_weather(self, picture: DrawList, world: World, lag: int, clock: int) -> None:
        player = world.player
        for chaser, was, now in zip(
            world.compiled.chasers, self._old_fronts, self._fronts, strict=True
        ):
            front = weather.Front(picture, chaser.heading, self.camera.box)
            reached = between(was, now, lag)
            if chaser.name == "flood":
                weather.draw_flood(front, reached, clock, self.reduced_motion)
                continue
            if now == chaser.origin:  # asleep and harmless: it rolls in as the bird passes
                (across, down), bird = chaser.heading, chaser.progress(player)
                flown = across * (player.x - player.was_x) + down * (player.y - player.was_y)
                bird = between(bird - flown, bird, lag)
                reached -= STORM_ROLL * max(0, reached + STORM_CLEARANCE - bird)
            else:  # however far behind it is, its fringe shows that the chase is on
                reached = max(reached, front.rear + STORM_FRINGE)
            weather.draw_storm(front, reached, clock, self.reduced_motion)
