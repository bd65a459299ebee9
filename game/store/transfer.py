"""Settings and best results as one code, to carry to another browser or machine."""

import json
import re
import zlib
from base64 import b32decode, b32encode

from game.store.documents import DAMAGE, VERSION
from game.store.records import Records, parse_record
from game.store.settings import Settings, parse_settings
from game.strings import InputError

MARK, END = "LEDGESAVE", "0"  # base 32 has no zero
MAX_BYTES = 8_000_000  # unpacked; more than a browser will store


def export_code(settings: Settings, records: Records) -> str:
    best = {name: record._asdict() for name, record in records.everything().items()}
    document = {"version": VERSION, "chosen": settings.stored(), "best": best}
    packed = zlib.compress(json.dumps(document, separators=(",", ":")).encode(), 9)
    return MARK + b32encode(packed).decode().rstrip("=") + END


def import_code(code: str, settings: Settings, records: Records) -> int:
    """Keep the better of each result, and take the code's settings. Gives the number of results."""
    if len(code) > MAX_BYTES:
        raise InputError("saves.code_too_large")
    _, mark, rest = re.sub("[^A-Z0-9]", "", code.upper()).partition(MARK)
    if not mark:
        raise InputError("saves.not_a_code")
    digits = rest.partition(END)[0]
    try:
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(b32decode(digits + "=" * (-len(digits) % 8)), MAX_BYTES)
        if not unpacker.eof:
            raise InputError(
                "saves.code_too_large" if len(content) == MAX_BYTES else "saves.code_damaged"
            )
        document = json.loads(content)
        if document["version"] > VERSION:
            raise InputError("saves.code_newer")
        chosen = parse_settings(document)
        best = {name: parse_record(record) for name, record in document["best"].items()}
    except (*DAMAGE, zlib.error):
        raise InputError("saves.code_damaged") from None
    if not all(re.fullmatch("[a-z0-9-]{1,40}", name) for name in best):
        raise InputError("saves.code_damaged")
    for name, record in best.items():
        records.add(name, record)
    settings.choose(**chosen)
    return len(best)
