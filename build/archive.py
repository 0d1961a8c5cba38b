"""Pack what build/freeze.py made as this system's download: `python build/archive.py`."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import licences
from project import BUILD, DIST, FOLDER, ICON, NAME, ONE_FILE, TITLE, VERSION

# Each system has its own word for the same processor.
_ARCHITECTURES = {"amd64": "x86_64", "aarch64": "arm64"}


def archive() -> Path:
    system = platform.system().lower().replace("darwin", "macos")
    machine = platform.machine().lower()
    stem = DIST / f"{NAME}-{VERSION}-{system}-{_ARCHITECTURES.get(machine, machine)}"
    if (one_file := ONE_FILE / f"{NAME}.exe").exists():
        shutil.copy(one_file, f"{stem}.exe")
        shutil.copy(ONE_FILE / licences.NAME, f"{stem}-licences.txt")
    if system == "macos":
        return _of_bundle(Path(f"{stem}.zip"))
    with TemporaryDirectory() as work:
        folder = shutil.copytree(FOLDER, Path(work, NAME), symlinks=True)
        if system == "linux":
            shutil.copytree(BUILD / "kiosk", folder / "kiosk")
            shutil.copy(BUILD / f"linux/{NAME}.desktop", folder)
            shutil.copy(ICON, folder / f"{NAME}.svg")
        else:
            shutil.copy(BUILD / "kiosk/kiosk.toml", folder)
            shutil.copytree(BUILD / "kiosk/exhibit", folder / "exhibit")
        kind = "xztar" if system == "linux" else "zip"
        return Path(shutil.make_archive(str(stem), kind, work, NAME, owner="root", group="root"))


def _of_bundle(file: Path) -> Path:
    # Python's zip files lose the links that a bundle's signature covers.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / f"{TITLE}.app", file], check=True)
    return file


if __name__ == "__main__":
    if not FOLDER.is_dir():
        sys.exit("nothing to pack: run build/freeze.py first")
    print(archive())
