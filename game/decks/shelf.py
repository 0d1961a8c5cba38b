"""One album on the disk: a folder with its copies and its manifest."""

import contextlib
import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from game.decks.limits import FEWEST_PICTURES
from game.decks.report import Album, Failure, FailureError

FORMAT = 1

T = TypeVar("T")

_PictureName = Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z]{1,64}\Z")]


class _Versioned(msgspec.Struct, frozen=True):
    format: int


class Manifest(_Versioned, frozen=True):
    name: str
    pictures: tuple[_PictureName, ...]
    originals: dict[str, _PictureName]  # by stamp, so that an unchanged file is not read again

    def __post_init__(self) -> None:
        if self.format != FORMAT:
            raise ValueError(f"format {self.format} is not known")
        if not FEWEST_PICTURES <= len(self.pictures) == len(set(self.pictures)):
            raise ValueError("these pictures make no deck")


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._manifest = folder / "album.json"

    def manifest(self) -> Manifest | None:
        """None when it is missing, damaged or from a newer version."""
        return self._read(Manifest)

    def is_newer(self) -> bool:
        header = self._read(_Versioned)
        return header is not None and header.format > FORMAT

    def album(self) -> Album | None:
        manifest = self.manifest()
        return Album(self._folder.name, manifest.name, manifest.pictures) if manifest else None

    def copy(self, picture: str) -> Path:
        return self._folder / f"{picture}.jpg"

    def holds(self, picture: str) -> bool:
        try:
            return self.copy(picture).stat().st_size > 0
        except OSError:
            return False

    def keep(self, picture: str, jpeg: bytes) -> None:
        write_whole(self.copy(picture), jpeg)

    def save(self, manifest: Manifest) -> None:
        if manifest != self.manifest():
            write_whole(self._manifest, msgspec.json.encode(manifest))

    def discard(self, pictures: Iterable[str]) -> None:
        with contextlib.suppress(OSError):
            for picture in pictures:
                self.copy(picture).unlink()
            self._folder.rmdir()  # only if that left it empty

    def clear(self) -> None:
        # The manifest goes first, so that a kill leaves no album with holes in it.
        with contextlib.suppress(OSError):
            self._manifest.unlink()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _read(self, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode(self._manifest.read_bytes(), type=kind)
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            return None


def write_whole(path: Path, content: bytes) -> None:
    """Leave the old content or the new, whenever the game is killed."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise FailureError(Failure.DISK_FULL if full else Failure.UNWRITABLE) from error
