"""The tabs, whose records they show, and deleting them."""

from collections.abc import Callable
from functools import partial

from game.decks.examples import examples
from game.engine.intents import Intent
from game.language import _, ngettext
from game.players.player import GUEST
from game.scenes.records.history import HistoryTab
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.text.writing import isolated
from game.ui import preview
from game.ui.buttons import Action, Kind, button, icon_button
from game.ui.choices import options, stepper
from game.ui.layout import Box
from game.ui.scales import BODY, GAP, HAIR, LABEL, NEAR, RADIUS, TITLE, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_FAN = "# # QH QS"


class RecordsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.capabilities.history
        assert context.capabilities.roster
        self._history, self._roster = context.capabilities.history, context.capabilities.roster
        self._read()

    def _read(self) -> None:
        """Begin with the latest player, on a tab that has something to show."""
        context, saved = self.context, self._roster.all()
        self._count = self._history.count()
        self._names = {n: saved[n].name if n else _("You") for n in self._history.players()}
        self._player = next(iter(self._names), GUEST)
        self._tabs = [tab for mode in context.modes.values() for tab in mode.records_tabs(context)]
        self._tabs.append(HistoryTab(context, self._history))
        self._open(next(tab for tab in self._tabs if tab.has_any(self._player)).title)
        self.controls.focus = ("tab", self._tab.title) if self._count else "play"

    def _open(self, title: str) -> None:
        self._tab = next(tab for tab in self._tabs if tab.title == title)
        self.scroller.rewind()

    def _choose(self, player: str) -> None:
        self._player = player
        self.scroller.rewind()

    @property
    def _name(self) -> str:
        return isolated(self._names[self._player]) if self._player else ""

    def build(self, sheet: Sheet) -> None:
        page = self.header(sheet, _("Records"))
        if self._count:
            corner = page._replace(y=page.y - TOUCH - 10, h=TOUCH).right(TOUCH + 8)[0]
            icon_button(sheet, corner, "bin", _("Delete records"), self._ask_whose, "delete")
            body = self._build_bar(sheet, page)
            self._told = self._tab.build(sheet, body, self._player, self.scroller)
        else:
            self._told = self._build_welcome(sheet, page)
        self.spoken += f". {self._told}"

    def _build_bar(self, sheet: Sheet, page: Box) -> Box:
        if sheet.box.wide:
            bar, rest = page.top(TOUCH + 2)
            whose, tabs = bar.left(max(236, page.w * 0.27))
        else:
            bar, rest = page.top(2 * TOUCH + 12)
            tabs, whose = bar.rows(2)
        titles = {tab.title: tab.title for tab in self._tabs}
        options(sheet, tabs.columns(len(titles), NEAR), "tab", titles, self._tab.title, self._open)
        everyone, count = isinstance(self._tab, HistoryTab), self._count
        if not everyone and len(self._names) > 1:
            stepper(sheet, whose, _("Player"), self._names, self._player, self._choose)
            return rest
        label = self._name or _("You")
        if everyone:
            label = ngettext("{count} game in all", "{count} games in all", count)
            label = label.format(count=count)
        sheet.panel(whose, sheet.theme.panel, radius=RADIUS)
        sheet.text(label, whose.inset(GAP, HAIR), LABEL, align=Align.CENTRE)
        return rest

    def _build_welcome(self, sheet: Sheet, page: Box) -> str:
        fan, title, text, play = page.within(520, 420).rows((200, 44, 56, 66), GAP)
        setup = self.context.setup
        style = self.context.card_style(setup.deck)
        preview.samples(sheet, fan, examples(style.deck, setup).hand(_FAN), style)
        heading = _("No games yet")
        promise = _("Your wins, your bests and every game you play will be kept here.")
        sheet.text(heading, title, TITLE, align=Align.CENTRE)
        sheet.text(promise, text, BODY, sheet.theme.quiet, Align.CENTRE)
        start = partial(self.context.go.play, self.context.setup)
        button(sheet, play.within(280, 54), _("Play"), start, kind=Kind.MAIN, key="play")
        return f"{heading}. {promise}"

    def handle(self, intent: Intent) -> None:
        told = self._told
        super().handle(intent)
        if self._told != told:
            self.context.voice.say(self._told)

    def _ask_whose(self) -> None:
        if not self._names:
            self._confirm_all()
            return
        answers: dict[str, Action | None] = {
            _("Cancel"): None,
            _("One player"): self._confirm_player,
            _("Everything"): self._confirm_all,
        }
        text = _("Delete the records of {name} alone, or everything?").format(name=self._name)
        if not self._name:
            text = _("Delete the records kept under “You” alone, or everything?")
        self.context.go.open(Dialog(self.context, _("Delete records"), text, answers))

    def _confirm_player(self) -> None:
        title = _("Delete the records of {name}?").format(name=self._name)
        text = _(
            "Their results, bests and games, saved ones too, are gone for good. "
            "A game shared with another player stays, without the name."
        )
        forget = partial(self._history.forget, self._player)
        self._confirm(title if self._name else _("Delete your records?"), text, forget)

    def _confirm_all(self) -> None:
        text = _("All names, results, bests and games, saved ones too, are gone for good.")
        self._confirm(_("Delete everything?"), text, self._history.forget_all)

    def _confirm(self, title: str, text: str, forget: Callable[[], None]) -> None:
        answers = {_("Cancel"): None, _("Delete"): partial(self._delete, forget)}
        self.context.go.open(Dialog(self.context, title, text, answers))

    def _delete(self, forget: Callable[[], None]) -> None:
        forget()
        self._read()
        self.refresh()
        self.show()
