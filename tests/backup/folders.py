"""Data folders to back up, and ways to compare them and to tamper with a backup."""

import json
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game import cli
from game.backup.archive import FOLDERS, MANIFEST
from game.storage import datafile
from tests.storage.making import ANN, WIN, game, store
from tests.storage.test_recovery import rows

SAMPLE = Path(__file__).with_name("format-1.zip")
RELEASE_2 = Path(__file__).parents[1] / "releases/2/data"


def run(command, file, data):
    return cli.main([command, str(file), "--data-dir", str(data)])


def full_folder(data):
    return shutil.copytree(RELEASE_2, data)


def small_folder(data):
    store(data, game(WIN, ANN))
    for name in FOLDERS:
        (data / name / "old").mkdir(parents=True)
        (data / name / "old/file").write_text(name)
    return data


def files_in(data):
    """Every file's content, less the locks."""
    found = (path for path in data.rglob("*") if path.is_file())
    kept = (path for path in found if path.name != "lock" and path.parent.name != "locks")
    return {path.relative_to(data).as_posix(): path.read_bytes() for path in kept}


def state(data):
    """What a backup is meant to carry: every row, and every file of the decks."""
    files = {name: one for name, one in files_in(data).items() if name.split("/")[0] in FOLDERS}
    return rows(datafile.read(data / datafile.NAME, 0)), files


def tampered(target, members=(), **changes):
    """Write the sample with other members, and other values in its manifest."""
    with ZipFile(SAMPLE) as sample:
        content = {name: sample.read(name) for name in sample.namelist()}
    manifest, members = json.loads(content[MANIFEST]), dict(members)
    names = (getattr(member, "filename", member) for member in members)
    manifest["files"] |= {name: 0 for name in names if name not in content}
    content[MANIFEST] = json.dumps(manifest | changes)
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        for member, data in (content | members).items():
            if data is not None:
                archive.writestr(member, data)
    return target
