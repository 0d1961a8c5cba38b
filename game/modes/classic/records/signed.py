"""A kiosk's high scores, for its staff."""

from functools import partial

from game.scenes.shared.boards import Signed
from game.storage.kiosk import KioskData
from game.ui import words


def signed_boards(kept: KioskData) -> dict[str, list[Signed]]:
    boards: dict[str, list[Signed]] = {}
    for cards in kept.scored_sizes:
        for score in kept.scores(cards):
            result = f"{words.turns(score.turns)} · {words.clock(score.elapsed)}"
            row = Signed(score.initials, result, partial(kept.delete_score, cards, score))
            boards.setdefault(words.cards(cards), []).append(row)
    return boards
