"""Pack what build/freeze.py made as a Debian package: `python build/deb.py`."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import licences
from glibc import oldest_glibc
from project import BUILD, DIST, FOLDER, ICON, NAME, VERSION

_APP_ID = "game.concentration.Concentration"  # for AppStream, which software centres read
_KIOSK_FILE = f"etc/{NAME}/kiosk.toml"
_FILES = {
    _KIOSK_FILE: BUILD / "kiosk/kiosk.toml",
    f"usr/lib/systemd/system/{NAME}-kiosk.service": BUILD / f"kiosk/{NAME}-kiosk.service",
    f"usr/share/applications/{NAME}.desktop": BUILD / f"linux/{NAME}.desktop",
    f"usr/share/metainfo/{_APP_ID}.metainfo.xml": BUILD / f"linux/{_APP_ID}.metainfo.xml",
    f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg": ICON,
    f"usr/share/doc/{NAME}/copyright": FOLDER / licences.NAME,
}


def deb() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    with TemporaryDirectory() as work:
        root = Path(work, "root")
        _lay_out(root)
        _describe(root, architecture)
        # Whatever the builder's umask, every user must be able to play, and none to read the PIN.
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        (root / _KIOSK_FILE).chmod(0o640)
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(package)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return package


def _lay_out(root: Path) -> None:
    shutil.copytree(FOLDER, root / "usr/lib" / NAME, symlinks=True)
    for name, source in _FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / name)
    shutil.copytree(BUILD / "kiosk/exhibit", root / "usr/share/doc" / NAME / "exhibit")
    # Not /usr/games, where systemd would not look for the kiosk's command.
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")


def _describe(root: Path, architecture: str) -> None:
    size = sum(path.lstat().st_size for path in root.rglob("*"))
    control = (BUILD / "linux/control").read_text("utf-8")
    filled = control.format(
        version=VERSION, architecture=architecture, kib=size // 1024, glibc=oldest_glibc()
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(filled, "utf-8")
    # An upgrade then keeps the operator's edits.
    (root / "DEBIAN/conffiles").write_text(f"/{_KIOSK_FILE}\n", "utf-8")


if __name__ == "__main__":
    if not FOLDER.is_dir():
        sys.exit("nothing to pack: run build/freeze.py first")
    print(deb())
