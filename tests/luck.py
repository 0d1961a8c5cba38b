"""Makes deals, ids and the daily run the same each time, so that no test passes by chance."""

import os
import random
from contextlib import contextmanager
from datetime import date, timedelta
from unittest.mock import patch

from game.modes.arcade.rules import daily

# Another number gives every test other deals and another day.
LUCK = int(os.environ.get("CONCENTRATION_LUCK", "0"))
DAY = date(2026, 12, 31) + timedelta(LUCK)


@contextmanager
def fixed_luck(name):
    seed = f"{name} {LUCK}"
    random.seed(seed)
    with (
        patch.object(os, "urandom", random.Random(seed).randbytes),
        patch.object(daily, "today", lambda: DAY),
    ):
        yield
