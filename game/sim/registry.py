"""A game's pieces, creatures, moves and sounds. A level carries them to whatever plays it."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, TypeAlias

from game.physics.grid import CODES, SOLID
from game.sim.mistakes import check_definition, watched
from game.sim.move import Move
from game.sim.piece import BEAT, MADE_IN_PLAY, Piece
from game.sim.properties import CHANNELS
from game.sim.sound import Sound
from game.sim.traits import BUMPED, CREATURE, KEEPS_WALLS, SHIFTS, STOOD_ON, TOUCHED, UNSTEADY

if TYPE_CHECKING:
    from game.sim.creatures.creature import Creature

Definition: TypeAlias = "Piece | type[Creature] | Move | Sound"

LONGEST_NAME = 32
FIRST_SPARE_CODE = 128  # a piece's code is that of its glyph or, if it has none, one from here on
WAITING = "_waiting"  # ends the name of a block that is due to be solid, but has a body in it


class Registry:
    """It never changes once it is made, so two games in one process cannot disturb each other."""

    def __init__(self, *definitions: Definition, unwatched: int | None = None) -> None:
        """Definitions after the first `unwatched` are checked as they run, which costs time."""
        self._definitions = definitions
        self._unwatched = len(definitions) if unwatched is None else unwatched
        self.by_name: dict[str, Piece] = {}
        self.by_code: dict[int, Piece] = {}
        self.by_glyph: dict[str, Piece] = {}
        self.codes: dict[str, int] = {}  # by name
        self.moves: dict[str, Move] = {}
        self.sounds: dict[str, Sound] = {}
        self._spare_codes = iter(range(FIRST_SPARE_CODE, CODES))
        self._traits: dict[tuple[int, int], tuple[int, ...]] = {}
        for number, definition in enumerate(definitions):
            if isinstance(definition, Move | Sound):
                continue
            if not isinstance(definition, Piece) and not hasattr(definition, "as_piece"):
                raise ValueError(f"{definition!r} is no Piece, Move, Sound or class of Creature.")
            piece = definition if isinstance(definition, Piece) else definition.as_piece()
            check_definition(piece)
            piece = watched(piece) if number >= self._unwatched else piece
            self._add(piece._replace(traits=piece.traits | _implied_traits(piece)))
            if piece.turned_by:
                waiting = SHIFTS | UNSTEADY | KEEPS_WALLS
                self._add(Piece(piece.name + WAITING, group=MADE_IN_PLAY, traits=waiting))
        self.placeable = tuple(it for it in self.by_name.values() if it.group != MADE_IN_PLAY)
        if others := [it for it in definitions if isinstance(it, Move | Sound)]:
            self._add_moves_and_sounds(others)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Registry) and self._definitions == other._definitions

    def __hash__(self) -> int:
        return len(self._definitions)  # a definition holds dicts, which have no hash

    def __repr__(self) -> str:
        return f"<Registry of {len(self.placeable)} pieces>"

    def extended(self, *definitions: Definition) -> Registry:
        """A new registry with these as well. The pieces that are here keep their codes."""
        return Registry(*self._definitions, *definitions, unwatched=self._unwatched)

    def character(self, name: str) -> str:
        """What stands for a piece in a level's rows."""
        return chr(self.codes[name])

    def traits_when(self, beat: int = 0, channels: int = 0) -> tuple[int, ...]:
        """Traits by code, on the first or second beat and with these channels' bits on.

        Equal arguments give the same object, so `is` tells whether anything has turned.
        """
        if (beat, channels) not in self._traits:
            turned = [name for bit, name in enumerate(CHANNELS) if channels & 1 << bit]
            turned += [BEAT] if beat else []
            traits = [0] * CODES
            for code, piece in self.by_code.items():
                traits[code] = piece.traits ^ SOLID if piece.turned_by in turned else piece.traits
            self._traits[beat, channels] = tuple(traits)
        return self._traits[beat, channels]

    def _add(self, piece: Piece) -> None:
        self._check_name_and_glyph(piece)
        code = ord(piece.glyph) if piece.glyph else next(self._spare_codes, None)
        if code is None:
            most = CODES - FIRST_SPARE_CODE
            raise ValueError(f"{piece.name!r} is past the limit of {most} pieces with no glyph.")
        self.by_name[piece.name] = self.by_code[code] = piece
        self.codes[piece.name] = code
        if piece.glyph:
            self.by_glyph[piece.glyph] = piece

    def _add_moves_and_sounds(self, definitions: list[Move | Sound]) -> None:
        from game.sim.move_mistakes import check_move, check_sound, watched_move  # we have none

        for it in definitions:
            sound = it.sound if isinstance(it, Move) else it
            if isinstance(sound, Sound) and self.sounds.get(sound.name) != sound:
                _check_name(sound.name, "sound", self.sounds)
                check_sound(sound)
                self.sounds[sound.name] = sound
        for it in definitions:
            if isinstance(it, Move):
                _check_name(it.name, "move", self.moves)
                check_move(it, self.sounds)
                self.moves[it.name] = watched_move(it)

    def _check_name_and_glyph(self, piece: Piece) -> None:
        name, glyph = piece.name, piece.glyph
        _check_name(name, "piece", self.by_name)
        is_free = glyph in _GLYPHS and glyph not in self.by_glyph
        if glyph and not (is_free and piece.group != MADE_IN_PLAY):
            owner = f"belongs to {self.by_glyph[glyph].name!r}" if glyph in self.by_glyph else ""
            raise ValueError(
                f"The glyph {glyph!r} of {name!r} {owner or 'cannot stand for it in a map'}. "
                f"Use one of {' '.join(self._free_glyphs())}, or leave it out and name the piece "
                "in each level's legend."
            )

    def _free_glyphs(self) -> list[str]:
        return [glyph for glyph in _GLYPHS if glyph not in self.by_glyph]


# A map reads a lower-case letter as its capital, and a space as empty.
_GLYPHS = [chr(code) for code in range(ord("!"), ord("~") + 1) if not chr(code).islower()]


def is_piece_name(name: str) -> bool:
    is_word = name.isascii() and name.isidentifier() and name[0].isalpha()
    return is_word and name.islower() and len(name.removesuffix(WAITING)) <= LONGEST_NAME


def _check_name(name: str, kind: str, taken: Container[str]) -> None:
    if not is_piece_name(name):
        raise ValueError(
            f"{name!r} cannot name a {kind}. Use up to {LONGEST_NAME} lower-case letters, "
            "digits and underscores, starting with a letter."
        )
    if name in taken:
        raise ValueError(f"There is already a {kind} named {name!r}.")


def _implied_traits(piece: Piece) -> int:
    behaviours = piece.on_touch, piece.on_bump, piece.on_stand, piece.on_timer, piece.creature
    implied = {
        TOUCHED: piece.on_touch,
        BUMPED: piece.on_bump,
        STOOD_ON: piece.on_stand,
        SHIFTS | UNSTEADY: piece.turned_by,
        CREATURE: piece.creature,
        KEEPS_WALLS: not any(behaviours),
    }
    return sum(traits for traits, reason in implied.items() if reason)
