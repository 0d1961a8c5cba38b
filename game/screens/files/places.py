"""Where people keep their files: their own folders, and drives that are plugged in."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import platformdirs

from game.language import _
from game.text.cleaning import legible

MOUNT_FOLDERS = tuple(map(Path, ("/media", "/run/media", "/mnt", "/Volumes")))
_DRIVE_REMOVABLE = 2  # from Windows' GetDriveType


class Location(NamedTuple):
    """A folder or drive that the chooser starts from."""

    path: Path
    name: str
    icon: str

    @property
    def holds_everything(self) -> bool:
        """Whether it is the home folder or a whole disk, which hold the other places."""
        return self.icon in ("home", "disk")


def places() -> list[Location]:
    """Return the places that exist just now. A drive that does not answer keeps this waiting."""
    home = Path.home()
    own = [
        Location(platformdirs.user_pictures_path(), _("Pictures"), "picture"),
        Location(platformdirs.user_downloads_path(), _("Downloads"), "download"),
        Location(platformdirs.user_desktop_path(), _("Desktop"), "screen"),
        Location(platformdirs.user_documents_path(), _("Documents"), "document"),
    ]
    every = [
        *(place for place in own if place.path != home),
        Location(home, _("Home folder"), "home"),
    ]
    if sys.platform == "win32":
        fixed = filterfalse(_is_removable, _drives())
        every += [drive._replace(icon="disk") for drive in _located(fixed)]
    else:
        every.append(Location(Path("/"), _("This computer"), "disk"))
    # Unlike Path.is_dir, this never raises.
    return removable_drives() + [place for place in every if os.path.isdir(place.path)]  # noqa: PTH112


def removable_drives() -> list[Location]:
    """Return the drives that are plugged in. On Windows those are memory sticks and cards."""
    return _located(filter(_is_removable, _drives()))


def _is_removable(drive: Path) -> bool:
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetDriveTypeW(str(drive)) == _DRIVE_REMOVABLE)
    return True


def _located(drives: Iterator[Path]) -> list[Location]:
    present = filter(os.path.isdir, drives)
    return [Location(path, legible(path.name or path.drive), "drive") for path in present]


def _drives() -> Iterator[Path]:
    if sys.platform == "win32":
        yield from (Path(f"{letter}:/") for letter in ascii_uppercase[2:])
        return
    for mounts in MOUNT_FOLDERS:
        for folder in _folders_in(mounts):
            # A Linux desktop mounts them one level down, under the user's name.
            below = [] if os.path.ismount(folder) else _folders_in(folder)
            yield from filter(os.path.ismount, (folder, *below))


def _folders_in(folder: Path) -> list[Path]:
    """Return a folder's subfolders. Links are left out: macOS lists its own disk as one."""
    with suppress(OSError), os.scandir(folder) as entries:
        folders = (entry for entry in entries if entry.is_dir(follow_symlinks=False))
        return sorted(Path(entry) for entry in folders if not entry.name.startswith("."))
    return []
