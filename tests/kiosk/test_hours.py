import tomllib
from datetime import datetime

import pygame
import pytest

from game.errors import RefusedError
from game.kiosk.attract import Attract
from game.kiosk.exhibit import Exhibit
from game.kiosk.hours import Closing, Span
from game.kiosk.notices import ClosedScreen
from game.kiosk.staff.page import StaffPage
from game.themes import Artwork
from tests.kiosk.visitor import PIN, kiosk

WEEK = """opening_hours = ["Tue-Fri 9:00-12:00", "tues – FRIDAY 13.00–17.00", "Sat,Su 22:00-02:00"]
closed_days = ["01-09", 2030-01-12]
"""
NINE_TO_FIVE = (Span(tuple(range(7)), 9 * 60, 17 * 60),)


def at(text):
    """In January 2030, whose 7th is a Monday."""
    return datetime.fromisoformat(f"2030-01-{text}")


@pytest.fixture
def clock(monkeypatch):
    def set_to(now):
        monkeypatch.setattr(Closing, "now", staticmethod(lambda: now))

    set_to(at("07 16:59"))
    return set_to


@pytest.fixture
def visitor(tmp_path, clock):
    with kiosk(tmp_path, opening_hours=NINE_TO_FIVE, idle_seconds=300) as visitor:
        yield visitor


@pytest.mark.parametrize(
    ("now", "is_open"),
    [
        ("07 01:59", True),  # still Sunday's night
        ("07 10:00", False),
        ("08 08:59", False),
        ("08 09:00", True),
        ("08 12:00", False),
        ("08 16:59", True),
        ("09 10:00", False),
        ("12 23:00", False),
        ("13 01:00", False),  # the closed Saturday's night
        ("13 22:00", True),
    ],
)
def test_hours_by_weekday_past_midnight_and_with_closed_days(read, now, is_open):
    assert tomllib.loads(WEEK)
    assert Exhibit(read(WEEK), {}).hours.is_open(at(now)) == is_open


def test_the_next_opening_passes_over_closed_days(read):
    assert Exhibit(read(WEEK), {}).hours.next_opening(at("08 17:00")) == at("10 09:00")
    assert Exhibit(read('closed_days = "Mon-Sun"'), {}).hours.next_opening(at("08 17:00")) is None


def test_closed_days_alone_leave_the_others_open_all_day(read):
    hours = Exhibit(read('closed_days = ["Monday", "02-29"]'), {}).hours
    assert [hours.is_open(at(now)) for now in ("06 23:59", "07 12:00", "08 00:00")] == [1, 0, 1]


def test_check_shows_a_closing_time_on_the_next_day(read):
    shown = read('opening_hours = ["Fri-Mon 9:00-5:00", "00:00-24:00"]').shown()["opening_hours"]
    assert shown.startswith("Mon,Fri,Sat,Sun 09:00-05:00 (next day), Mon,Tue,")


@pytest.mark.parametrize(
    "line",
    [
        *(f'opening_hours = "{t}"' for t in ("9-5", "Mon", "T 9:00-10:00", "Mon- 9:00-10:00", "")),
        *(
            f'opening_hours = "{t}"'
            for t in ("9:00-9:00", "9:00-24:30", "24:00-1:00", "9:60-11:00")
        ),
        *(f'closed_days = "{t}"' for t in ("25-12", "2030-02-29", "25.12.", "Christmas", "")),
    ],
)
def test_a_mistake_is_refused_with_an_example(read, line):
    with pytest.raises(RefusedError, match=r"line 1: \w+ cannot be .*; write "):
        read(line)


def test_the_screen_rests_at_closing_and_wakes_by_itself(visitor, clock):
    clock(at("07 17:00"))
    visitor.wait(1500)
    assert "Opens tomorrow at 09:00." in visitor.reads()
    visitor.away(400_000)
    visitor.wait(100)
    assert pygame.transform.average_color(visitor.screen)[:3] == (0, 0, 0)
    assert pygame.display.get_allow_screensaver()
    assert not visitor.app.loop.frame(200)
    visitor.wake()
    assert "Closed for now" in visitor.reads()
    clock(at("08 09:00"))
    visitor.wait(1500)
    assert visitor.at(Attract)
    assert not pygame.display.get_allow_screensaver()


def test_it_follows_a_clock_that_jumps(visitor, clock):
    for year, hour, scene in (
        (1970, 0, ClosedScreen),
        (2099, 12, Attract),
        (2001, 20, ClosedScreen),
    ):
        clock(datetime(year, 1, 1, hour))
        visitor.away(1000)
        assert visitor.at(scene)


def test_the_game_under_way_may_end_and_the_next_may_not(visitor, clock):
    visitor.wake()
    visitor.press("Play")
    visitor.turn(pair=True)
    clock(at("07 17:00"))
    visitor.away(200_000)
    assert visitor.playing("classic")
    visitor.finish()
    visitor.press("Play again")
    visitor.turn(pair=True)
    visitor.away(61_000)
    assert visitor.at(ClosedScreen)
    assert visitor.kept.counts.days()[0].finished == 1


def test_a_queue_of_visitors_does_not_keep_it_open(visitor, clock):
    visitor.wake()
    visitor.press("Play")
    visitor.turn(pair=True)
    clock(at("07 17:00"))
    visitor.away(1000)
    visitor.press("Leave the game", "Play")
    visitor.turn(pair=True)
    visitor.away(61_000)
    assert visitor.at(ClosedScreen)


def test_an_exhibits_logo_rests_too(tmp_path, clock):
    clock(at("07 20:00"))
    logo = Artwork(tmp_path / "logo.png", bytes([200, 0, 0, 255]) * 100, (10, 10))
    with kiosk(tmp_path, (720, 1280), opening_hours=NINE_TO_FIVE, logo=logo) as visitor:
        visitor.wait(20_000)
        assert not any(pygame.image.tobytes(visitor.screen, "RGB"))


def test_staff_get_in_after_hours_and_may_open_until_the_hours_take_over(visitor, clock):
    clock(at("07 20:00"))
    visitor.away(1000)
    visitor.corners()
    visitor.enter(PIN)
    visitor.away(100_000)
    assert visitor.at(StaffPage)
    assert not pygame.display.get_allow_screensaver()
    visitor.press("Open anyway", "back")
    for now, scene in (("07 23:00", Attract), ("08 10:00", Attract), ("08 17:00", ClosedScreen)):
        clock(at(now))
        visitor.away(1000)
        assert visitor.at(scene)
