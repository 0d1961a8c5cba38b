"""The log in the data folder. It never grows past two small files."""

import logging
from contextlib import suppress
from pathlib import Path

from game.storage.leftovers import LOG

_MOST_BYTES = 256_000


class _Log(logging.Handler):
    """Opens the log file at the first line, which comes after the first frame."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: logging.Handler | None = None

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):  # a full disk must not turn a report into a second error
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file = self._file or RotatingFileHandler(
            self._path, "a", _MOST_BYTES, 1, encoding="utf-8", errors="replace", delay=True
        )
        self._file.formatter = self.formatter
        self._file.emit(record)

    def close(self) -> None:
        if self._file:
            self._file.close()
        super().close()


def start_log(data: Path) -> Path:
    """Send logging to the data folder, and return the log's path."""
    path = data.absolute() / LOG
    logging.raiseExceptions = False
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        handlers=[_Log(path)],
        level=logging.INFO,
        force=True,
    )
    return path
