"""What things are called, in the language in use."""

from collections.abc import Iterable, Sequence

from game.decks.deck import Deck, Side
from game.engine.view import Facing
from game.language import _, in_language, language_in_use, mid_sentence, ngettext, pgettext
from game.players.looks import Look, looks
from game.players.portraits import drawn_portraits
from game.rules.cards import Face, PairCard, PlayingCard, Suit
from game.rules.grid import Grid
from game.rules.setup import Level, Member, Setup
from game.rules.standings import Result
from game.text.writing import isolated

_SHORT = 26


def level_name(level: Level) -> str:
    return {
        Level.EASY: pgettext("level", "Easy"),
        Level.NORMAL: pgettext("level", "Normal"),
        Level.HARD: pgettext("level", "Hard"),
        Level.MASTER: pgettext("level", "Master"),
    }[level]


def level_note(level: Level) -> str:
    return {
        Level.EASY: _("Remembers the last turn, and soon forgets the rest."),
        Level.NORMAL: _("Remembers the last few turns, and mixes up older cards."),
        Level.HARD: _("Holds many cards in mind, and seldom slips."),
        Level.MASTER: _("Never forgets a card, and uses tactics."),
    }[level]


def result_name(result: Result) -> str:
    return {
        Result.WIN: pgettext("result", "Win"),
        Result.DRAW: pgettext("result", "Draw"),
        Result.LOSS: pgettext("result", "Loss"),
    }[result]


def is_you(setup: Setup, index: int) -> bool:
    """Whether the seat holds the only person at the table, who has given no name."""
    seat = setup.seats[index]
    return setup.people == (index,) and not (seat.name or seat.members)


def seat_name(setup: Setup, index: int) -> str:
    seat = setup.seats[index]
    if seat.name:
        return isolated(seat.name)
    if seat.members:
        first, place = seat.members[0], setup.people.index(index) + 1
        name = member_name(first) if first.name or first.portrait else place
        return _("Team {name}").format(name=name)
    if is_you(setup, index):
        return _("You")
    called = [_look_name(look) for look in looks(setup.seats)]
    # A name that someone typed is theirs, wherever they sit.
    typed = sum(other.name == called[index] for other in setup.seats)
    unnamed = [n for n, other in enumerate(setup.seats) if not (other.name or other.members)]
    number = typed + sum(called[n] == called[index] for n in unnamed if n <= index)
    return called[index] if number == 1 else f"{called[index]} {number}"


def member_name(member: Member) -> str:
    return isolated(member.name) if member.name else _portrait_name(member.portrait)


def _look_name(look: Look) -> str:
    return look.character.name if look.character else _portrait_name(look.portrait)


def _portrait_name(portrait: str) -> str:
    drawn = drawn_portraits().get(portrait)
    return in_language(drawn) if drawn else _("Guest")


def names(setup: Setup, seats: Sequence[int]) -> str:
    """The seats' names if they are short, or else the first and how many more."""
    found = [isolated(seat_name(setup, seat)) for seat in seats]
    if len(found) <= 2 or len(", ".join(found)) <= _SHORT:
        return ", ".join(found)
    text = ngettext("{name} and {count} other", "{name} and {count} others", len(found) - 1)
    return text.format(name=found[0], count=len(found) - 1)


def whose_turn(setup: Setup, index: int) -> str:
    if is_you(setup, index):
        return _("Your turn")
    return _("{name} to play").format(name=seat_name(setup, index))


def out_of_reach(setup: Setup, index: int) -> str:
    if is_you(setup, index):
        return _("Nobody can catch you now!")
    return _("Nobody can catch {name} now!").format(name=seat_name(setup, index))


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def pairs(count: int) -> str:
    return ngettext("{count} pair", "{count} pairs", count).format(count=count)


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def percent(share: float) -> str:
    """A percentage as text. `share` is out of 100."""
    return _("{share}%").format(share=round(share))


def pairs_left(count: int) -> str:
    return ngettext("{count} pair left", "{count} pairs left", count).format(count=count)


