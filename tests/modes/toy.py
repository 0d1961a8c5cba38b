"""The least that a mode can be: turn the cards over, one after another."""

from dataclasses import dataclass, replace

from game.rules.game import Game
from game.scenes.shared.context import Summary
from game.scenes.shared.page import Page
from game.storage.lines import BadRecordError, Facts, from_json, to_json
from game.ui.buttons import button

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

    def build(self, sheet):
        boxes = self.header(sheet, self._title).rows(2)
        for (label, action), box in zip(self._actions.items(), boxes, strict=False):
            button(sheet, box, label, action)


class Toy:
    title, icon, note = "Toy", "star", "For tests"
    to_line = staticmethod(to_json)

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
            context.capabilities.store.save(later)
            context.go.menu() if later.finished else context.go.resume(later)

        return Buttons(context, f"Toy card {len(game.flips) + 1}", {"Turn": turn})

    def review(self, context, game):
        return Buttons(context, "Toy review", {})

    def book(self, context, setup, in_play):
        return Buttons(context, "Toy rules", {})

    def records_tabs(self, context):
        return []

    def achievements(self):
        return []

    def summary(self, game):
        return Summary("Toy game", f"{len(game.flips)} turned")
