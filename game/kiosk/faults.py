"""What was wrong with an exhibit's files, though not so wrong that it could not be shown."""

from pathlib import Path
from typing import NamedTuple

from game.decks.report import Report
from game.language import _, ngettext
from game.text.cleaning import legible
from game.text.writing import isolated


class Fault(NamedTuple):
    path: Path
    report: Report | None = None  # of a deck's import. With none, the path is missing

    @property
    def words(self) -> tuple[str, str]:
        """What is wrong, and more about it."""
        if self.report is None:
            title = _("{name} is missing").format(name=isolated(legible(self.path.name)))
            return title, _("The kiosk uses its own copy. Plug the drive in, then reload.")
        name = isolated(self.report.name)
        if self.report.failure:
            title = _("{name} could not be read again").format(name=name)
            return title, f"{self.report.cause} {_('The kiosk uses its own copy.')}"
        losses = [group for group in self.report.groups() if group.is_loss]
        count = sum(group.size for group in losses)
        title = ngettext("{name}: {count} item left out", "{name}: {count} items left out", count)
        return title.format(name=name, count=count), losses[-1].label
