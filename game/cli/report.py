"""`concentration report`: how much the kiosk was played, as CSV."""

import sys
from contextlib import closing
from pathlib import Path

from game.cli.output import printing
from game.cli.stored import read_data
from game.kiosk.report import report
from game.storage.counts import counts_in


def run(data_dir: Path) -> int:
    with closing(read_data(data_dir)) as db, printing("the report"):
        # As bytes, so that it is UTF-8 with CSV's own line ends on every system.
        sys.stdout.buffer.write(report(counts_in(db)).encode())
    return 0
