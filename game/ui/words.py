"""What things are called, in the language in use."""

from game.engine.view import Facing
from game.language import _, ngettext, pgettext
from game.rules.cards import Card, Suit
from game.rules.grid import Grid
from game.rules.setup import PLAYING_CARDS, Level, Setup
from game.rules.standings import Result


def level_name(level: Level | None) -> str:
    return {
        None: _("Person"),
        Level.EASY: pgettext("level", "Easy"),
        Level.NORMAL: pgettext("level", "Normal"),
        Level.HARD: pgettext("level", "Hard"),
        Level.MASTER: pgettext("level", "Master"),
    }[level]


def level_note(level: Level | None) -> str:
    return {
        None: _("Plays by mouse, touch, keyboard or gamepad."),
        Level.EASY: _("Holds only a few cards in mind, and soon forgets them."),
        Level.NORMAL: _("Remembers about as well as most people."),
        Level.HARD: _("Holds many cards in mind, and seldom slips."),
        Level.MASTER: _("Never forgets a card that it has seen, and plays tactics."),
    }[level]


def result_name(result: Result) -> str:
    return {
        Result.WIN: pgettext("result", "Win"),
        Result.DRAW: pgettext("result", "Draw"),
        Result.LOSS: pgettext("result", "Loss"),
    }[result]


def is_you(setup: Setup, index: int) -> bool:
    """The only person at the table, who has given no name."""
    return setup.people == (index,) and not setup.seats[index].name


def seat_name(setup: Setup, index: int) -> str:
    seat = setup.seats[index]
    if seat.name:
        return seat.name
    people = setup.people
    if seat.is_person:
        return (
            _("Player {number}").format(number=people.index(index) + 1) if people[1:] else _("You")
        )
    alike = [n for n in range(len(setup.seats)) if n not in people]
    return _("CPU {number}").format(number=alike.index(index) + 1) if alike[1:] else _("CPU")


def whose_turn(setup: Setup, index: int) -> str:
    if is_you(setup, index):
        return _("Your turn")
    return _("{name} to play").format(name=seat_name(setup, index))


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def pairs(count: int) -> str:
    return ngettext("{count} pair", "{count} pairs", count).format(count=count)


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def pairs_left(count: int) -> str:
    return ngettext("{count} pair left", "{count} pairs left", count).format(count=count)


def house_rules(setup: Setup) -> list[str]:
    """Those in force that change how the game is played."""
    house = setup.house
    rules = {
        _("Match colour too"): house.match_colour and setup.deck == PLAYING_CARDS,
        _("No extra turn"): not house.extra_turn,
        _("Play together"): house.together,
    }
    return [rule for rule, in_force in rules.items() if in_force]


def game_summary(setup: Setup, left: int | None = None) -> str:
    """With the pairs that are `left`, if it is under way."""
    if setup.solo:
        company = _("Solo")
    elif len(setup.seats) == 2 and len(setup.people) == 1:
        level = next(seat.level for seat in setup.seats if seat.level)
        company = _("CPU: {level}").format(level=level_name(level))
    else:
        count = len(setup.seats)
        company = ngettext("{count} player", "{count} players", count).format(count=count)
    return f"{cards(setup.cards) if left is None else pairs_left(left)} · {company}"


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def card_name(card: Card, deal: tuple[Card, ...], with_suit: bool) -> str:
    """A photo has no name, so it gets a number that its partner shares."""
    name = _names().get(card.rank)
    if name is None:
        return _("Photo {number}").format(number=sorted(set(deal)).index(card) + 1)
    if card.suit and with_suit:
        return {
            Suit.SPADES: _("{rank} of spades"),
            Suit.HEARTS: _("{rank} of hearts"),
            Suit.DIAMONDS: _("{rank} of diamonds"),
            Suit.CLUBS: _("{rank} of clubs"),
        }[card.suit].format(rank=name)
    return name


def region(grid: Grid, slot: int, facing: Facing) -> str:
    """Roughly where a slot is, as seen from one side of the table."""
    column, row = grid.cells[slot]
    across, down = int((column + 0.5) * 3 / grid.columns), int((row + 0.5) * 3 / grid.rows)
    for _turn in range(facing):
        across, down = down, 2 - across
    return (
        (_("top left"), _("top middle"), _("top right")),
        (_("middle left"), _("centre"), _("middle right")),
        (_("bottom left"), _("bottom middle"), _("bottom right")),
    )[down][across]


def row_and_column(grid: Grid, slot: int) -> str:
    column, row = grid.cells[slot]
    return _("row {row}, column {column}").format(row=row + 1, column=column + 1)


def _names() -> dict[str, str]:
    return {
        "A": _("Ace"), "2": _("Two"), "3": _("Three"), "4": _("Four"), "5": _("Five"),
        "6": _("Six"), "7": _("Seven"), "8": _("Eight"), "9": _("Nine"), "10": _("Ten"),
        "J": _("Jack"), "Q": _("Queen"), "K": _("King"),
        "bee": _("Bee"), "butterfly": _("Butterfly"), "cat": _("Cat"), "cow": _("Cow"),
        "crab": _("Crab"), "dog": _("Dog"), "duck": _("Duck"), "elephant": _("Elephant"),
        "fish": _("Fish"), "frog": _("Frog"), "giraffe": _("Giraffe"), "lion": _("Lion"),
        "owl": _("Owl"), "penguin": _("Penguin"), "pig": _("Pig"), "rabbit": _("Rabbit"),
        "turtle": _("Turtle"), "whale": _("Whale"),
    }  # fmt: skip
