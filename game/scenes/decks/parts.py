"""What the deck maker's pages have in common."""

from functools import partial

from game.decks.deck import Pair
from game.language import _
from game.rules.cards import PairCard
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.ui import cards
from game.ui.buttons import Action
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import NEAR
from game.ui.sheet import Sheet


def is_one_card(pair: Pair) -> bool:
    """Stricter than `Pair.alike`: "A" and "a" are two cards."""
    return (pair.card.picture, pair.card.text) == (pair.partner.picture, pair.partner.text)


def build_pair(sheet: Sheet, box: Box, pair_id: str, style: CardStyle, tilt: float = 0) -> None:
    """Its two cards, side by side and as large as they can be."""
    size = style.size(sheet.px((box.w - NEAR) / 2), sheet.px(box.h))
    apart = (size[0] / sheet.unit + NEAR) / 2
    card = PairCard(pair_id)
    twice = style.deck and is_one_card(style.deck.pair_of(card))  # and so is painted once
    for step, face in ((-1, card), (1, PairCard(pair_id, is_partner=not twice))):
        place = box._replace(x=box.x + step * apart)
        sheet.picture(place, partial(cards.laid, face, size, style, -step * tilt))


def in_sight(cell: Box, window: Box) -> bool:
    """A list also lays out a row above and below, for the focus. Those need no cards."""
    return window.y - cell.h < cell.y < window.y + window.h


def ask_to_keep(context: Context, what: str, keep: Action) -> None:
    """For Back on a page with a change on it. `keep` closes the page."""
    answers = {_("Keep it"): keep, _("Discard"): context.go.back}
    context.go.open(Dialog(context, _("Keep this change?"), what, answers))


def tell(context: Context, title: str, text: str) -> None:
    context.go.open(Dialog(context, title, text, {_("Done"): None}))
