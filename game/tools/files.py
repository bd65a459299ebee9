"""The one way that the tools write files: whole, or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_image(path: Path, image: "Image", image_format: str, **options: Any) -> None:
    encoded = BytesIO()
    image.save(encoded, image_format, **options)
    write_file(path, encoded.getvalue())


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write all aside before moving any into place, so that a full disk changes nothing."""
    with ExitStack() as cleanup:
        moves = []
        for path, content in files.items():
            with _errors_naming(path):
                if path.exists() and not path.is_file():  # a pipe or device cannot be replaced
                    path.write_bytes(content)
                    continue
                target = path.resolve()  # a symbolic link stays one
                temporary = target.with_name(f".ledgeling-{secrets.token_hex(8)}.part")
                cleanup.callback(temporary.unlink, missing_ok=True)
                _write_replacement(temporary, target, content)
                moves.append((temporary, target))
        for temporary, target in moves:
            with _errors_naming(target):
                temporary.replace(target)


def _write_replacement(temporary: Path, target: Path, content: bytes) -> None:
    with temporary.open("xb") as stream:
        if target.exists():
            if not os.access(target, os.W_OK):  # renaming would get round a read-only file
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            shutil.copymode(target, temporary)
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    """Left alone, an error names the temporary file, or no file at all."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
