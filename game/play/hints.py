"""Which card a hint points to."""

from collections.abc import Mapping

from game.rules.dealing import lot


def helpful_card(known: Mapping[int, str], left: frozenset[int], first: int | None) -> int | None:
    """A card that makes a pair. `known` has the key of each card that everyone has seen."""
    keys = {slot: key for slot, key in known.items() if slot in left}
    for slot in keys if first is None else [first]:
        partner = next((n for n in keys if n != slot and keys[n] == keys[slot]), None)
        if partner is not None:
            return partner
    return None


def any_new_card(known: Mapping[int, str], left: frozenset[int], seed: int) -> int | None:
    """For a player who does not know what to do at all. It is as blind as they are."""
    return min(left - known.keys(), key=lambda slot: lot(seed, f"hint:{slot}"), default=None)
