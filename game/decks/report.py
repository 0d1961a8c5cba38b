"""What came of an import: counts by reason first, and what was lost before anything else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.decks.failures import Failure
from game.decks.reasons import Ignored, Skipped, label
from game.language import _, ngettext
from game.text.writing import isolated


class Group(NamedTuple):
    label: str
    size: int
    is_loss: bool
    skipped: tuple[Skipped, ...] = ()  # empty for what is only counted


@dataclass(frozen=True)
class Report:
    name: str
    usable: int = 0  # pairs
    skipped: tuple[Skipped, ...] = ()
    ignored: Mapping[Ignored, int] = field(default_factory=dict)
    failure: Failure | None = None
    detail: str = ""  # of the failure
    deck_id: str | None = None  # once saved; after a failure, the deck of an earlier import

    @property
    def summary(self) -> str:
        if not self.failure:
            sentence = ngettext(
                "{name} makes a deck of {count} pair.",
                "{name} makes a deck of {count} pairs.",
                self.usable,
            )
        elif self.deck_id:
            sentence = _("{name} stays as it was.")
        else:
            sentence = _("{name} makes no deck.")
        return sentence.format(name=isolated(self.name), count=self.usable)

    @property
    def cause(self) -> str:
        return self.failure.sentence(self.detail) if self.failure else ""

    def groups(self) -> list[Group]:
        """Losses first, and of those the rarest, which a long list would bury."""
        alike: dict[tuple[str, bool], list[Skipped]] = {}
        labels = {reason: label(reason) for reason in {each.reason for each in self.skipped}}
        for skipped in self.skipped:
            alike.setdefault((labels[skipped.reason], skipped.is_loss), []).append(skipped)
        listed = [Group(text, len(all_), lost, tuple(all_)) for (text, lost), all_ in alike.items()]
        counted = [
            Group(label(why), self.ignored[why], False) for why in Ignored if self.ignored.get(why)
        ]
        return sorted(listed, key=lambda group: (not group.is_loss, group.size)) + counted

    def lines(self) -> list[str]:
        groups = self.groups()
        counts = [_("{reason}: {count}").format(reason=g.label, count=g.size) for g in groups]
        each = [skipped.line() for group in groups for skipped in group.skipped]
        return [self.summary, *([self.cause] if self.failure else []), *counts, *each]
