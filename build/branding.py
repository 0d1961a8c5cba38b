"""The icon and version that Windows and macOS show for the program."""

from pathlib import Path

import pygame
from PIL import Image
from project import ICON, NAME, TITLE, VERSION

from game.language import languages

_SIZE = (1024, 1024)
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0

_GUARDED_PLACES = (
    *("DesktopFolder", "DocumentsFolder", "DownloadsFolder"),
    *("RemovableVolumes", "NetworkVolumes", "FileProviderDomain"),
)
_WHY_FILES = "To make cards from the pictures and lists that you choose, and to save your backups."
MAC_INFO = {
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": list(languages()),
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    # macOS shows these when it asks whether the game may read a folder or a drive.
    **{f"NS{place}UsageDescription": _WHY_FILES for place in _GUARDED_PLACES},
}


def icon(file: Path) -> str:
    """Write every size of the icon, in the format of the file's suffix."""
    drawn = pygame.image.load_sized_svg(ICON, _SIZE)
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(file)
    return str(file)


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # only importable on Windows

    major, minor, patch = map(int, VERSION.split(".")[:3])
    numbers = (major, minor, patch, 0)
    facts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "InternalName": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*fact) for fact in facts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
