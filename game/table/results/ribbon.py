"""The moment of earning an achievement: a ribbon over the results, which needs no answer."""

import weakref
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas, faded
from game.engine.view import Facing
from game.language import _
from game.players.achievements import Achievement, Prize
from game.rules.game import Game
from game.screens.page import Page
from game.screens.rewards import medal, reward_name, reward_picture
from game.text.writing import isolated
from game.ui.scales import GAP, HAIR, HEADING, NEAR, PAD, SMALL, TAG, TIGHT
from game.ui.sheet import Sheet

_AFTER_VERDICT_MS, _FADE_MS, _STAY_MS = 2000, 300, 4200
_WIDTH, _HEIGHT = 560, 88


class News(NamedTuple):
    achievement: Achievement
    heading: str

    @property
    def text(self) -> str:
        if not (reward := self.achievement.reward):
            return self.achievement.how
        portrait = reward.kind is Prize.PORTRAIT
        where = _("Choose it on your player page.") if portrait else _("Choose it in Settings.")
        return f"{reward_name(reward)}. {where}"


class Ribbon:
    """It shows what the game has just earned, one after another, and those with a reward first."""

    def __init__(self, page: Page, game: Game, verdict_at: int, round_table: bool = False) -> None:
        self._page: Page = weakref.proxy(page)  # which holds this ribbon
        self._round_table = round_table
        self.news: News | None = None
        self._sheet: Sheet | None = None
        self._laid_over: Sheet | None = None
        self._shown = 0.0
        context = page.context
        history = context.stores.history
        earned = history.take_earned(game) if history else {}
        players, self._waiting = context.players, []
        for one in context.modes[game.mode].achievements() if earned else ():
            if one.id in earned:
                names = (
                    players[who].name if who in players else _("Guest") for who in earned[one.id]
                )
                heading = _("Achievement: {names}").format(names=", ".join(map(isolated, names)))
                self._waiting.append(News(one, heading if players else _("Achievement")))
        self._waiting.sort(key=lambda news: not news.achievement.reward)
        if self._waiting:
            page.tweens.after(verdict_at + _AFTER_VERDICT_MS, self._next)

    def _next(self) -> None:
        self.news = news = self._waiting.pop(0) if self._waiting else None
        self._laid_over = None
        if not news:
            return
        context, tweens = self._page.context, self._page.tweens
        context.audio.play("streak4")
        context.voice.announce(f"{news.heading}. {news.achievement.name}. {news.text}")
        tweens.to(self, _FADE_MS, _shown=1)
        tweens.after(_STAY_MS, partial(tweens.to, self, _FADE_MS, _shown=0))
        tweens.after(_STAY_MS + 2 * _FADE_MS, self._next)

    def draw(self, canvas: Canvas) -> None:
        page, start = self._page, len(canvas.items)
        if not self.news:
            return
        if not self._sheet or self._laid_over is not page.sheet:
            self._sheet, self._laid_over = self.lay(page.sheet, self.news), page.sheet
        self._sheet.draw(canvas, {})
        still = self._round_table or page.context.settings.reduced_motion
        down = 0 if still else -round((1 - self._shown) * _HEIGHT * page.sheet.unit)
        items = faded(canvas.items[start:], self._shown)
        canvas.items[start:] = [(sprite, x, y + down, alpha) for sprite, x, y, alpha in items]

    def lay(self, under: Sheet, news: News) -> Sheet:
        sheet = under.blank(under.box, Facing.BOTTOM)
        column = sheet.box.inset(GAP, TIGHT).within(w=_WIDTH)
        height = _HEIGHT if column.w >= _WIDTH else _HEIGHT * 1.25
        if self._round_table:
            far, near = column.within(h=2 * height + GAP).rows(2)
            _build(sheet.turned(far, Facing.TOP), news)
        else:
            near = column.top(height)[0]
        _build(sheet.turned(near, Facing.BOTTOM), news)
        return sheet


def _build(sheet: Sheet, news: News) -> None:
    theme, achievement = sheet.theme, news.achievement
    sheet.panel(sheet.box, theme.panel, theme.accent, line=HAIR)
    side = _HEIGHT - 2 * NEAR
    badge, words = sheet.box.inset(PAD, NEAR).left(side)
    medal(sheet, badge, achievement.icon)
    if achievement.reward:
        picture, words = words.right(side)
        reward_picture(sheet, picture.within(h=side), achievement.reward)
    heading, rest = words.top(side * 0.28, 0)
    name, text = rest.top(side * 0.4, 0)
    sheet.text(news.heading, heading, TAG, theme.accent)
    sheet.text(achievement.name, name, HEADING)
    sheet.text(news.text, text, SMALL, theme.quiet)
