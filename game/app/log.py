"""The log in the data folder. It never grows past two small files."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

_MOST_BYTES = 256_000


class _Log(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # a full disk must not turn a report into a second error
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)


def start_log(data: Path) -> Path:
    path = data.absolute() / "concentration.log"
    log = _Log(
        path, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", errors="replace", delay=True
    )
    logging.raiseExceptions = False
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        handlers=[log],
        level=logging.INFO,
        force=True,
    )
    return path
