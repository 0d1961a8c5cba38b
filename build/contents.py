"""What a frozen build needs beyond the game's imports, and what it can do without."""

import re
import subprocess
import sys
from collections.abc import Iterator
from importlib.resources import files as files_of
from importlib.util import find_spec
from pathlib import Path

from project import ROOT
from PyInstaller.depend.bindepend import resolve_library_path

from game.text.fallback import Script
from game.text.typefaces import Typeface

# PyInstaller's entry for a file: its name in the build, its path on this machine, and its kind.
Entry = tuple[str, str, str]

# Libraries import these on paths that the game never takes, or can do without them.
UNUSED_MODULES = [
    *("numpy", "OpenGL", "pygame.surfarray", "pygame.sndarray", "pygame.freetype", "pygame.ftfont"),
    *("pillow_heif", "PIL._imagingft", "PIL.ImageQt", "PIL.ImageShow", "PIL.ImageTk", "tkinter"),
    *("tqdm.notebook", "matplotlib", "pandas", "multiprocessing"),
    *("cffi", "setuptools", "pkg_resources", "pydoc", "unittest", "readline", "curses"),
    *("ssl", "_ssl", "bz2", "lzma", "_uuid", "_pydecimal"),
]
# hashlib needs no OpenSSL where Python has a SHA-256 of its own, which not every Python has.
if find_spec("_sha256") or find_spec("_sha2"):
    UNUSED_MODULES.append("_hashlib")

# The translators' sources, pygame's own font, what only a C compiler reads, and chardet's notes.
_UNUSED_FILES = ("*.po", "freesansbold.ttf", "*.lib", "training_metadata.yaml")
# These, with two that X11 needs, must be the host's own, or its drivers may fail to load.
_HOST_LIBRARY = re.compile(r"lib(stdc\+\+|gcc_s|X\w+|xcb[\w-]*|bsd|md|E?GL\w*|asound)\.so[.\d]*")


def data() -> list[tuple[str, str]]:
    """The data files to bundle, each with its folder in the build. Unused weights are left out."""
    fonts = [(str(face.value), "/".join(face.value.parts[-3:-1])) for face in Typeface]
    scripts = [(str(script.file), str(Path(*script.value).parent)) for script in Script]
    thai_words = str(files_of("budoux") / "models/th.json"), "budoux/models"
    budoux_start = str(files_of("budoux") / "skip_nodes.json"), "budoux"
    return [(str(ROOT / "assets"), "game/_assets"), *fonts, *scripts, thai_words, budoux_start]


def font_packages() -> list[str]:
    """The font packages, which the game imports by name, so PyInstaller cannot find them."""
    return [script.value[0] for script in Script]


def speech() -> tuple[list[tuple[str, str]], list[str]]:
    """The binaries and modules that the speech extra loads by hand."""
    package = find_spec("prism")
    if not (package and package.origin):
        sys.exit('every build must be able to speak: install ".[dev]"')
    native = Path(package.origin).with_name("_native")
    return [(str(file), "prism/_native") for file in native.iterdir()], ["_cffi_backend"]


def in_use(files: list[Entry]) -> list[Entry]:
    return [entry for entry in files if not any(map(Path(entry[0]).match, _UNUSED_FILES))]


def for_linux(files: list[Entry], work: Path) -> Iterator[Entry]:
    for name, source, kind in files:
        # A wheel finds its own libraries. Links to them double in a copy that follows links.
        needless_link = kind == "SYMLINK" and Path(source).parent.suffix == ".libs"
        if needless_link or _HOST_LIBRARY.fullmatch(name):
            continue
        if Path(name).match("pillow.libs/libXau-*"):
            # Pillow's copy is 20 kB of library and 2 MB of padding. It serves only screenshots.
            source = resolve_library_path("libXau.so.6") or source  # type: ignore[no-untyped-call]
        is_code = kind in ("BINARY", "EXTENSION")
        yield name, _stripped(source, work / name) if is_code else source, kind


def _stripped(binary: str, copy: Path) -> str:
    """The path of a copy of the binary without the symbols that only a debugger reads."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, binary], check=True)
    # A wheel's libraries were patched after linking, and strip can leave those unfit to load.
    loads = subprocess.run(["ldd", copy], capture_output=True).returncode == 0
    return str(copy) if loads else binary
