"""The Records page: its tabs, the choice of player, and deleting records."""

from enum import Enum, auto
from functools import cache, partial

from game.engine.intents import Intent
from game.language import _
from game.players.looks import Look, player_look
from game.players.player import GUEST
from game.rules.game import Game
from game.screens.context import Context
from game.screens.dialog import Dialog, confirm_deleting, confirm_forgetting
from game.screens.page import Page
from game.screens.records.history import EVERYONE, HistoryTab
from game.screens.records.players import Whose, player_row
from game.screens.records.progress import progress
from game.screens.records_parts import Scores
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import Action, IconButton
from game.ui.containers import Column, Message, Panel, Scroll, Split
from game.ui.forms import Options
from game.ui.scales import GAP, MARGIN, SUBHEADING, TIGHT, TOUCH
from game.ui.widgets import START, Drawing, Text, Widget


class RecordsTab(Enum):
    PROGRESS = auto()
    SCORES = auto()
    HISTORY = auto()


class RecordsPage(Page):
    """One player's progress, scores or games. It opens on whoever played last."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.stores.history
        self._history = context.stores.history
        self._tab = RecordsTab.PROGRESS
        self._read(None)
        self.controls.focus = ("tab", self._tab)

    def _read(self, player: str | None) -> None:
        """Read who has records, and show this player's if they still have any."""
        saved, latest = self.context.players, self._history.players()
        self._any = bool(latest or self._history.count())
        guest = Whose(GUEST, _("Guest") if saved else _("You"), Look(0))
        self._all = [Whose(one.id, one.name, player_look(one)) for one in saved.values()]
        self._all += [guest] * (GUEST in latest or not saved)
        self._all += [Whose(EVERYONE, _("Everyone"), None)] * self._any
        by_id = {whose.id: whose for whose in self._all}
        self._whose = next(by_id[one] for one in (player, *latest, *by_id) if one in by_id)
        self._games = HistoryTab(self.context, self._history, self._confirm_game)
        self._beaten = cache(partial(self._history.beaten, self.context.policy.default_mode))
        self._modes: list[Scores] | None = None  # until their tab is opened

    def release(self) -> None:
        super().release()
        del self._games

    def _open(self, tab: RecordsTab) -> None:
        self._tab = tab
        if tab is not RecordsTab.HISTORY and self._whose.id == EVERYONE:
            self._whose = self._all[0]
        self.scroller.rewind()

    def _choose(self, whose: Whose) -> None:
        """Show someone's records. Only the history has anything to say of everyone."""
        self._whose = whose
        if whose.id == EVERYONE:
            self._tab = RecordsTab.HISTORY
        self.scroller.rewind()

    def content(self) -> Widget:
        player = self._whose.id
        if self._tab is RecordsTab.PROGRESS:
            body, self._told = progress(
                self.context, player, self._beaten(player), self._history.achievements.of(player)
            )
        else:
            body, self._told = (
                self._scores() if self._tab is RecordsTab.SCORES else self._games.content(player)
            )
        names = {
            RecordsTab.PROGRESS: _("Progress"),
            RecordsTab.SCORES: _("Scores"),
            RecordsTab.HISTORY: _("History"),
        }
        tabs = Options("tab", names, self._tab, self._open, share=2)
        players = Drawing(player_row, self._all, self._whose, self._choose, height=TOUCH, share=3)
        delete = IconButton("bin", _("Delete records"), self._ask_whose, "delete")
        bar = Split(tabs, players, gap=GAP)
        page = self.titled(_("Records"), bar, body, corner=delete if self._any else None)
        self.spoken += f". {self._whose.name}. {self._told}"
        return page

    def _scores(self) -> tuple[Widget, str]:
        if self._modes is None:
            found = (mode.scores(self.context) for mode in self.context.modes.values())
            self._modes = [scores for scores in found if scores]
        sections = [one for mode in self._modes for one in mode.sections(self._whose.id)]
        if not sections:
            text = _("Your wins, your bests and every game you play will be kept here.")
            message = Message("trophy", _("No results yet"), text)
            return Panel(message), message.spoken
        parts = [Column(Text(one.title, SUBHEADING), one.content, gap=TIGHT) for one in sections]
        spoken = " ".join(f"{one.title}. {one.spoken}" for one in sections)
        return Scroll(Column(*parts, gap=MARGIN, align=START)), spoken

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
        text = _(
            "All names, results, bests and games, saved ones too, are gone for good. "
            "The game’s own copies and its log go too. "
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
        self._read(self._whose.id)
        self.refresh()
        self.show()
