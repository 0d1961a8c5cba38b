import pytest

from game.decks.pictures.reduced import opened, reduced_copy
from game.decks.skipping import SkipError
from tests.decks.pictures.making import saved


@pytest.fixture
def file(tmp_path):
    def file(content, name="picture"):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return file


@pytest.fixture
def copy_of(file):
    """The copy that the game makes of a picture saved this way, or of a file's content."""

    def copy_of(it, kind="PNG", **options):
        content = it if isinstance(it, bytes) else saved(it, kind, **options)
        return opened(reduced_copy(file(content)))

    return copy_of


@pytest.fixture
def reason_of(file):
    def reason_of(content, name="picture.jpg"):
        with pytest.raises(SkipError) as refusal:
            reduced_copy(file(content, name))
        return refusal.value.reason

    return reason_of
