"""Which device plays at which table. A finger needs no claim: it belongs to where it lands."""

from collections.abc import Collection, Sequence


class Claims:
    """Which table each device plays at: the mouse, the keyboard or a gamepad, by its number."""

    def __init__(self, people: Sequence[int]) -> None:
        self._people = people
        self.devices: dict[int, int] = {}  # by seat

    def seat_of(self, device: int) -> int | None:
        """The seat that a device plays for. A lone person may use any device."""
        if len(self._people) == 1:
            return self._people[0]
        return next((seat for seat, own in self.devices.items() if own == device), None)

    def claim(self, device: int, ready: Collection[int]) -> int | None:
        """Give a device the table that it had before a pause, or else the next that waits."""
        seat = self.seat_of(device)
        if seat is None:
            waiting = (seat for seat in self._people if seat not in ready)
            seat = min(waiting, key=self.devices.__contains__, default=None)
        if seat is not None:
            self.devices[seat] = device
        return seat

    def point(self, seat: int, mouse: int | None) -> None:
        """Note that a table was taken with the mouse, or with None by a finger."""
        if mouse is None:
            self.devices.pop(seat, None)
        else:
            self.devices[seat] = mouse
