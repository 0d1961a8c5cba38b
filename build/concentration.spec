"""PyInstaller's recipe for Linux, Windows and macOS. Run it through build/freeze.py."""

import sys
from pathlib import Path

# This checkout's game comes before any that is installed.
sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import branding
import contents
import licences
from project import BUILD, NAME, ROOT, TITLE, VERSION

one_file = "--one-file" in sys.argv
work = Path(workpath)

speech_binaries, speech_modules = contents.speech()
found = Analysis(
    [str(ROOT / "game/__main__.py")],
    pathex=[str(ROOT)],
    datas=contents.data(),
    binaries=speech_binaries,
    hiddenimports=[*speech_modules, *contents.font_packages()],
    excludes=contents.UNUSED_MODULES,
    optimize=2,  # no docstrings
    runtime_hooks=[str(BUILD / "before_the_game.py")],
)
files = contents.in_use([*found.binaries, *found.datas])
# Before stripping, which puts copies in the place of the packages' own files.
sources = [source for _, source, _ in (*found.scripts, *found.pure, *files)]
if sys.platform == "linux":
    files = list(contents.for_linux(files, work / "stripped"))

notice = work / licences.NAME
libraries = [name for name, _, kind in files if kind == "BINARY"]
notice.write_text(licences.licences(sources, libraries), "utf-8")
if one_file or sys.platform == "darwin":  # these travel without what lies beside them
    files.append((notice.name, str(notice), "DATA"))

code = PYZ(found.pure)
options = {"upx": False}
if sys.platform == "win32":
    options |= {"icon": branding.icon(work / "icon.ico"), "version": branding.windows_version()}


def program(name, console, *packed):
    parts = (code, found.scripts, *packed)
    return EXE(*parts, exclude_binaries=not one_file, name=name, console=console, **options)


if one_file:
    program(NAME, False, files)
else:
    programs = [program(NAME, False)]
    if sys.platform == "win32":
        # A Windows program either always opens a console or never has one.
        programs.append(program(f"{NAME}-console", True))
    folder = COLLECT(*programs, files, name=NAME)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=f"{TITLE}.app",
            icon=branding.icon(work / "icon.icns"),
            version=VERSION,
            info_plist=branding.MAC_INFO,
        )
