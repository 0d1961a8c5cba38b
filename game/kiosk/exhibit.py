"""A loaded kiosk file, and the settings, default game and policy that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.decks.report import Report
from game.kiosk.catalogues import VenueCatalogue
from game.kiosk.config import KioskFile
from game.kiosk.hours import Hours
from game.kiosk.look import own_theme
from game.language import _, by_language, languages, ngettext
from game.modes import DEFAULT_MODE
from game.rules.setup import Setup
from game.screens.policy import Part, Policy
from game.settings import Settings
from game.text.cleaning import legible
from game.text.writing import isolated
from game.ui import artwork


class LoadProblem(NamedTuple):
    """A missing or partly unreadable file of an exhibit. The kiosk runs, and tells the staff."""

    path: Path
    report: Report | None = None  # of a deck's import. With none, the path is missing

    @property
    def message(self) -> tuple[str, str]:
        """A heading and a detail, in the current language."""
        if self.report is None:
            title = _("{name} is missing").format(name=isolated(legible(self.path.name)))
            return title, _("The kiosk uses its own copy. Plug the drive in, then reload.")
        name = isolated(self.report.name)
        if self.report.failure:
            title = _("{name} could not be read again").format(name=name)
            return title, self.report.cause + "\n" + _("The kiosk uses its own copy.")
        if self.report.doubts:
            return _("{name} may be misread").format(name=name), self.report.doubts[0].line()
        losses = [group for group in self.report.groups() if group.is_loss]
        count = sum(group.size for group in losses)
        title = ngettext("{name}: {count} item left out", "{name}: {count} items left out", count)
        return title.format(name=name, count=count), losses[-1].label


@dataclass(frozen=True)
class Exhibit:
    """A kiosk file whose folders and sheets have been imported as decks."""

    file: KioskFile
    imported: Mapping[Path, str]  # the deck that each folder or sheet has become
    problems: tuple[LoadProblem, ...] = ()
    catalogues: Mapping[str, VenueCatalogue] = field(default_factory=dict)  # by language

    @property
    def decks(self) -> tuple[str, ...]:
        """The ids of the decks on offer."""
        return tuple(map(self._deck, self.file.decks))

    @property
    def setup(self) -> Setup:
        """The default game."""
        return Setup(self.file.cards, self._deck(self.file.deck), self.file.seats)

    @property
    def settings(self) -> Settings:
        """The settings that every visit starts with."""
        file = self.file
        settings = Settings(
            tabletop=file.tabletop,
            theme=file.theme,
            volume=file.volume,
            music_volume=0,  # a gallery has to ask for music
            language=file.language,
        )
        return replace(settings, **file.access)

    @property
    def hours(self) -> Hours:
        return Hours(self.file.opening_hours, self.file.closed_days)

    def offering(self, decks: Sequence[str]) -> "Exhibit":
        """Return a copy that offers these decks in place of the file's."""
        deck = self.setup.deck if self.setup.deck in decks else decks[0]
        return replace(self, file=replace(self.file, decks=tuple(decks), deck=deck))

    def has(self, setup: Setup) -> bool:
        """Whether a game's deck, size and CPU levels are all on offer."""
        levels = {seat.level for seat in setup.seats if seat.level}
        return (
            setup.deck in self.decks
            and setup.cards in self.file.sizes
            and levels <= set(self.file.levels)
        )

    def policy(self) -> Policy:
        """Return what the scenes may offer and do in this kiosk."""
        logo, is_simple = self.file.logo, self.file.visit == "simple"
        own = [code for code in self.file.named_languages if code not in languages()]
        return Policy(
            DEFAULT_MODE,
            self.file.modes,
            by_language(self.file.title),
            logo if logo and not artwork.is_blank(logo) else None,
            self.decks,
            self.file.sizes,
            self.file.levels,
            theme=own_theme(self.file),
            languages=self.file.languages or (*languages(), *own),
            hidden=frozenset((*self.file.hide, *[Part.REVIEW] * is_simple)),
            simple=is_simple,
            types_names=self.file.typed_names,
            any_size=False,
            may_make_decks=False,
            owns_screen=False,
            keeps_games=False,
            formal=True,
        )

    def _deck(self, deck: str | Path) -> str:
        return self.imported[deck] if isinstance(deck, Path) else deck
