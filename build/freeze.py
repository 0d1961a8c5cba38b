"""Freeze the game for this system: `python build/freeze.py [--one-file]`."""

import argparse
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import licences
import PyInstaller.__main__
from project import BUILD, DIST, FOLDER, NAME, ONE_FILE


def freeze(one_file: bool) -> Path:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    built = ONE_FILE if one_file else FOLDER
    # PyInstaller's own choice of work folder is build/, which is source here.
    with TemporaryDirectory() as work:
        spec = [str(BUILD / f"{NAME}.spec"), "--noconfirm", "--log-level=WARN"]
        places = [f"--workpath={work}", f"--distpath={ONE_FILE if one_file else DIST}"]
        PyInstaller.__main__.run([*spec, *places, *(["--", "--one-file"] if one_file else [])])
        shutil.copy(Path(work, NAME, licences.NAME), built)
    return built


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--one-file", action="store_true", help="one program, slower to start")
    print(freeze(parser.parse_args().one_file))
