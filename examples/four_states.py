"""A platformer with four states, as docs/tutorial.md builds it: python -m examples.four_states"""

import pygame

from game.physics.clock import Clock
from game.physics.gravity import apply_gravity, cut_jump
from game.physics.grid import ANY_FLOOR, FIRST_FREE_TRAIT, ONE_WAY, SOLID, TileGrid, grid_from_text
from game.physics.mover import CEILING, FLOOR, WALL
from game.physics.state_machine import Actor, State
from game.physics.units import PIXEL, TILE, acceleration, speed

GRAVITY = acceleration(900)  # these take pixels and seconds, and give whole units and ticks
JUMP_VELOCITY, WALK_SPEED, TERMINAL_VELOCITY = speed(300), speed(60), speed(420)
LEFT, RIGHT, JUMP = 1, 2, 4  # the buttons, one bit each
KEYS = {pygame.K_LEFT: LEFT, pygame.K_RIGHT: RIGHT, pygame.K_SPACE: JUMP}
FLAG = FIRST_FREE_TRAIT
LEGEND = {".": 0, "#": SOLID, "=": ONE_WAY, "F": FLAG}
MAP = (
    "....................",
    "....................",
    "..................F.",
    ".........===..==.###",
    "....................",
    "......##...==.......",
    "...==.##............",
    "#.....##......#.....",
    "#########..#######..",
)
START = 2, 7  # column, row
SIDE = 48  # of a tile on the screen


class Player(Actor):
    width, height = 12 * PIXEL, 14 * PIXEL

    def __init__(self, grid: TileGrid, column: int, row: int) -> None:
        self.stand_in(column, row)
        self.was_x, self.was_y = self.x, self.y  # before the last tick
        self.held = 0  # the buttons of the last tick
        self.can_cut = False  # whether letting go of jump would shorten this jump
        self.outcome: str | None = None  # "won" or "dead"
        self.state = IDLE if grid.traits_of((column, row + 1)) & ANY_FLOOR else FALLING


class Standing(State[Player]):
    def update(self, player: Player, buttons: int) -> None:
        if buttons & JUMP and not player.held & JUMP:
            player.change_state(JUMPING)


class Jumping(State[Player]):
    def enter(self, player: Player) -> None:
        player.dy, player.can_cut = -JUMP_VELOCITY, True

    def update(self, player: Player, buttons: int) -> None:
        if player.can_cut and not buttons & JUMP:
            player.can_cut = False
            cut_jump(player, percent_kept=50)


IDLE, WALKING = Standing("idle"), Standing("walking")
JUMPING, FALLING = Jumping("jump"), State[Player]("falling")


def tick(player: Player, grid: TileGrid, buttons: int) -> None:
    player.was_x, player.was_y = player.x, player.y
    if player.outcome:
        return
    # 1. Input. The state decides what the jump button means.
    direction = bool(buttons & RIGHT) - bool(buttons & LEFT)
    player.dx = direction * WALK_SPEED
    player.state.update(player, buttons)
    player.held = buttons
    # 2. Gravity, before the move.
    apply_gravity(player, GRAVITY, TERMINAL_VELOCITY)
    # 3. Move in x and then in y, and lose the speed that a tile stopped.
    contacts = player.move(grid, player.dx, player.dy)
    if contacts & WALL:
        player.dx = 0
    if contacts & (FLOOR | CEILING):
        player.dy = 0
    # 4. The state and the outcome follow from where the move ended.
    if contacts & FLOOR:
        player.change_state(WALKING if direction else IDLE)
    elif player.dy >= 0:
        player.change_state(FALLING)
    if grid.sample_corners(player.x, player.y, player.width, player.height) & FLAG:
        player.outcome = "won"
    elif player.y >= grid.height * TILE:
        player.outcome = "dead"


def draw(screen: pygame.Surface, grid: TileGrid, player: Player, blend: float) -> None:
    screen.fill("lightskyblue1")
    for (column, row), code in grid.under(0, 0, grid.width * TILE, grid.height * TILE):
        x, y, traits = column * SIDE, row * SIDE, grid.traits[code]
        if traits & SOLID:
            screen.fill("burlywood4", (x, y, SIDE, SIDE))
            if not grid.is_solid((column, row - 1)):
                screen.fill("palegreen3", (x, y, SIDE, 10))
        elif traits & ONE_WAY:
            pygame.draw.rect(screen, "tan3", (x, y, SIDE, 10), border_radius=4)
        elif traits & FLAG:
            screen.fill("white", (x + 10, y, 4, SIDE))
            pygame.draw.polygon(screen, "tomato", [(x + 14, y), (x + 42, y + 12), (x + 14, y + 24)])
    # Frames fall between ticks, so the player is drawn between its last two places.
    place = pygame.Vector2(player.was_x, player.was_y).lerp((player.x, player.y), blend)
    size = pygame.Vector2(player.width, player.height)
    box = pygame.Rect(place * SIDE / TILE, size * SIDE / TILE)
    pygame.draw.rect(screen, "gold", box, border_radius=10)
    gaze = box.centerx + 4 * player.dx / WALK_SPEED
    for eye in (gaze - 6, gaze + 6):
        pygame.draw.circle(screen, "gray20", (eye, box.y + 14), 3)
    name = pygame.Font(size=28).render(player.outcome or player.state.name, True, "gray20")
    screen.blit(name, name.get_rect(midbottom=box.midtop).clamp(screen.get_rect()))
    pygame.display.flip()


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Arrows walk, Space jumps, R restarts")
    grid = grid_from_text(MAP, LEGEND)
    screen = pygame.display.set_mode((grid.width * SIDE, grid.height * SIDE))
    player, frames, clock = Player(grid, *START), pygame.Clock(), Clock()
    held = pressed = 0
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key == pygame.K_r:
                player = Player(grid, *START)
            elif event.type == pygame.KEYDOWN:
                held |= KEYS.get(event.key, 0)
                pressed |= KEYS.get(event.key, 0)  # kept until a tick sees it, however brief it is
            elif event.type == pygame.KEYUP:
                held &= ~KEYS.get(event.key, 0)
        seconds = frames.tick(144) / 1000  # at most 144 frames a second
        for _ in range(clock.ticks(seconds)):
            tick(player, grid, held | pressed)
            pressed = 0
        draw(screen, grid, player, clock.blend)


if __name__ == "__main__":
    main()
