"""What the access settings are called, in Settings and on a player's own page."""

from game.language import _, ngettext
from game.settings import Hold


def access_words() -> dict[str, tuple[str, str]]:
    """A label and a note for each field of `Access`."""
    return {
        "large_text": (_("Larger text"), ""),
        "large_index": (_("Large ranks"), _("Card faces that read from far away.")),
        "reduced_motion": (_("Reduced motion"), _("Cards fade instead of moving.")),
        "steady_hand": (_("Steady hand"), _("Forgives long presses, slides and repeats.")),
        "captions": (_("Captions"), _("Each card is named, with its place.")),
        "speech": (_("Speech"), _("Cards, turns and buttons are read aloud.")),
        "hold": (_("Show a miss"), ""),
    }


def hold_name(hold: Hold) -> str:
    if hold is Hold.BY_PACE:
        return _("As the pace says")
    if hold is Hold.UNTIL_TAPPED:
        return _("Until tapped")
    return ngettext("{count} second", "{count} seconds", int(hold)).format(count=int(hold))
