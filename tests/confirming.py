"""Answering the question that comes before anything is deleted or restored."""


def shown_code(player):
    """The digits that the page still asks for: all that it shows, less the nine keys."""
    return [text for text in player.reads().split(" | ") if text.isdigit()][:-9]


def confirm(player, answer="Delete"):
    player.press(answer)
    player.press(*shown_code(player))
