"""A pack as JSON data, which is how the index, the store and an exported game keep it."""

from collections import Counter
from typing import Any

from game.levels.packs.look_document import format_look, parse_look
from game.levels.packs.pack import Pack, PackLevel, PackWorld
from game.look.look import NO_LOOK


def parse_pack(name: str, facts: dict[str, Any]) -> Pack:
    worlds = tuple(
        PackWorld(
            f"pack.{name}.world_{number}",
            world["theme"],
            tuple(_parse_level(name, level, it) for level, it in world["levels"].items()),
            world["title"],
        )
        for number, world in enumerate(facts["worlds"], 1)
    )
    rest: dict[str, Any] = facts | {"worlds": worlds, "scenes": tuple(facts.get("scenes", ()))}
    if "look" in facts:
        rest["look"] = parse_look(facts["look"])
    pack = Pack(name, **rest)
    return _with_pack_id(pack) if any(level.file for level in pack.levels) else pack


def _with_pack_id(pack: Pack) -> Pack:
    """Gives each level its `pack_id` and `twin`."""
    pack_id, seen = pack.lasting_id, Counter[str]()
    worlds = []
    for world in pack.worlds:
        levels = []
        for level in world.levels:
            levels.append(level._replace(pack_id=pack_id, twin=seen[level.digest]))
            seen[level.digest] += 1
        worlds.append(world._replace(levels=tuple(levels)))
    return pack._replace(worlds=tuple(worlds))


def _parse_level(pack: str, name: str, facts: dict[str, Any]) -> PackLevel:
    earlier = tuple(_parse_level(pack, name, it) for it in facts.get("earlier", ()))
    return PackLevel(pack, name, **facts)._replace(earlier=earlier)


def format_pack(pack: Pack) -> dict[str, Any]:
    """The reverse of `parse_pack`. What is at its default is left out."""

    def given(record: Pack | PackLevel, *but: str) -> dict[str, Any]:
        fields, defaults = record._asdict().items(), record._field_defaults
        return {key: it for key, it in fields if key not in but and it != defaults.get(key)}

    worlds = [
        {
            "title": world.title,
            "theme": world.theme,
            "levels": {
                level.name: given(level, "pack", "name", "pack_id", "twin")
                for level in world.levels
            },
        }
        for world in pack.worlds
    ]
    look = {} if pack.look == NO_LOOK else {"look": format_look(pack.look)}
    return given(pack, "name", "worlds", "look") | {"worlds": worlds} | look
