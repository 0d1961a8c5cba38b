"""The tabs, whose records they show, and deleting them."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.engine.intents import Intent, Key
from game.language import _, ngettext
from game.modes.classic.records.bests import bests
from game.modes.classic.records.recall import recall
from game.modes.classic.records.results import results
from game.rules.cards import Card, Suit
from game.rules.setup import PLAYING_CARDS
from game.scenes.records.history import history
from game.scenes.records.ledger import Ledger
from game.scenes.records.parts import laid
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.scenes.shared.pager import Pager
from game.ui import cards
from game.ui.buttons import Action, Kind, button, icon_button
from game.ui.chart import NAME
from game.ui.choices import options, stepper
from game.ui.layout import TOUCH, Box
from game.ui.sheet import BODY, TITLE, Sheet
from game.ui.text import Align

_FAN = (None, Card("Q", Suit.HEARTS), Card("Q", Suit.SPADES), None)


class Tab(Enum):
    RESULTS = auto()
    BESTS = auto()
    RECALL = auto()
    HISTORY = auto()


class RecordsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.capabilities.statistics
        self._records = context.capabilities.statistics
        self._read()

    def _read(self) -> None:
        """Begin with the latest player, on a tab that has something to show."""
        self._ledger = ledger = Ledger(self._records, self.context.decks)
        self._name = next(iter(ledger.players), "")
        if ledger.tally(self._name):
            self._open(Tab.RESULTS)
        else:
            self._open(Tab.BESTS if ledger.bests(self._name) else Tab.HISTORY)
        self.controls.focus = ("tab", self._tab) if ledger.count else "play"

    def _open(self, tab: Tab) -> None:
        self._tab, self._pager = tab, Pager()

    def _choose(self, name: str) -> None:
        self._name, self._pager = name, Pager()

    def build(self, sheet: Sheet) -> None:
        page = self.header(sheet, _("Records"))
        if self._ledger.count:
            corner = page._replace(y=page.y - TOUCH - 10, h=TOUCH).right(TOUCH + 8)[0]
            icon_button(sheet, corner, "bin", _("Delete records"), self._ask_whose, "delete")
            self._told = self._build_tab(sheet, self._build_bar(sheet, page))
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
        names = {
            Tab.RESULTS: _("Results"),
            Tab.BESTS: _("Solo bests"),
            Tab.RECALL: _("Recall"),
            Tab.HISTORY: _("History"),
        }
        options(sheet, tabs.columns(len(names), 6), "tab", names, self._tab, self._open)
        players, count = (
            {name: name or _("You") for name in self._ledger.players},
            self._ledger.count,
        )
        if self._tab is not Tab.HISTORY and len(players) > 1:
            stepper(sheet, whose, _("Player"), players, self._name, self._choose)
            return rest
        label = self._name or _("You")
        if self._tab is Tab.HISTORY:
            label = ngettext("{count} game in all", "{count} games in all", count)
            label = label.format(count=count)
        sheet.panel(whose, sheet.theme.panel, radius=12)
        sheet.text(label, whose.inset(10, 2), NAME, align=Align.CENTRE)
        return rest

    def _build_tab(self, sheet: Sheet, box: Box) -> str:
        match self._tab:
            case Tab.RESULTS:
                return results(sheet, box, self._ledger, self._name, self._pager)
            case Tab.BESTS:
                return bests(sheet, box, self.context, self._ledger, self._name, self._pager)
            case Tab.RECALL:
                return recall(sheet, box, self._ledger, self._name)
            case Tab.HISTORY:
                return history(sheet, box, self.context, self._ledger, self._pager)

    def _build_welcome(self, sheet: Sheet, page: Box) -> str:
        fan, title, text, play = page.within(520, 420).rows((200, 44, 56, 66), 8)
        size = cards.card_size(*sheet.size(fan.inset(0, 18)))
        style = self.context.card_style(PLAYING_CARDS)
        for index in (0, 3, 1, 2):
            side = index - 1.5
            place = fan._replace(x=fan.x + side * 72, y=fan.y + side * side * 7 - 8)
            sheet.picture(place, partial(laid, _FAN[index], size, style, -9 * side))
        heading = _("No games yet")
        promise = _("Your wins, your bests and every game you play will be kept here.")
        sheet.text(heading, title, TITLE, align=Align.CENTRE)
        sheet.text(promise, text, BODY, sheet.theme.quiet, Align.CENTRE)
        start = partial(self.context.go.play, self.context.setup)
        button(sheet, play.within(280, 54), _("Play"), start, kind=Kind.MAIN, key="play")
        return f"{heading}. {promise}"

    def handle(self, intent: Intent) -> None:
        told = self._told
        if intent in (Key.PAGE_UP, Key.PAGE_DOWN):
            self._pager.turn(1 if intent is Key.PAGE_DOWN else -1)
            self.refresh()
        else:
            super().handle(intent)
        if self._told != told:
            self.context.voice.say(self._told)

    def _ask_whose(self) -> None:
        if not self._ledger.players:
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
        forget = partial(self._records.forget, self._name)
        self._confirm(title if self._name else _("Delete your records?"), text, forget)

    def _confirm_all(self) -> None:
        text = _("All names, results, bests and games, saved ones too, are gone for good.")
        self._confirm(_("Delete everything?"), text, self._records.forget_all)

    def _confirm(self, title: str, text: str, forget: Callable[[], None]) -> None:
        answers = {_("Cancel"): None, _("Delete"): partial(self._delete, forget)}
        self.context.go.open(Dialog(self.context, title, text, answers))

    def _delete(self, forget: Callable[[], None]) -> None:
        forget()
        self._read()
        self.context.change(setup=self.context.capabilities.store.settings.setup)
        self.show()
