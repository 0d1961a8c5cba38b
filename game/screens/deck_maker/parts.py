"""What the deck maker's pages have in common."""

from functools import partial

from game.decks.deck import Deck, Pair
from game.language import _
from game.rules.cards import PairCard
from game.rules.setup import SIZES
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.ui import cards
from game.ui.buttons import Action
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import NEAR
from game.ui.sheet import Sheet


def is_one_card(pair: Pair) -> bool:
    """Whether a pair is one card twice. Unlike `Pair.alike`, it tells "A" from "a"."""
    return pair.alike and pair.card.text == pair.partner.text


def draw_pair(sheet: Sheet, box: Box, pair_id: str, style: CardStyle, tilt: float = 0) -> None:
    """Lay out a pair's two cards, side by side and as large as they can be."""
    size = style.size(sheet.px((box.w - NEAR) / 2), sheet.px(box.h))
    apart = (size[0] / sheet.unit + NEAR) / 2
    card = PairCard(pair_id)
    twice = style.deck and is_one_card(style.deck.pair_of(card))  # and so is painted once
    for step, face in ((-1, card), (1, PairCard(pair_id, is_partner=not twice))):
        place = box._replace(x=box.x + step * apart)
        sheet.picture(place, partial(cards.laid, face, size, style, -step * tilt))


def ask_to_keep(context: Context, what: str, keep: Action) -> None:
    """Ask what Back should do with a page's change. `keep` closes the page."""
    answers = {_("Keep it"): keep, _("Discard"): context.go.back}
    context.go.open(Dialog(context, _("Keep this change?"), what, answers))


def cautions(deck: Deck) -> list[str]:
    """Return what is allowed in a deck, but may be a slip in its list."""
    found = []
    alike = sum(pair.alike for pair in deck.pairs.values())
    if 0 < 2 * alike < len(deck.pairs):
        found.append(_("Pairs with the same card twice: {count}").format(count=alike))
    if deck.most_pairs < min(len(deck.pairs), max(SIZES) // 2):
        text = _("Some pairs share a card, so a game has at most {count} cards.")
        found.append(text.format(count=2 * deck.most_pairs))
    return found
