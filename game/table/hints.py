"""Which card a hint points to."""

from collections.abc import Mapping

from game.rules.dealing import lot
from game.rules.state import State
from game.table.cues import PLAINEST, Hinted


def helpful_card(known: Mapping[int, str], left: frozenset[int], first: int | None) -> int | None:
    """A card that makes a pair. `known` has the key of each card that everyone has seen."""
    keys = {slot: key for slot, key in known.items() if slot in left}
    for slot in keys if first is None else [first]:
        partner = next((n for n in keys if n != slot and keys[n] == keys[slot]), None)
        if partner is not None:
            return partner
    return None


def hint(known: Mapping[int, str], state: State, seed: int, plainness: int) -> Hinted | None:
    """The cue for one step of a hint, if there is anything to show.

    When no partner is known, the last step points at an unseen card. It is as blind as the player.
    """
    slot = helpful_card(known, state.left, state.open)
    if slot is not None:
        return Hinted(slot, plainness)
    unseen = state.left - known.keys()
    if plainness < PLAINEST or not unseen:
        return None
    return Hinted(min(unseen, key=lambda slot: lot(seed, f"hint:{slot}")), plainness, any_card=True)
