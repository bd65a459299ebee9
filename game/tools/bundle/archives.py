"""Archives whose bytes depend on nothing but the names and contents of their files."""

import gzip
import io
import lzma
import tarfile
import zipfile

from game.export.archive import zipping
from game.levels.jobs import finish
from game.tools.bundle.contents import Files


def gz(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def xz(content: bytes) -> bytes:
    """The page's decoder knows no other check. `pb` suits data whose fields are not aligned."""
    options = {"id": lzma.FILTER_LZMA2, "preset": 6, "nice_len": 273, "pb": 0}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[options])


def unpacked(name: str, content: bytes) -> bytes:
    return lzma.decompress(content) if name.endswith(".xz") else gzip.decompress(content)


def tar(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def tar_gz(files: Files) -> bytes:
    return gz(tar(files))


def zip_up(files: Files) -> bytes:
    return finish(zipping(files))


def unzip(packed: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
