"""The classic game's rules book. It is told which cards are in play, and never where they lie."""

from collections.abc import Sequence

from game.decks.built_in import childrens_deck_id
from game.decks.examples import examples
from game.modes.classic.book import guide, rules
from game.modes.classic.book.exercise import Exercise
from game.modes.classic.book.subject import Subject
from game.rules.cards import Face
from game.rules.setup import HouseRules, Setup
from game.screens.book.scene import BookPage
from game.screens.book.topic import Chapter
from game.screens.context import Context


def book(context: Context, setup: Setup, in_play: Sequence[Face]) -> BookPage:
    house, policy, deck = setup.rules, context.policy, context.decks.find(setup.deck)
    subject = Subject(setup, deck, examples(deck, setup, in_play))
    sizes = (context.offer.sizes(deck) if deck else []) or [setup.cards]
    exercise = Exercise(subject)

    def chapters() -> list[Chapter]:
        for_children = context.card_style(
            childrens_deck_id() if subject.playing_cards else setup.deck
        )
        found = [
            rules.aim(subject),
            rules.setting_up(subject, sizes, for_children),
            rules.turns(subject),
            rules.practice(subject, exercise),
            rules.scoring(house),
            guide.screen(house, context.settings.tabletop, policy.keeps_games),
            guide.opponents(subject, policy.levels),
            guide.tips(subject),
            guide.questions(subject),
        ]
        # Changed rules are news, and come early. The standard ones need only be confirmed.
        found.insert(5 if house == HouseRules() else 1, rules.house_rules(subject))
        return found

    return BookPage(context, setup.deck, chapters)
