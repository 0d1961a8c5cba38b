import sys

import pytest

from game.language import language_in_use
from tests.player import launched


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="these have a list of their own")
@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=de", "de"),
        ("LANG=es_MX.UTF-8 LANGUAGE=tlh:fr_CA:de", "fr"),
        ("LANG=es_MX.UTF-8 LANGUAGE=tlh", "es"),
        ("LANG=es_ES LC_MESSAGES=fr_FR LC_ALL=de_AT@euro", "de"),
        ("LANG=es_ES LC_MESSAGES=fr_FR LC_ALL= LANGUAGE=", "fr"),
        ("LANG=de_DE LC_ALL=fi_FI", "en"),
        ("LANG=de_DE LC_ALL=C LANGUAGE=de", "en"),
        ("", "en"),
    ],
)
def test_linux_follows_gettexts_order(tmp_path, monkeypatch, environment, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for setting in environment.split():
        monkeypatch.setenv(*setting.split("="))
    with launched(tmp_path, language=None):
        assert language_in_use() == language
