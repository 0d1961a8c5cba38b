"""The kiosk file, in the terms that the scenes understand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.kiosk.config import KioskFile
from game.kiosk.faults import Fault
from game.kiosk.hours import Hours
from game.language import by_language, languages
from game.rules.setup import Setup
from game.scenes.shared.capabilities import Capabilities, GameStore, Part
from game.settings import Settings
from game.storage.kiosk import KioskData
from game.themes import Theme, recoloured, theme_named
from game.ui import artwork


@dataclass(frozen=True)
class Exhibit:
    file: KioskFile
    imported: Mapping[Path, str]  # the deck that each folder or sheet has become
    faults: tuple[Fault, ...] = ()

    @property
    def decks(self) -> tuple[str, ...]:
        return tuple(map(self._deck, self.file.decks))

    @property
    def setup(self) -> Setup:
        return Setup(self.file.cards, self._deck(self.file.deck), self.file.seats)

    @property
    def settings(self) -> Settings:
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
        """With these decks in place of the file's."""
        deck = self.setup.deck if self.setup.deck in decks else decks[0]
        return replace(self, file=replace(self.file, decks=tuple(decks), deck=deck))

    def has(self, setup: Setup) -> bool:
        levels = {seat.level for seat in setup.seats if seat.level}
        return (
            setup.deck in self.decks
            and setup.cards in self.file.sizes
            and levels <= set(self.file.levels)
        )

    def capabilities(self, store: GameStore, high_scores: KioskData) -> Capabilities:
        logo = self.file.logo
        return Capabilities(
            store,
            by_language(self.file.title),
            logo if logo and not artwork.is_blank(logo) else None,
            self.decks,
            self.file.sizes,
            self.file.levels,
            modes=self.file.modes,
            high_scores=None if Part.HIGH_SCORES in self.file.hide else high_scores,
            theme=own_theme(self.file),
            languages=self.file.languages or languages(),
            hidden=frozenset(self.file.hide),
            simple=self.file.visit == "simple",
            types_names=self.file.typed_names,
            may_make_decks=False,
            owns_screen=False,
            keeps_games=False,
            formal=True,
        )

    def _deck(self, deck: str | Path) -> str:
        return self.imported[deck] if isinstance(deck, Path) else deck


def own_theme(file: KioskFile) -> Theme | None:
    if not (file.colours or file.background or file.card_back):
        return None
    theme = theme_named(file.theme)
    if file.colours:
        theme = recoloured(theme, file.colours.main or theme.felt[0], file.colours.accent)
    return replace(theme, background=file.background, own_back=file.card_back)
