"""The classic game's rules book. It is given a set-up, and never a game."""

from game.modes.classic.book import guide, rules
from game.modes.classic.book.exercise import Exercise
from game.rules.setup import PLAYING_CARDS, HouseRules, Setup
from game.scenes.book.scene import BookPage
from game.scenes.book.topic import Chapter
from game.scenes.shared.context import Context


def book(context: Context, setup: Setup) -> BookPage:
    house, capabilities = setup.rules, context.capabilities
    exercise = Exercise(house)

    def chapters() -> list[Chapter]:
        found = [
            rules.aim(setup),
            rules.setting_up(context.card_style("animals")),
            rules.turns(house),
            rules.practice(exercise),
            rules.scoring(house),
            guide.screen(house, context.settings.tabletop, capabilities.keeps_games),
            guide.opponents(house, capabilities.levels),
            guide.tips(),
            guide.questions(house),
        ]
        # Changed rules are news, and come early. The standard ones need only be confirmed.
        found.insert(5 if house == HouseRules() else 1, rules.house_rules(house))
        return found

    return BookPage(context, PLAYING_CARDS, chapters)
