"""`concentration clear-pin`: takes away the PIN that was set in Settings."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.cli.output import show
from game.cli.stored import read_data
from game.errors import FailedError
from game.modes import MODES
from game.storage.storage import Storage


def run(data_dir: Path) -> int:
    with closing(read_data(data_dir)) as db:
        is_set = db.execute("""SELECT 1 FROM settings WHERE name = 'pin' AND value != '""'""")
        if not is_set.fetchone():
            show(f"No PIN is set in {data_dir}.")
            return 0
    with closing(Storage(data_dir, MODES)) as storage:
        storage.save_settings(replace(storage.settings, pin=""))
        storage.flush()
        if storage.has_unsaved:
            raise FailedError(f"the PIN is still set, because {data_dir} cannot be written")
    show("The PIN is cleared. If the game is running, start it again.")
    return 0
