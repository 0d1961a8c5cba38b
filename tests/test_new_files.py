import pytest

from game.files import new_file, unused_path


def test_a_new_file_is_numbered_until_its_name_is_unused(tmp_path):
    for number in range(3):
        with new_file(unused_path(tmp_path, "Words", ".zip")) as file:
            file.write(bytes(number))
    sizes = {path.name: path.stat().st_size for path in tmp_path.iterdir()}
    assert sizes == {"Words.zip": 0, "Words (2).zip": 1, "Words (3).zip": 2}


def test_a_failure_leaves_no_new_file_and_harms_no_old_one(tmp_path):
    (old := tmp_path / "old").write_text("kept")
    with pytest.raises(FileExistsError), new_file(old):
        pass
    with pytest.raises(KeyboardInterrupt), new_file(tmp_path / "new"):
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]
