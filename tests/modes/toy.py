"""The least that a mode can be: turn the cards over, one after another."""

from dataclasses import dataclass, replace

from game.modes.base import Mode, Summary
from game.rules.game import Game
from game.screens.page import Page
from game.storage.lines import BadRecordError, Facts, from_json, to_json
from game.ui.buttons import Button

CARDS = 3


@dataclass(frozen=True, kw_only=True)
class ToyGame(Game):
    mode = "toy"

    @property
    def finished(self):
        return len(self.flips) == CARDS


class Buttons(Page):
    def __init__(self, context, title, actions):
        super().__init__(context)
        self._title, self._actions = title, actions

    def content(self):
        return self.titled(self._title, *(Button(*action) for action in self._actions.items()))


class Toy(Mode[ToyGame]):
    name, title, icon, note = ToyGame.mode, "Toy", "star", "For tests"

    def to_line(self, game):
        return to_json({"mode": game.mode, **vars(game)})

    def from_line(self, text):
        if game := from_json(text, ToyGame):
            return game
        raise BadRecordError("not a toy game")

    def facts(self, game):
        return Facts(len(game.flips), {}, may_set_best=False)

    def set_up(self, context):
        start = {"Start": lambda: context.go.play(context.setup, 7, ToyGame.mode)}
        return Buttons(context, "Toy set-up", start)

    def deal(self, context, setup, number):
        return ToyGame(setup=setup, number=number)

    def table(self, context, game):
        def turn():
            later = replace(game, flips=(*game.flips, len(game.flips)))
            context.stores.games.save(later)
            context.go.menu() if later.finished else context.go.resume(later)

        return Buttons(context, f"Toy card {len(game.flips) + 1}", {"Turn": turn})

    def summary(self, game):
        return Summary("Toy game", f"{len(game.flips)} turned")
