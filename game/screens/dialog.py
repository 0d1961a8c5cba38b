"""A question or a message, and the answers to it."""

from collections.abc import Mapping
from functools import partial

from game.language import _
from game.players.player import Player
from game.screens.code_page import CodePage
from game.screens.context import Context
from game.screens.page import Page
from game.text.writing import isolated
from game.ui.buttons import Action, Button, Kind
from game.ui.containers import Row
from game.ui.scales import BIG_BUTTON, BODY, PAD, TITLE
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class Dialog(Page):
    """A question that any answer closes. The first answer has the focus, and Esc gives it."""

    def __init__(
        self, context: Context, title: str, text: str, answers: Mapping[str, Action | None]
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._answers = title, text, answers
        self.spoken = f"{title}\n{text}"

    def content(self) -> Widget:
        answers = [
            Button(label, partial(self._answer, label), kind=Kind.PLAIN if index else Kind.MAIN)
            for index, label in enumerate(self._answers)
        ]
        return self.card(
            Text(self._title, TITLE, align=CENTRE),
            Text(self._text, BODY, QUIET, CENTRE, height=BIG_BUTTON),
            Row(*answers, gap=PAD, wrap=True),
        )

    def back(self) -> None:
        self._answer(next(iter(self._answers)))

    def _answer(self, label: str) -> None:
        super().back()
        if action := self._answers[label]:
            action()


def tell(context: Context, title: str, text: str) -> None:
    """Show a message that needs no answer."""
    context.go.open(Dialog(context, title, text, {_("Done"): None}))


def confirm_with_code(context: Context, title: str, text: str, answer: str, act: Action) -> None:
    """Ask before something that cannot be undone, in a way that stray presses do not pass."""
    wrong = partial(tell, context, _("That was another number"), _("Nothing has changed."))

    def ask_for_code() -> None:
        context.go.open(CodePage(context, title, act, wrong))

    context.go.open(Dialog(context, title, text, {_("Cancel"): None, answer: ask_for_code}))


def confirm_deleting(context: Context, title: str, text: str, *steps: Action) -> None:
    """Ask whether to delete something, and take the steps once the person has confirmed it."""

    def delete() -> None:
        for step in steps:
            step()

    confirm_with_code(context, title, text, _("Delete"), delete)


def confirm_forgetting(context: Context, player: Player, then: Action) -> None:
    """Ask whether to delete a saved player."""
    assert context.stores.history
    title = _("Delete {name}?").format(name=isolated(player.name))
    text = _(
        "Their portrait, settings, results and games, saved ones too, are gone for good. "
        "A game shared with another player stays, without the name. "
        "They also go from any copy that the game set aside, but not from your own backups."
    )
    forget = partial(context.stores.history.forget, player.id)
    confirm_deleting(context, title, text, forget, then)
