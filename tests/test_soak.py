import sys

import pytest

from tests.soak import soak


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="it reads the memory from /proc")
def test_the_visitors_of_a_short_soak_finish_every_game(tmp_path):
    """Too short to judge growth by."""
    finished, _growth = soak(tmp_path, 20)
    assert finished == 20
