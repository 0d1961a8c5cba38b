"""`concentration bench`: does this machine hold 60 frames a second?"""

import json
from itertools import chain
from statistics import median, quantiles
from typing import Any

import pygame

from game.bench.script import SCENARIOS, play
from game.bench.stopwatch import FRAME_MS, PARTS, Cost, Stopwatch
from game.cli.output import show
from game.engine.display import NoDisplayError
from game.engine.view import Size
from game.errors import FailedError

_PARTS = (*PARTS, "frame")


def run(size: Size | None, renderer: str, as_json: bool) -> int:
    try:
        report = measure(Stopwatch(), size, renderer)
    except NoDisplayError as error:
        raise FailedError(str(error)) from error
    show(json.dumps(report, indent=2) if as_json else _text(report))
    return 0


def measure(watch: Stopwatch, size: Size | None, renderer: str) -> dict[str, Any]:
    """Run the benchmark, and return the report that `--json` prints."""
    size, renderer = play(watch, size, renderer)
    scenarios = {
        name: {"frames": len(watch.costs[name]), "presented": watch.presented[name]}
        | _figures(watch.costs[name])
        | {
            "baseline_ms": round(median(watch.baselines[name]), 3),
            "full_frame_ms": round(median(watch.full_frames[name]), 3),
        }
        for name in SCENARIOS
    }
    # A GPU's frame waits for the refresh, so it is late only if it nears the one after.
    limit = FRAME_MS * (1.5 if renderer == "gpu" else 1)
    slow = [name for name, figures in scenarios.items() if figures["frame_p99_ms"] > limit]
    return {
        "size": size,
        "driver": pygame.display.get_driver(),
        "renderer": renderer,
        "baseline_ms": round(median(chain(*watch.baselines.values())), 3),
        "scenarios": scenarios,
        "first_showings_ms": {name: round(ms, 3) for name, ms in watch.first_showings.items()},
        "too_slow": slow,
        "holds_60_fps": not slow,
    }


def _figures(costs: list[Cost]) -> dict[str, float]:
    figures = {}
    for part, times in zip(_PARTS, [*zip(*costs, strict=True), [*map(sum, costs)]], strict=True):
        figures[f"{part}_median_ms"] = round(median(times), 3)
        figures[f"{part}_p99_ms"] = round(quantiles(times, n=100, method="inclusive")[-1], 3)
    return figures


def _text(report: dict[str, Any]) -> str:
    width, height = report["size"]
    lines = [
        f"{width}x{height} on {report['driver']}. Renderer: {report['renderer']}.",
        f"Baseline, a full redraw of the felt and 52 cached cards: {report['baseline_ms']:.2f} ms",
        "",
        f"{'ms a frame':<14}" + "".join(f"{part:>16}" for part in _PARTS),
        " " * 14 + f"{'median':>9}{'p99':>7}" * len(_PARTS),
    ]
    for name, figures in report["scenarios"].items():
        row = (f"{figures[f'{p}_median_ms']:9.2f}{figures[f'{p}_p99_ms']:7.2f}" for p in _PARTS)
        lines.append(f"{name.replace('_', ' '):<14}{''.join(row)}")
    lines += ["", "The slowest frame at each screen's first showing, in ms:"]
    screens = report["first_showings_ms"].items()
    cells = [f"{name.replace('_', ' '):<18}{ms:6.1f}" for name, ms in screens]
    lines += ["   ".join(cells[start : start + 3]) for start in range(0, len(cells), 3)]
    if slow := ", ".join(report["too_slow"]).replace("_", " "):
        verdict = (
            f"This machine does not hold 60 frames a second in: {slow}. "
            "The game keeps its speed; a lower screen resolution makes it smoother."
        )
    else:
        verdict = "This machine holds 60 frames a second."
    return "\n".join([*lines, "", verdict])