def house_rules(setup: Setup) -> list[str]:
    """The names of the house rules in force that change how the game is played."""
    house = setup.rules
    rules = {
        _("Match colour too"): house.match_colour,
        _("No extra turn"): not house.extra_turn,
        _("Play together"): house.together,
        _("Cards face up"): house.face_up,
        _("First look"): house.first_look,
        _("Found pairs stay"): house.leave_pairs,
    }
    return [rule for rule, in_force in rules.items() if in_force]


def game_summary(setup: Setup, progress: str = "") -> str:
    """A game's size, or its `progress` if given, and who plays it."""
    if setup.solo:
        company = _("Solo")
    elif len(setup.seats) == 2 and len(setup.people) == 1:
        level = next(seat.level for seat in setup.seats if seat.level)
        company = _("CPU: {level}").format(level=level_name(level))
    else:
        company = players(len(setup.seats))
    return f"{progress or cards(setup.cards)} · {company}"


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def card_name(face: Face, setup: Setup, deck: Deck | None, in_play: Iterable[Face]) -> str:
    """What a card is called in captions and speech.

    A picture with no title gets a number, which its partner shares. Cards with only a sound all
    have one name, since a title or a number would give the partner away.
    """
    if isinstance(face, PlayingCard):
        return playing_card_name(face, with_suit=setup.rules.match_colour)
    if deck and (side := deck.side(face)):
        if _is_only_sound(side):
            return pgettext("card", "Sound")
        if name := _own_words(face, deck):
            return isolated(name)
    number = sorted({other.code for other in in_play}).index(face.code) + 1
    return _("Photo {number}").format(number=number)


def card_language(face: Face, deck: Deck | None) -> str | None:
    """The language of the words on a card, if its deck names one that is not the game's."""
    if deck and isinstance(face, PairCard) and (side := deck.side(face)) and side.text:
        language = deck.languages[face.is_partner]
        return language if language and language != language_in_use() else None
    return None


def card_in_sentence(name: str, face: Face, deck: Deck | None) -> str:
    """A card's name after a sentence's first word. People's own words stay as they wrote them."""
    is_own = deck and deck.own and isinstance(face, PairCard) and _own_words(face, deck)
    return name if is_own else mid_sentence(name)


def _own_words(face: PairCard, deck: Deck) -> str:
    """The text or title that the deck names a card by, if any."""
    side = deck.side(face)
    if not side or _is_only_sound(side):
        return ""
    return in_language(side.text) or in_language(deck.pair_of(face).title)


def _is_only_sound(side: Side) -> bool:
    return bool(side.sound) and not (side.picture or side.text)


def fact(face: Face, deck: Deck | None) -> str:
    """Return what is said of a found pair as it is held up: its fact, or an own photo's title."""
    if not (deck and isinstance(face, PairCard) and deck.side(face)):
        return ""
    pair = deck.pair_of(face)
    is_own_photo = deck.own and pair.card.picture and pair.partner.picture
    return in_language(pair.fact or (pair.title if is_own_photo else {}))


def playing_card_name(card: PlayingCard, with_suit: bool) -> str:
    if not with_suit:
        return _ranks()[card.rank]
    return {
        Suit.SPADES: _("{rank} of spades"),
        Suit.HEARTS: _("{rank} of hearts"),
        Suit.DIAMONDS: _("{rank} of diamonds"),
        Suit.CLUBS: _("{rank} of clubs"),
    }[card.suit].format(rank=_ranks()[card.rank])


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


def _ranks() -> dict[str, str]:
    return {
        "A": _("Ace"), "2": _("Two"), "3": _("Three"), "4": _("Four"), "5": _("Five"),
        "6": _("Six"), "7": _("Seven"), "8": _("Eight"), "9": _("Nine"), "10": _("Ten"),
        "J": _("Jack"), "Q": _("Queen"), "K": _("King"),
    }  # fmt: skip


def write_number(value: int) -> str:
    """A whole number, with its thousands parted as the language in use does it."""
    return f"{value:,}".replace(",", pgettext("between thousands", ","))
