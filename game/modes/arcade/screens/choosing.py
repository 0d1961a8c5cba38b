"""The pages on which a player chooses a host or a charm, and sees what they hold."""

from collections.abc import Callable
from functools import partial

from game.decks.built_in import childrens_deck_id
from game.engine.canvas import Canvas
from game.engine.intents import Intent, Key
from game.engine.tweens import LINEAR, SPRING
from game.language import _
from game.modes.arcade import keeping, words
from game.modes.arcade.keeping import Found
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.progress import DECLINED_COMBO, Ask, Decision, RunProgress
from game.modes.arcade.rules.route import HOSTS, Difficulty
from game.modes.arcade.rules.table import Charm, Rule
from game.modes.arcade.screens import art
from game.modes.arcade.screens.place import Place, PlacePage, lay_postcard
from game.modes.arcade.screens.showing import CharmShow
from game.modes.arcade.screens.victory import Victory
from game.players.achievements import Prize, Reward
from game.players.characters import Expression, character
from game.screens.context import Context
from game.screens.rewards import reward_picture
from game.table.effects import GOLD, rays
from game.table.results.page import EndPage
from game.ui.buttons import Button, IconButton, Kind, MainButton, Tile
from game.ui.containers import (
    Adaptive,
    Aligned,
    Column,
    Container,
    Padded,
    Panel,
    Row,
    Split,
    Tiles,
)
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BODY,
    BUTTON,
    COUNT,
    GAP,
    HEADING,
    LABEL,
    LINE,
    MARGIN,
    NOTE,
    PAD,
    READING,
    SMALL,
    TAG,
    TIGHT,
    TITLE,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, END, QUIET, START, Drawing, Space, Text, Widget
from game.ui.words import write_number

_LARGE_CHARM, _HOST_PICTURE = 132, 150
_ARRIVAL_MS = 600


