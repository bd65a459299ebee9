"""Names the usual mistakes in a move or a sound, where they are made."""

from __future__ import annotations

from collections.abc import Collection
from functools import wraps
from typing import TYPE_CHECKING, Any

from game.physics.units import TICKS_PER_SECOND
from game.sim.mistakes import check_whole
from game.sim.move import Move, MoveBehaviour
from game.sim.notes import SourceError, glide, pitch, timed_words
from game.sim.sound import PARTICLES, VOICES, Sound

if TYPE_CHECKING:
    from game.sim.interface import WorldInterface

LONGEST_MOVE = 10 * TICKS_PER_SECOND
SHORTEST_STEP, LONGEST_SOUND = 0.01, 2  # seconds
QUIETEST, LOUDEST = -40, -12
LOWEST_NOTE, HIGHEST_NOTE = "C1", "C8"
OUR_SOUNDS = (
    "jump", "wall_jump", "flap", "land", "step", "skid", "climb", "spring", "gem", "berry", "key",
    "unlock", "bump", "break", "crack", "crumble", "stomp", "pop", "hurt", "die", "win",
    "checkpoint", "feather", "shell", "throw", "notice", "switch", "swoop", "boss_hit", "boss_down",
    "rescue", "dive", "snap", "deep_snap", "skim", "gust", "seed", "press", "tick", "door",
    "all_gems", "new_feather", "secret", "chirp", "coo", "murmur", "chatter", "found", "sign",
    "ahead", "behind", "move", "select", "back", "deny", "pause", "place", "erase", "medal", "dent",
    "pierce", "splash", "drench", "hoot", "buzz", "squeak", "croak", "hop", "shiver", "shatter",
    "skitter",
)  # fmt: skip


def check_move(move: Move, sounds: Collection[str]) -> None:
    """`sounds` has the names of the maker's own."""
    name = move.name
    if not callable(move.on_tick):
        raise ValueError(f"{name!r} needs on_tick, a function of the world and the ticks so far.")
    if not (move.on_land is None or callable(move.on_land)):
        raise ValueError(f"The on_land of {name!r} must be a function, as its on_tick is.")
    if type(move.ticks) is not int or not 1 <= move.ticks <= LONGEST_MOVE:
        raise ValueError(
            f"{name!r} has ticks={move.ticks!r}. Use a whole number from 1 to {LONGEST_MOVE}: "
            f"there are {TICKS_PER_SECOND} in a second."
        )
    _check_choice(move, "trail", PARTICLES)
    if not isinstance(move.sound, Sound):
        _check_choice(move, "sound", ("", *sounds, *OUR_SOUNDS))
    for language, words in move.words.items():
        if isinstance(words, str) or len(words) != 2:
            raise ValueError(f"{name!r} needs a name and a sentence for {language!r}, as a pair.")


def check_sound(sound: Sound) -> None:
    name = sound.name
    _check_choice(sound, "voice", VOICES)
    _check_choice(sound, "particles", PARTICLES)
    _check_range(sound, "step", SHORTEST_STEP, LONGEST_SOUND)
    _check_range(sound, "loudness", QUIETEST, LOUDEST)
    if not isinstance(sound.notes, str):
        raise ValueError(f'The notes of {name!r} must be one text, such as "C4>G5 - E5".')
    words = sound.notes.split()
    if (seconds := round(len(words) * sound.step, 3)) > LONGEST_SOUND:
        raise ValueError(f"{name!r} lasts {seconds:g} seconds. The limit is {LONGEST_SOUND}.")
    try:
        pitches = [it for timed in timed_words(words) for it in glide(timed.word)]
    except SourceError as error:
        raise ValueError(f"In the notes of {name!r}, {error}.") from None
    if not pitches and not sound.particles:
        raise ValueError(f'{name!r} has no note. Write some, such as "C4>G5 - E5".')
    if not all(pitch(LOWEST_NOTE) <= it <= pitch(HIGHEST_NOTE) for it in pitches):
        raise ValueError(f"The notes of {name!r} must be from {LOWEST_NOTE} to {HIGHEST_NOTE}.")


def _check_choice(definition: Move | Sound, field: str, choices: tuple[str, ...]) -> None:
    if (value := getattr(definition, field)) not in choices:
        raise ValueError(f"{definition.name!r} has {field}={value!r}. Choose from {choices}.")


def _check_range(sound: Sound, field: str, least: float, most: float) -> None:
    value = getattr(sound, field)
    if not (isinstance(value, int | float) and least <= value <= most):
        raise ValueError(f"{sound.name!r} has {field}={value!r}. It is from {least} to {most}.")


def watched_move(move: Move) -> Move:
    """The same move, but what each behaviour leaves behind is checked after it runs."""
    behaviours: dict[str, Any] = {
        field: _watched(behaviour, move.name)
        for field in ("on_tick", "on_land")
        if (behaviour := getattr(move, field))
    }
    return move._replace(**behaviours)


def _watched(behaviour: MoveBehaviour, name: str) -> MoveBehaviour:
    @wraps(behaviour)
    def run(world: WorldInterface, ticks: int) -> None:
        player = world.player
        was_clear = not player.is_in_solid(world.terrain)
        try:
            behaviour(world, ticks)
        finally:  # a fraction may already have broken the mover
            check_whole(player, "the player's", name)
        if was_clear and player.is_in_solid(world.terrain):
            raise ValueError(
                f"{name!r} put the player inside a wall. Use world.player.move, which stops at "
                "walls, or see that a cell is open before teleporting to it."
            )

    return run
