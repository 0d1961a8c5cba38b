from types import SimpleNamespace

from game.engine.tweens import LINEAR, Tweens


def run(tweens, ms):
    for _ in range(ms // 10):
        tweens.advance(10)
    tweens.show(0)


def test_a_sequence_waits_runs_in_order_and_calls_at_its_end():
    tweens, dot, calls = Tweens(), SimpleNamespace(x=0), []
    first = tweens.to(dot, 100, ease=LINEAR, delay=50, x=10)
    first.then(100, ease=LINEAR, delay=100, x=0).call(lambda: calls.append(tweens.now))
    seen = []
    for _ in range(8):
        run(tweens, 50)
        seen.append(dot.x)
    assert seen == [0, 5, 10, 10, 10, 5, 0, 0]
    assert calls == [350]
    assert not tweens.live


def test_a_frame_between_two_steps_is_interpolated():
    tweens, dot = Tweens(), SimpleNamespace(x=0)
    tweens.to(dot, 100, ease=LINEAR, x=100)
    run(tweens, 20)
    tweens.show(5)
    assert dot.x == 25


def test_cancelling_stops_it_where_it_is_with_all_that_follows():
    tweens, dot, calls = Tweens(), SimpleNamespace(x=0), []
    first = tweens.to(dot, 100, ease=LINEAR, x=10)
    first.then(100, x=99).call(lambda: calls.append("done"))
    run(tweens, 50)
    first.cancel()
    run(tweens, 500)
    assert (dot.x, calls) == (5, [])


def test_a_later_tween_takes_over_only_the_attributes_it_names():
    tweens, dot = Tweens(), SimpleNamespace(x=0, y=0)
    tweens.to(dot, 200, ease=LINEAR, x=100, y=100)
    tweens.to(dot, 50, ease=LINEAR, delay=100, x=0)
    run(tweens, 300)
    assert (dot.x, dot.y) == (0, 100)
