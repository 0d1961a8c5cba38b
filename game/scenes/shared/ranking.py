"""Which games may enter a kiosk's high-score board."""

from game.language import _
from game.rules.record import Record
from game.storage.kiosk import KioskData


def open_place(board: KioskData, game: Record) -> int | None:
    """The place that this game has earned, and not yet taken."""
    if why_unranked(game) or board.has_entered(game):
        return None
    return board.place(game.setup.cards, game.state.turns, game.elapsed)


def why_unranked(game: Record) -> str:
    setup = game.setup
    if not (setup.solo and setup.people):
        return _("Only a person who plays solo can earn a place.")
    if setup.assisted:
        return _("A game with hints or a head start earns no place.")
    if setup.house.match_colour:
        return _("A game that matches colours earns no place.")
    if game.repeat:
        return _("A deal that was played before earns no place.")
    return ""
