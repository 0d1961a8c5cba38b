"""`concentration backup` and `concentration restore`, on real files."""

import os
import random
import shutil
import stat
import subprocess
import sys
from contextlib import closing
from itertools import count
from types import SimpleNamespace
from zipfile import ZipFile, ZipInfo

import pytest

from game import cli
from game.backup.archive import MANIFEST
from game.backup.swapping import finish_killed_restore
from game.decks.catalogue import Catalogue
from game.modes import MODES
from game.storage import datafile
from game.storage.storage import Storage
from tests.backup.folders import (
    SAMPLE,
    files_in,
    full_folder,
    run,
    small_folder,
    state,
    tampered,
)
from tests.storage.making import another_copy, stored

FUZZ_RUNS = int(os.environ.get("CONCENTRATION_FUZZ_RUNS", "150"))
# Restores, and dies just before the given rename.
KILLED = """
import os, sys
from itertools import count
from game import cli
renames = count()
sys.addaudithook(lambda name, _: name == "os.rename" and next(renames) == int(sys.argv[1])
                 and os._exit(9))
sys.exit(cli.main(sys.argv[2:]))
"""


@pytest.fixture
def data(tmp_path):
    return small_folder(tmp_path / "data")


def from_sample(name):
    with ZipFile(SAMPLE) as sample:
        return sample.read(name)


def test_everything_comes_back_and_what_was_there_is_set_aside(tmp_path, data, capsys):
    source, before = full_folder(tmp_path / "source"), state(data)
    assert run("backup", tmp_path / "all.zip", source) == 0
    assert run("restore", tmp_path / "all.zip", data) == 0
    assert state(data) == state(source)
    (aside,) = data.glob("before-restore-*")
    assert state(aside) == before
    assert str(aside) in capsys.readouterr().out
    sheet = "decks/French.csv"
    assert (data / sheet).stat().st_mtime_ns == (source / sheet).stat().st_mtime_ns


def test_a_decks_folder_is_kept_whole_whatever_its_files_are_called(tmp_path, data):
    for name in "albums/old/edits.jsonl", "albums/old/deeper/marker", "albums/notes.json":
        (data / name).parent.mkdir(exist_ok=True)
        (data / name).write_text("" if "marker" in name else name)
    run("backup", tmp_path / "all.zip", data)
    run("restore", tmp_path / "all.zip", tmp_path / "new")
    assert state(tmp_path / "new") == state(data)


def test_deleting_everything_reaches_what_a_restore_set_aside(data):
    def names_annika():
        return any(b"Annika" in content for content in files_in(data).values())

    run("restore", SAMPLE, data)
    assert names_annika()
    with closing(Storage(data, MODES)) as storage:
        storage.history.forget_all()
    assert not names_annika()


def test_the_sample_of_format_1_is_restored_whole(tmp_path):
    assert run("restore", SAMPLE, tmp_path) == 0
    assert [seat.name for seat in stored(tmp_path)[0].setup.seats] == ["Zoë", "Omar"]
    assert [*Catalogue(tmp_path).own_names().values()] == ["Pets"]
    with closing(Storage(tmp_path, MODES)) as storage:
        assert storage.settings.volume == 30
    assert not list(tmp_path.glob("before-restore-*"))


