"""The Records page: its tabs, the choice of player, and deleting records."""

from functools import partial
from math import ceil

from game.decks.examples import examples
from game.engine.intents import Intent
from game.language import _
from game.players.looks import Look, player_look
from game.players.player import GUEST
from game.rules.game import Game
from game.screens.context import Context
from game.screens.dialog import Dialog, confirm_deleting, confirm_forgetting
from game.screens.header import header_above
from game.screens.page import Page
from game.screens.records.achievements import AchievementsTab
from game.screens.records.history import EVERYONE, HistoryTab
from game.screens.records.players import Whose, player_row
from game.text.writing import isolated
from game.ui import preview, words
from game.ui.buttons import Action, Kind, button, icon_button
from game.ui.choices import options
from game.ui.layout import Box
from game.ui.scales import BODY, GAP, MARGIN, NEAR, TIGHT, TITLE, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_FAN = "# # QH QS"
_TITLE_WIDTH, _LEAST_TAB = 170, 108


class RecordsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.stores.history
        self._history = context.stores.history
        self._read(None, None)
        self.controls.focus = ("tab", self._tab.title) if self._any else "play"

    def _read(self, player: str | None, title: str | None) -> None:
        """Failing these, begin with the latest player, on a tab that has something to show."""
        context, saved, latest = self.context, self.context.players, self._history.players()
        self._any = bool(latest or self._history.count())
        guest = Whose(GUEST, _("Guest") if saved else _("You"), Look(0))
        self._all = [Whose(one.id, one.name, player_look(one)) for one in saved.values()]
        self._all += [guest] * (GUEST in latest or not saved)
        self._all.append(Whose(EVERYONE, _("Everyone"), None))
        by_id = {whose.id: whose for whose in self._all}
        self._whose = next(by_id[one] for one in (player, *latest, EVERYONE) if one in by_id)
        self._games = HistoryTab(context, self._history, self._confirm_game)
        self._tabs = [tab for mode in context.modes.values() for tab in mode.records_tabs(context)]
        self._tabs += AchievementsTab(context, self._history.achievements), self._games
        tabs = self._tabs if self._whose.id != EVERYONE else []
        fitting = (t for t in tabs if (t.title == title if title else t.has_any(self._whose.id)))
        self._tab = next(fitting, self._games)

    def _open(self, title: str) -> None:
        self._tab = next(tab for tab in self._tabs if tab.title == title)
        if self._tab is not self._games and self._whose.id == EVERYONE:
            self._whose = self._all[0]
        self.scroller.rewind()

    def _choose(self, whose: Whose) -> None:
        """Only the history has anything to say of everyone."""
        self._whose = whose
        if whose.id == EVERYONE:
            self._tab = self._games
        self.scroller.rewind()

    def build(self, sheet: Sheet) -> None:
        beside = self._any and sheet.box.wide
        page = self.header(sheet, "" if beside else _("Records"))
        if not self._any:
            self._told = self._build_welcome(sheet, page)
            self.spoken += f". {self._told}"
            return
        corner, bar = header_above(page).right(TOUCH + GAP)
        if beside:
            title, players = bar.left(TOUCH + MARGIN)[1].left(_TITLE_WIDTH)
            sheet.text(_("Records"), title, TITLE)
        else:
            players, page = page.top(TOUCH)
        player_row(sheet, players, self._all, self._whose, self._choose)
        icon_button(sheet, corner, "bin", _("Delete records"), self._ask_whose, "delete")
        body = self._build_tabs(sheet, page)
        self._told = self._tab.build(sheet, body, self._whose.id, self.scroller)
        self.spoken = f"{_('Records')}. {self._whose.name}. {self._told}"

    def _build_tabs(self, sheet: Sheet, page: Box) -> Box:
        titles = {tab.title: tab.title for tab in self._tabs}
        rows = ceil(len(titles) / (page.w // _LEAST_TAB))
        bar, rest = page.top(rows * (TOUCH + NEAR) - TIGHT)
        counts = [len(range(row, len(titles), rows)) for row in range(rows)]
        strips = zip(bar.rows(rows, TIGHT), counts, strict=True)
        boxes = [box for strip, count in strips for box in strip.columns(count, TIGHT)]
        options(sheet, boxes, "tab", titles, self._tab.title, self._open)
        return rest

    def _build_welcome(self, sheet: Sheet, page: Box) -> str:
        fan, title, text, play = page.within(520, 420).rows((200, 44, 56, 66), GAP)
        setup = self.context.display_setup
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
        if self._whose.id == EVERYONE:
            self._confirm_all()
            return
        answers: dict[str, Action | None] = {
            _("Cancel"): None,
            _("One player"): self._confirm_player,
            _("Everything"): self._confirm_all,
        }
        text = _("Delete only the records of {name}, or everything?")
        if self._whose.id == GUEST:
            text = _("Delete only the records kept under “{name}”, or everything?")
        text = text.format(name=isolated(self._whose.name))
        self.context.go.open(Dialog(self.context, _("Delete records"), text, answers))

    def _confirm_player(self) -> None:
        if saved := self.context.players.get(self._whose.id):
            confirm_forgetting(self.context, saved, self._deleted)
            return
        text = _(
            "Their results, bests and games, saved ones too, are gone for good. "
            "A game shared with another player stays, without the name."
        )
        forget = partial(self._history.forget, GUEST)
        confirm_deleting(self.context, _("Delete your records?"), text, forget, self._deleted)

    def _confirm_all(self) -> None:
        text = _("All names, results, bests and games, saved ones too, are gone for good.")
        text += " " + _(
            "So are the copies of them that the game set aside, and its log. "
            "Your decks, your settings and your own backups stay."
        )
        forget = self._history.forget_all
        confirm_deleting(self.context, _("Delete everything?"), text, forget, self._deleted)

    def _confirm_game(self, game: Game) -> None:
        who = words.names(game.setup, range(len(game.setup.seats)))
        text = _("{players}. It is gone for good from the records of all who played it.")
        delete = partial(self._history.delete, game)
        title = _("Delete this game?")
        confirm_deleting(self.context, title, text.format(players=who), delete, self._deleted)

    def _deleted(self) -> None:
        self._read(self._whose.id, self._tab.title)
        self.refresh()
        self.show()