class DecisionPage(PlacePage, EndPage):
    """Asks for a run's decisions, one after another, and closes when there is none left."""

    def __init__(
        self, context: Context, director: RunDirector, place: Place, pause: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.place, self._director, self._pause = place, director, pause
        player = director.record.player
        self._known = keeping.found(context, player, Found.CHARM)
        self._beaten = keeping.found(context, player, Found.HOST)
        self._collects = context.stores.history is not None
        self._victory: Victory | None = None
        self._shows: dict[str, CharmShow] = {}
        self._ask()

    def _ask(self) -> None:
        self._progress = progress = self._director.progress
        assert progress.decision
        self.decision: Decision = progress.decision
        self.controls.focus = ("option", 0)
        calm = self.context.settings.reduced_motion
        self.arrived = float(calm)
        self.tweens.to(self, _ARRIVAL_MS, ease=LINEAR, arrived=1)
        self._start_shows()
        is_won = self.decision.ask is Ask.GO_ON
        self._victory = Victory(self, progress.score) if is_won else None
        if self._victory:
            self._victory.play("runwon")

    def _start_shows(self) -> None:
        """In Gentle, each charm on offer is shown at work."""
        for show in self._shows.values():
            show.close()
        is_gentle = self._progress.terms.difficulty is Difficulty.GENTLE
        names = self.decision.options if is_gentle and self.decision.ask is not Ask.HOST else ()
        style = self.place.card_style(childrens_deck_id())
        calm = self.context.settings.reduced_motion
        self._shows = {name: CharmShow(name, self.tweens, style, calm) for name in names}

    def content(self) -> Widget:
        decision = self.decision
        if self._victory:
            return self._after_a_win(self._victory)
        if decision.ask is Ask.REMATCH:
            return self._after_a_lost_final()
        title = self._title()
        news = self._news() if decision.ask is Ask.PRIZE else None
        self.spoken = title
        pause = IconButton("pause", _("Pause"), self.back, "pause")
        bar = Row(
            Space(**pause.sizing), art.heading(title), Aligned(pause, END, START, **pause.sizing)
        )
        if decision.ask is Ask.HOST:
            options: Widget = Split(*map(self._host, decision.options), grow=1, max_height=640)
        else:
            tile = self._shown_charm if self._shows else self._charm
            tall, flat = (partial(tile, flat=flat) for flat in (False, True))
            options = Adaptive(
                Tiles(
                    decision.options,
                    tall,
                    columns=len(decision.options),
                    gap=PAD,
                    grow=1,
                    max_height=270,
                ),
                Column(
                    *map(flat, decision.options), grow=1, max_height=600 if self._shows else 480
                ),
            )
        return Column(bar, news, options, self._foot(), max_width=820)

    def back(self) -> None:
        self._pause()

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.PAUSE else intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._victory:
            self._victory.draw_confetti(canvas)

    def _answer(self, index: int) -> None:
        decision = self.decision
        if decision.ask not in (Ask.HOST, Ask.GO_ON, Ask.REMATCH) and index < len(decision.options):
            self.context.audio.play("charmtaken")
        self._director.answer(index)
        if not self._director.progress.decision:
            self.context.go.back()
            return
        self._ask()
        self.ignore_stray_taps()
        self.refresh()
        self.show()

    def _title(self) -> str:
        match self.decision.ask:
            case Ask.HOST:
                return _("Where to next?") if self._progress.hosts else _("Whom will you visit?")
            case Ask.GIFT:
                return _("A gift! Choose another charm")
            case Ask.PRIZE:
                return _("Choose your prize")
            case Ask.DROP:
                name = CHARMS[self.decision.taking].words().name
                return _("Swap which one for {name}?").format(name=name)
        return _("Choose a charm")

    def _news(self) -> Widget | None:
        """What a first win over a host has opened."""
        host, progress = HOSTS[self._progress.hosts[-1]], self._progress
        if host.id in progress.terms.beaten or progress.beaten.count(host.id) > 1:
            return None
        text = _("Unlocked: {name}’s table and two charms").format(name=character(host.id).name)
        table = Drawing(reward_picture, Reward(Prize.TABLE, host.id), width=TOUCH, height=TOUCH)
        charms = (art.charm(name, BADGE) for name in host.charms)
        row = Row(Text(text, BODY, share=0), table, *charms)
        return Aligned(Panel(row, (PAD, TIGHT), edge=GOLD))

    def _option(self, face: Widget, option: str, spoken: str) -> Widget:
        index = self.decision.options.index(option)
        return Tile(face, spoken, partial(self._answer, index), ("option", index), pad=(PAD, GAP))

    def _host(self, name: str) -> Widget:
        host, who = HOSTS[name], character(name)
        face = Padded(Drawing(art.lay_host, name, Expression.PLEASED), PAD, max_height=190)
        prizes = None
        if self._collects and name not in self._beaten:
            unknown = (art.unknown_charm(charm, BADGE) for charm in host.charms)
            row = Row(art.picture("marks", "duel", LINE), *unknown, gap=TIGHT)
            prizes = Aligned(Padded(Panel(row, TIGHT), TIGHT), END, END)
        picture = Container(Drawing(lay_postcard, name), face, prizes, height=_HOST_PICTURE, grow=1)
        tile = Column(
            picture,
            Text(who.name, TITLE, align=CENTRE),
            Container(art.explained(host.twist), height=BIG_BUTTON + GAP),
            gap=TIGHT,
        )
        return self._option(tile, name, f"{who.name}. {words.spoken(host.twist)}")

    def _charm(self, name: str, flat: bool) -> Widget:
        charm, dropping = CHARMS[name], self.decision.ask is Ask.DROP
        is_new = self._collects and name not in self._known
        tags = " · ".join([_("Rare")] * charm.rare + [_("New")] * is_new)
        tags = "\n".join(filter(None, (words.worth_now(charm, self._progress), tags)))
        if dropping:
            earned = self._progress.earned_by(name)
            tags = _("Earned {score}").format(score=write_number(earned)) if earned else ""
        title, rule = charm.words()
        size = BUTTON if dropping and flat else _LARGE_CHARM - BADGE * dropping
        badge = Drawing(self._lay_badge, name, height=size, **({"width": size} if flat else {}))
        align = START if flat else CENTRE
        text = Column(
            Text(title, HEADING, ACCENT, align),
            Text(rule, SMALL if dropping and not flat else READING, align=align),
            Text(tags, TAG, ACCENT if dropping else QUIET, align),
            gap=0,
            align=CENTRE if flat else START,
            grow=1,
        )
        face = Row(badge, text, gap=PAD) if flat else Column(Space(height=TIGHT), badge, text)
        return self._option(face, name, f"{words.spoken(charm)}. {tags}")

    def _shown_charm(self, name: str, flat: bool) -> Widget:
        """The cards come first. The words are for whoever sits beside the child."""
        title, rule = CHARMS[name].words()
        show = Drawing(self._shows[name].lay_out, height=_LARGE_CHARM, grow=1, share=1.5)
        text = Column(Text(title, LABEL, ACCENT), Text(rule, NOTE), gap=0)
        if flat:
            face: Widget = Row(show, Column(Aligned(art.charm(name, BUTTON), START), text), gap=PAD)
        else:
            face = Column(show, Row(art.charm(name, BUTTON), text, height=BIG_BUTTON))
        return self._option(face, name, words.spoken(CHARMS[name]))

    def _lay_badge(self, sheet: Sheet, box: Box, name: str) -> None:
        """The charms pop in one after another, and a rare one shines."""
        rect, index = sheet.rect(box), self.decision.options.index(name)
        side, count = min(rect.size), len(self.decision.options)

        def draw(canvas: Canvas) -> None:
            grown = SPRING(min(1, max(0, self.arrived * (count + 1) / 2 - index / 2)))
            if CHARMS[name].rare:
                canvas.centre(rays(side * 3 // 2), rect.center, grown)
            canvas.centre(
                art.charm_badge(name, side), rect.center, grown * 3, scale=max(0.1, grown)
            )

        sheet.animation(draw)

    def _foot(self) -> Widget | None:
        """What the player has, and the way to decline."""
        progress, decision = self._progress, self.decision
        decline = None
        if decision.ask is not Ask.HOST:
            label = _("Keep them all") if decision.ask is Ask.DROP else _("No, thanks")
            reward = _("+{count} combo on the next table").format(count=DECLINED_COMBO)
            refuse = partial(self._answer, len(decision.options))
            decline = Button(label, refuse, note=reward, key="decline", share=1.3)
        if decision.ask is Ask.DROP:
            taking = Panel(_explained(CHARMS[decision.taking], progress), (PAD, TIGHT), share=2.5)
            return Row(taking, decline, wrap=True)
        if not (progress.cleared or progress.charms):
            return None
        holdings = partial(HoldingsPage, self.context, progress, self.place)
        told = (
            f"{_('Your charms')}. {words.points(progress.score)}. {words.hearts(progress.hearts)}"
        )
        held = Tile(
            _holdings(progress), told, lambda: self.context.go.open(holdings()), "charms", share=2.5
        )
        return Row(held, decline, wrap=True)

    def _after_a_lost_final(self) -> Widget:
        table = self._progress.done[-1]
        host, title = table.stage.host, words.verdict(table)
        text = _("{name} is tiring. Win a rematch, and the run is yours!")
        text = text.format(name=character(host).name)
        self.spoken = f"{title}. {text}"
        stake = _("Costs this table’s {points}").format(
            points=words.points(turns.tally(table).total)
        )
        rematch = partial(Button, kind=Kind.MAIN, icon="again", note=stake, key=("option", 0))
        again = rematch(_("Rematch"), partial(self._answer, 0))
        kept = words.points(self._progress.score)
        finish = Button(_("Finish here"), partial(self._answer, 1), note=kept, key="decline")
        face = Drawing(art.lay_host, host, Expression.WINNING, height=_HOST_PICTURE)
        told = Column(face, Text(title, TITLE, align=CENTRE), Text(text, READING, align=CENTRE))
        return Column(Panel(told), Row(again, finish, wrap=True), max_width=560)

    def _after_a_win(self, victory: Victory) -> Widget:
        progress = self._progress
        self.spoken = f"{_('You won the run!')} {words.points(progress.score)}"
        note = _("With a heart fewer at each visit")
        go_on = Button(
            _("Go on"), partial(self._answer, 0), icon="endless", note=note, key=("option", 0)
        )
        finish = MainButton(_("Finish here"), partial(self._answer, 1), "check", "decline")
        charms = Row(*(art.charm(charm.id, BUTTON) for charm in progress.charms))
        return Column(
            victory.trophy(),
            art.heading(_("You won the run!")),
            victory.score(),
            charms,
            Row(go_on, finish, wrap=True),
            max_width=640,
        )


class HoldingsPage(PlacePage):
    """Explains the charms that a player holds, and the twists of the table in play."""

    def __init__(self, context: Context, progress: RunProgress, place: Place) -> None:
        super().__init__(context)
        self.place, self._progress = place, progress
        twists = progress.table.stage.twists if progress.table else ()
        self._rules = [*progress.charms, *twists, *progress.day_rules]

    def content(self) -> Widget:
        rules = Column(*(_explained(rule, self._progress) for rule in self._rules))
        none = None if self._rules else Text(_("No charms yet"), BODY, QUIET, CENTRE)
        title = Text(_("Your charms"), TITLE, align=CENTRE)
        self.spoken = ". ".join((_("Your charms"), *map(words.spoken, self._rules)))
        done = MainButton(_("Done"), self.back, "check", "done")
        return Column(Panel(Column(title, none, rules, done), (MARGIN, PAD)), max_width=520)


def _explained(rule: Rule, progress: RunProgress) -> Widget:
    now = words.worth_now(rule, progress) if isinstance(rule, Charm) else ""
    told = art.explained(rule, TOUCH)
    return Column(told, Text(now, TAG, ACCENT, CENTRE), gap=0) if now else told


def _holdings(progress: RunProgress) -> Widget:
    hearts = Row(
        art.picture("marks", "heart", LINE), Text(str(progress.hearts), COUNT), gap=TIGHT, share=0
    )
    return Row(
        Text(write_number(progress.score), COUNT, ACCENT, lines=1, share=0),
        None if progress.terms.difficulty is Difficulty.GENTLE else hearts,
        Row(*(art.charm(charm.id, TOUCH - TIGHT) for charm in progress.charms), gap=TIGHT, share=0),
        gap=MARGIN,
    )
