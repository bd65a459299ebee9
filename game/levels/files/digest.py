"""A level's identity: a digest of all that affects how it plays."""

import json

from game.levels.files.piece_names import RELEASED_GLYPHS, to_listed
from game.sim.level import Level
from game.sim.pieces.characters import CHARACTERS
from game.sim.properties import Property

DIGEST_DIGITS = 16
COSMETIC_FIELDS = ("title", "theme", "hints", "author", "back", "music", "time_of_day", "registry")


def _is_cosmetic(level: Level, it: Property) -> bool:
    """A sign's text changes no run, nor does a character's. A maker's piece may act on its own."""
    glyph = level.rows[it.row][it.column]
    if glyph in RELEASED_GLYPHS:
        return it.name == "text"
    return level.registry.by_code[ord(glyph)].name in CHARACTERS


def gameplay_fields(level: Level) -> dict[str, object]:
    """Those at their defaults are left out, so a field that is added later changes no digest."""
    defaults = level._field_defaults
    tweaks = tuple(sorted((name, int(value)) for name, value in level.tweaks))
    properties = tuple(it for it in level.properties if not _is_cosmetic(level, it))
    rows, names = to_listed(level.rows, level.registry)
    fields = level._replace(rows=rows, tweaks=tweaks, properties=properties)._asdict()
    if names:
        fields["pieces"] = names
    return {
        name: value
        for name, value in fields.items()
        if name not in COSMETIC_FIELDS and (name not in defaults or value != defaults[name])
    }


def level_digest(level: Level) -> str:
    from hashlib import sha256  # the title screen needs none

    canonical = json.dumps(gameplay_fields(level), sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode()).hexdigest()[:DIGEST_DIGITS]
