"""What a link carries, to bytes and back.

A link is a record: fields, each a name and then its value, up to an end mark. A field may hold
a record or a list of them. One that has its default is left out, so a new field needs only a
row in the tables here, and changes no link that does without it.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any, NamedTuple

from game.levels.files.limits import check_level, cleaned
from game.levels.files.piece_names import from_listed, to_listed
from game.levels.jobs import Steps, finish
from game.levels.links.values import BUTTON_BITS, Reader, Writer, is_in_words
from game.levels.migrations import Document, current_version, migrate
from game.levels.packs.campaign import FIRST_CAMPAIGN
from game.levels.reference import LevelRef
from game.levels.runs.racers import MAX_RACERS, NO_RACE_ID, PLAYER_IDS, RACE_IDS, Racer, check_name
from game.levels.sources import Source, format_source, parse_source, pinned
from game.sim.level import GOALS, THEMES, TIMES_OF_DAY, TUNES, Level
from game.sim.registry import Registry
from game.sim.revisions import REVISIONS
from game.sim.run import Run, with_invincible
from game.sim.scenery import SCENERY_BY_GLYPH
from game.sim.tuning import RULES
from game.strings import InputError

IS_PACK = "link.is_pack"  # the error by which a reader of levels passes on a pack
PACK_MARK = bytes(2)  # begins a pack, where a level's link has a length that is never zero


class Field(NamedTuple):
    """Each function either does its work at once, or gives a job that does."""

    name: str
    write: Callable[[Writer, Any], Steps[None] | None]
    read: Callable[[Reader], Any]


def _result_of(value_or_job: object) -> Steps[Any]:
    return (yield from value_or_job) if isinstance(value_or_job, Generator) else value_or_job


def _write_record(writer: Writer, fields: tuple[Field, ...], values: Document) -> Steps[None]:
    """A field is named by how far it is past the last one, which costs about a bit. 0 ends."""
    last = 0
    for number, field in enumerate(fields, 1):
        if field.name in values:
            writer.step(number - last)
            yield from _result_of(field.write(writer, values[field.name]))
            last = number
    writer.step(0)


def _read_record(reader: Reader, fields: tuple[Field, ...]) -> Steps[Document]:
    values, number = {}, 0
    while step := reader.step():
        if (number := number + step) > len(fields):
            raise InputError("link.newer")
        field = fields[number - 1]
        values[field.name] = yield from _result_of(field.read(reader))
    return values


def _record(name: str, fields: tuple[Field, ...]) -> Field:
    return Field(
        name,
        lambda writer, values: _write_record(writer, fields, values),
        lambda reader: _read_record(reader, fields),
    )


def check_race_size(size: int) -> None:
    if size > MAX_RACERS:
        raise InputError("link.many_runs", size=size, limit=MAX_RACERS)


def _list(item: Field, check_size: Callable[[int], None]) -> Field:
    def write(writer: Writer, values: list[Any]) -> Steps[None]:
        writer.count(len(values))
        for value in values:
            yield from _result_of(item.write(writer, value))

    def read(reader: Reader) -> Steps[list[Any]]:
        check_size(size := reader.count())
        values = []
        for _ in range(size):
            values.append((yield from _result_of(item.read(reader))))
        return values

    return Field(item.name, write, read)


# A field is stored as its place in its table. Add to the end, and never move or remove one.
LEVEL_FIELDS = (
    Field("title", Writer.text, Reader.text),
    Field("rules", Writer.word, lambda reader: reader.word(RULES)),
    Field("theme", Writer.word, lambda reader: reader.word(THEMES)),
    Field("tweaks", Writer.tweaks, Reader.tweaks),
    Field("hints", Writer.hints, Reader.hints),
    Field("rows", Writer.rows, Reader.rows),
    Field("properties", Writer.properties, Reader.properties),
    Field("goal", Writer.word, lambda reader: reader.word(GOALS)),
    Field("author", Writer.text, Reader.text),
    Field("back", Writer.rows, lambda reader: reader.rows(SCENERY_BY_GLYPH)),
    Field("music", Writer.word, lambda reader: reader.word(TUNES)),
    Field("time_of_day", Writer.word, lambda reader: reader.word(TIMES_OF_DAY)),
    # These take the place of "rows" and "properties" in a level that has what no release has had.
    Field("listed_rows", Writer.listed_rows, Reader.listed_rows),
    Field("spelled_properties", Writer.spelled_properties, Reader.spelled_properties),
    Field("move", Writer.text, Reader.name),
)
RUN_FIELDS = (
    Field("revision", Writer.count, Reader.count),
    Field("assisted", Writer.flag, Reader.flag),
    Field("inputs", Writer.inputs, Reader.inputs),
    Field("name", Writer.text, lambda reader: check_name(reader.text())),
    Field("plumage", Writer.text, lambda reader: check_name(reader.text())),
    Field("player", Writer.count, lambda reader: reader.count(PLAYER_IDS - 1)),
    Field("renames", Writer.count, lambda reader: reader.count(PLAYER_IDS - 1)),
)
LINK_FIELDS = (
    Field("source", Writer.text, Reader.text),
    _record("level", LEVEL_FIELDS),
    _list(_record("runs", RUN_FIELDS), check_race_size),
    Field("race_id", Writer.count, lambda reader: reader.count(RACE_IDS - 1)),
)


def _read_version_1(reader: Reader) -> Steps[Document]:
    """It has no names: every field is there, in a fixed order."""
    link: Document = {"source": reader.text()}
    if not link["source"]:
        level = link["level"] = {}
        for field in LEVEL_FIELDS[:6]:
            level[field.name] = yield from _result_of(field.read(reader))
    if reader.flag():
        link["run"] = reader.flag(), reader.flag(), (yield from reader.inputs(BUTTON_BITS - 1))
    return link


def _to_version_2(link: Document) -> Document:
    source = link["source"].removeprefix("play=")
    if source and "=" not in source:
        link["source"] = f"{FIRST_CAMPAIGN}/{source}"
    if "run" in link:
        assisted, invincible, inputs = link.pop("run")
        inputs = with_invincible(inputs, invincible)
        link["runs"] = [{"revision": 1, "assisted": assisted, "inputs": inputs}]
    return link


MIGRATIONS = (_to_version_2,)
VERSION = current_version(MIGRATIONS)


def pack(ref: LevelRef) -> bytes:
    return finish(packing(ref))


def packing(ref: LevelRef) -> Steps[bytes]:
    writer = Writer()
    yield from write_ref(writer, ref)
    return writer.packed()


def write_ref(writer: Writer, ref: LevelRef) -> Steps[None]:
    link: Document = {"source": format_source(ref.source)} if ref.source else {}
    if ref.level and not ref.source:
        link["level"] = _level_fields(ref.level)
    if ref.race:
        link["runs"] = [
            _without_defaults(racer)
            | _without_defaults(racer.run)
            | {"revision": racer.run.revision}
            for racer in ref.race
        ]
        if ref.race_id:
            link["race_id"] = ref.race_id
    yield from _write_record(writer, LINK_FIELDS, link)


def unpacking(packed: bytes, version: int, registry: Registry) -> Steps[LevelRef]:
    if packed.startswith(PACK_MARK) and version == VERSION:
        raise InputError(IS_PACK)
    return read_ref(Reader(packed), registry, version)


def read_ref(reader: Reader, registry: Registry, version: int = VERSION) -> Steps[LevelRef]:
    if not 1 <= version <= VERSION:
        raise InputError("link.newer" if version else "link.altered")
    reader.race_ticks = 0
    link = yield from _read_version_1(reader) if version == 1 else _read_record(reader, LINK_FIELDS)
    link = migrate(link, version, MIGRATIONS)
    yield
    source = _source(link["source"]) if link.get("source") else None
    level = None if source else _level(link.get("level", {}), registry)
    racers = tuple(map(_racer, link.get("runs", ())))
    race_id = link.get("race_id", NO_RACE_ID) if racers else NO_RACE_ID
    if racers and racers[0] == Racer(racers[0].run):
        return LevelRef(level, source, racers[0].run, racers[1:], race_id)
    return LevelRef(level, source, None, racers, race_id)


def _without_defaults(record: Level | Run | Racer) -> Document:
    defaults = record._field_defaults.items()
    return {item[0]: item[1] for item in record._asdict().items() if item not in defaults}


def _source(text: str) -> Source:
    """A link names one level for ever, in one spelling. Anything else is from a later release."""
    with suppress(InputError):
        if format_source(source := pinned(parse_source(text))) == text:
            return source
    raise InputError("link.newer")


def _level_fields(level: Level) -> Document:
    fields = _without_defaults(level)
    rows, names = to_listed(level.rows, level.registry)
    if names:
        del fields["rows"]
        fields["listed_rows"] = rows, names
    if not all(map(is_in_words, level.properties)):
        fields["spelled_properties"] = fields.pop("properties")
    return fields


def _level(fields: Document, registry: Registry) -> Level:
    if "listed_rows" in fields:
        rows, names = fields.pop("listed_rows")
        fields["rows"] = from_listed(rows, names, registry)
    if "spelled_properties" in fields:
        fields["properties"] = fields.pop("spelled_properties")
    if "rows" not in fields:
        raise InputError("link.altered")
    return check_level(cleaned(Level(**fields, registry=registry)))


def _racer(fields: Document) -> Racer:
    if not {"inputs", "revision"} <= fields.keys():
        raise InputError("link.altered")
    if fields["revision"] not in REVISIONS:
        raise InputError("link.newer")
    run = Run(**{name: fields.pop(name) for name in Run._fields if name in fields})
    return Racer(run, **fields)
