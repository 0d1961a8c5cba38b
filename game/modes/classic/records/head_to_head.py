"""How a saved player has done against each of the others."""

from functools import cache, partial

from game.language import _, ngettext
from game.modes.classic.play.record import Record
from game.players.looks import looks
from game.players.player import Player
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.records_parts import nothing_yet
from game.storage.statistics import Meetings
from game.ui.buttons import tile
from game.ui.layout import Box
from game.ui.portraits import corner_badge, portrait
from game.ui.scales import GAP, LABEL, LINE, NOTE, PAD, SCORE, TIGHT
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align


class HeadToHeadTab:
    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._context, self._players = context, context.players
        self._meetings = cache(context.stores.history.statistics(Record.mode).head_to_head)

    @property
    def title(self) -> str:
        return _("Head to head")

    def has_any(self, player: str) -> bool:
        return player in self._players and any(met.wins for met in self._meetings(player))

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        if player not in self._players or len(self._players) < 2:
            text = _("When two saved players play each other, their score is kept here.")
            return nothing_yet(sheet, box, "people", self.title, text)
        met = {one.rival: one for one in self._meetings(player) if one.rival in self._players}
        rivals = [other for other in self._players if other != player and other not in met]
        rows = [*met.values(), *(Meetings(rival, 0, 0, 0) for rival in rivals)]
        columns = 2 if sheet.box.wide and rows[1:] else 1
        height = 160 if rows[1:] else min(240, box.w / 2.2)
        part, cells = scroller.lay(sheet, box, len(rows), height, columns)
        return " ".join(
            self._row(part, cell, self._players[player], rows[n]) for n, cell in cells.items()
        )

    def _row(self, sheet: Sheet, box: Box, player: Player, met: Meetings) -> str:
        pair, wins = (player, self._players[met.rival]), (met.wins, met.rival_wins)
        seats, last = tuple(one.seat() for one in pair), self._context.setup
        games = ngettext("{count} game", "{count} games", met.games).format(count=met.games)
        told = f"{pair[0].name} {wins[0]}, {pair[1].name} {wins[1]}. {games}."
        invitation = _("Play again") if met.games else _("Play")
        play = partial(self._context.go.play, Setup(last.cards, last.deck, seats))
        tile(sheet, box, f"{told} {invitation}", play, ("rival", met.rival))
        left, middle, right = box.inset(PAD, GAP).columns((4, 5, 4), TIGHT)
        for one, look, won, side in zip(pair, looks(seats), wins, (left, right), strict=True):
            name, face = side.bottom(LINE, TIGHT)
            face = face.within(w=face.h).within(h=face.w)
            portrait(sheet, face, look)
            if won > min(wins):
                corner_badge(sheet, face, "trophy")
            sheet.text(one.name, name, LABEL, align=Align.CENTRE)
        score, count, action = middle.within(h=120).rows((5, 2.4, 4), 0)
        sheet.text(f"{wins[0]} – {wins[1]}", score, SCORE, align=Align.CENTRE)
        sheet.text(games, count, NOTE, sheet.theme.quiet, Align.CENTRE)
        sheet.text(invitation, action, LABEL, sheet.theme.accent, Align.CENTRE)
        return told