def test_logs_locks_drafts_links_and_copies_set_aside_are_left_out(tmp_path, data):
    for name in "albums/draft-1/a", "albums/lock", "concentration.log", "before-restore-1/a":
        (data / name).parent.mkdir(exist_ok=True)
        (data / name).write_text("no")
    if sys.platform != "win32":
        (data / "decks/loop").symlink_to(data)
    run("backup", tmp_path / "all.zip", data)
    with ZipFile(tmp_path / "all.zip") as archive:
        names = set(archive.namelist()) - {MANIFEST, datafile.NAME}
    assert names == {"albums/old/file", "decks/old/file", "exhibit/old/file"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_any_file_name_comes_back(tmp_path, data):
    for name in os.fsdecode(b"caf\xe9.csv"), "Trip: 1\\2.csv", "写真.csv":
        (data / "decks" / name).write_text("dog,chien")
    run("backup", tmp_path / "all.zip", data)
    run("restore", tmp_path / "all.zip", tmp_path / "new")
    assert state(tmp_path / "new") == state(data)


def test_only_an_earlier_backup_is_overwritten(tmp_path, data):
    (essay := tmp_path / "essay.zip").write_text("mine")
    shutil.copy(SAMPLE, earlier := tmp_path / "earlier.zip")
    before = files_in(tmp_path)
    for target in essay, data, data / datafile.NAME, data / "decks/all.zip", tmp_path / "no/a.zip":
        assert run("backup", target, data) == 2
    assert run("backup", earlier, tmp_path / "mistyped") == 2
    assert files_in(tmp_path) == before
    assert run("backup", earlier, data) == 0
    assert earlier.read_bytes() != SAMPLE.read_bytes()


def test_a_backup_that_fails_leaves_the_earlier_one(tmp_path, data, monkeypatch, capsys):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    shutil.copy(SAMPLE, tmp_path / "all.zip")
    before = files_in(tmp_path)
    monkeypatch.setattr("os.fsync", full)
    assert run("backup", tmp_path / "all.zip", data) == 2
    assert "disk is full" in capsys.readouterr().err
    assert files_in(tmp_path) == before


def link(name):
    member = ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def with_version(content, version):
    return content[:63] + bytes([version]) + content[64:]


REFUSED = {
    "text": (lambda file: file.write_text("hello"), "not a backup"),
    "another archive": (lambda file: tampered(file, {MANIFEST: None}), "not a backup"),
    "missing": (lambda file: None, "cannot be opened"),
    "cut": (lambda file: file.write_bytes(SAMPLE.read_bytes()[:-200]), "damaged"),
    "no data file": (lambda file: tampered(file, {datafile.NAME: None}), "damaged"),
    "an empty data file": (lambda file: tampered(file, {datafile.NAME: b""}), "damaged"),
    "a bad data file": (lambda file: tampered(file, {datafile.NAME: b"junk" * 99}), "damaged"),
    "another file": (lambda file: tampered(file, {"concentration.log": b"a"}), "damaged"),
    "a newer format": (lambda file: tampered(file, format=2, games="many"), "newer"),
    "newer data": (
        lambda file: tampered(file, {datafile.NAME: with_version(from_sample(datafile.NAME), 99)}),
        "newer",
    ),
    "a newer deck": (
        lambda file: tampered(file, {f"albums/photos{'0' * 16}/album.json": '{"format":99}'}),
        "newer",
    ),
    "swollen": (lambda file: tampered(file, {"decks/a": bytes(30_000_000)}), "too large"),
    "a way up": (lambda file: tampered(file, {"decks/../../out": b"a"}), "leads out"),
    "a Windows way up": (lambda file: tampered(file, {"decks/..\\..\\out": b"a"}), "leads out"),
    "absolute": (lambda file: tampered(file, {str(file.with_name("out")): b"a"}), "leads out"),
    "a link": (lambda file: tampered(file, {link("decks/up"): b".."}), "leads out"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_changes(
    tmp_path, data, capsys, make, cause
):
    make(tmp_path / "file.zip")
    before = files_in(tmp_path)
    assert run("restore", tmp_path / "file.zip", data) == 2
    assert cause in capsys.readouterr().err.partition("file.zip")[2]
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(("name", "code"), [("NUL", 2), ("a.csv:stream", 2), ("a.csv", 0)])
def test_on_windows_a_device_or_a_stream_is_refused(tmp_path, data, monkeypatch, name, code):
    windows = SimpleNamespace(platform="win32", version_info=sys.version_info)
    monkeypatch.setattr("game.backup.archive.sys", windows)
    assert run("restore", tampered(tmp_path / "file.zip", {f"decks/{name}": b"a"}), data) == code


def test_a_backup_too_large_for_the_disk_is_refused(data, capsys, monkeypatch):
    usage = shutil.disk_usage(data)._replace(free=50_000)
    monkeypatch.setattr("shutil.disk_usage", lambda path: usage)
    assert run("restore", SAMPLE, data) == 2
    assert "MB free" in capsys.readouterr().err


def test_nothing_is_restored_under_a_running_game(data, capsys):
    before = files_in(data)
    with another_copy(data):
        assert run("restore", SAMPLE, data) == 2
    assert "Another copy" in capsys.readouterr().err
    assert files_in(data) == before
    assert run("restore", SAMPLE, data) == 0


def test_a_folder_that_cannot_be_moved_undoes_the_swap(data, monkeypatch):
    def rename(source, target, real=os.rename):
        if source == data / "exhibit":
            raise PermissionError(13, "In use")
        real(source, target)

    before = files_in(data)
    monkeypatch.setattr("os.rename", rename)
    assert run("restore", SAMPLE, data) == 2
    assert files_in(data) == before


def test_a_kill_at_any_step_leaves_the_old_data_or_the_new(tmp_path, data, capsys):
    run("restore", SAMPLE, tmp_path / "new")
    old, new, outcomes = state(data), state(tmp_path / "new"), set()
    for step in count():
        folder = shutil.copytree(data, tmp_path / str(step))
        words = [sys.executable, "-c", KILLED, step, "restore", SAMPLE, "--data-dir", folder]
        if subprocess.run([*map(str, words)], capture_output=True).returncode != 9:
            break
        capsys.readouterr()
        cli.main(["export", "--data-dir", str(folder)])
        exported_new = "Omar" in capsys.readouterr().out
        finish_killed_restore(folder)
        assert state(folder) == (new if exported_new else old)
        if exported_new:
            assert state(*folder.glob("before-restore-*")) == old
        assert not (folder / "restore-unpacking").exists()
        outcomes.add(exported_new)
    assert outcomes == {False, True}


def mangled(content, chance):
    content = bytearray(content)
    for _change in range(chance.choice((1, 1, 2, 8))):
        at, length = chance.randrange(len(content)), chance.choice((1, 1, 1, 4, 50))
        content[at : at + length] = chance.randbytes(chance.choice((length, length, length, 0)))
    return bytes(content)


def test_a_mangled_file_is_refused_or_restores_exactly_what_was_backed_up(tmp_path, data):
    run("restore", SAMPLE, tmp_path / "whole")
    whole, chance, file = state(tmp_path / "whole"), random.Random(1), tmp_path / "file.zip"
    before = files_in(data)
    for _run in range(FUZZ_RUNS):
        file.write_bytes(mangled(SAMPLE.read_bytes(), chance))
        if (code := run("restore", file, data)) == 0:
            assert state(data) == whole
            shutil.rmtree(*data.glob("before-restore-*"))
            before = files_in(data)
        assert code in (0, 2)
        assert files_in(data) == before


@pytest.mark.parametrize("member", [MANIFEST, datafile.NAME])
def test_mangled_content_in_a_sound_archive_is_refused_or_opens(tmp_path, data, member):
    chance = random.Random(2)
    for _run in range(FUZZ_RUNS // 3):
        file = tampered(tmp_path / "file.zip", {member: mangled(from_sample(member), chance)})
        before = files_in(data)
        if run("restore", file, data) == 0:
            shutil.rmtree(*data.glob("before-restore-*"))
            assert state(data)[0]
        else:
            assert files_in(data) == before
