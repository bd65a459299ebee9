"""What a release fixes for ever, besides its saves. A later one may only add to each part."""

import inspect
import json

import ledgeling
from game.levels.files.digest import level_digest as result_digest
from game.levels.links import records, values
from game.levels.packs.campaign import campaign_level, shipped_packs
from game.look import cells, layout
from game.sim.revisions import REVISIONS
from tests.corpus.checksums import level_digest

SEEDS = (), (0,), (1,), (-1,), (7, 8), (8, 7), (1 << 40, 3, -5)
WAVES = (1, 9), (7, 100), (60, -512), (240, 8192), (1000, 3)  # each a period and a size


def editions():
    places = (place for pack in shipped_packs().values() if pack.frozen for place in pack.levels)
    levels = {it: campaign_level(it.source) for place in places for it in (*place.earlier, place)}
    return {
        it.source: f"{level_digest(level)} {result_digest(level)} {[*it.medal_ticks().values()]}"
        for it, level in levels.items()
    }


def revisions():
    """Without what is at its default, so that a later field must leave a released revision be."""
    return {
        number: " ".join(
            f"{name}={value}"
            for name, value in revision._asdict().items()
            if value != revision._field_defaults.get(name)
        )
        for number, revision in REVISIONS.items()
    }


def tables():
    """A link holds places in these."""
    return {
        "words": values.WORDS,
        "link fields": [field.name for field in records.LINK_FIELDS],
        "level fields": [field.name for field in records.LEVEL_FIELDS],
        "run fields": [field.name for field in records.RUN_FIELDS],
        "nouns": cells.WORDS,
        "cells": [
            f"{it.name} {it.width}x{it.height} {layout.PLACES[it.name]}" for it in cells.CELLS
        ],
    }


def interface():
    """Every public name, with its parameters if it takes any."""
    modules = ledgeling, ledgeling.buttons, ledgeling.traits, ledgeling.units
    names = {it.__name__: {name: getattr(it, name) for name in it.__all__} for it in modules}
    for kind in ledgeling.WorldInterface, ledgeling.Creature, ledgeling.Walker:
        names[kind.__name__] = {name: it for name, it in vars(kind).items() if name[0] != "_"}
    return {
        owner: {name: _parameters(it) for name, it in members.items()}
        for owner, members in names.items()
    }


def roll_and_wave():
    return {
        "roll": [f"{ledgeling.roll(1, 6, *it)} {ledgeling.roll(-999, 10**9, *it)}" for it in SEEDS],
        "wave": [
            " ".join(str(ledgeling.wave(tick, *it)) for tick in range(-13, 300, 11)) for it in WAVES
        ],
    }


PARTS = {it.__name__: it for it in (editions, revisions, tables, interface, roll_and_wave)}


def describe_part(name):
    return json.loads(json.dumps(PARTS[name]()))


def without_additions(now, then):
    """A description, less the keys and the ends of lists that an earlier one did not have."""
    if isinstance(now, dict):
        return {key: without_additions(it, then[key]) for key, it in now.items() if key in then}
    return now[: len(then)] if isinstance(now, list) else now


def _parameters(thing):
    if not (inspect.isfunction(thing) or inspect.isclass(thing)):
        return []
    return [
        f"{name}={it.default!r}" if isinstance(it.default, int | float | str) else name
        for name, it in inspect.signature(thing).parameters.items()
    ]
