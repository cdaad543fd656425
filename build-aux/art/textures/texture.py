"""A square that wraps round, so that whatever is painted on it tiles without a seam.

At full size a floor shows only every other texel, like the black squares of a chessboard. Lines along the
axes survive that, but dithering does not, and a speck needs two texels side by side to be sure to show.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from canvas import Canvas, points
from palette import Ink

SIZE = 32


class Texture(Canvas):
    def __init__(self, ground: Ink | None = None) -> None:
        super().__init__()
        self.rect(0, 0, SIZE, SIZE, ground)

    def key(self, x: int, y: int) -> tuple[int, int]:
        return x % SIZE, y % SIZE

    def mottle(self, seed: int, period: int, threshold: float, ink: Ink) -> None:
        """Paints soft patches about `period` apart. A threshold nearer to 1 makes them smaller."""
        random = Random(seed)
        count = SIZE // period
        lattice = {point: random.random() for point in points(0, 0, count, count)}
        for x, y in texels():
            (column, across), (row, down) = divmod(x / period, 1), divmod(y / period, 1)
            value = sum(
                lattice[int(column + i) % count, int(row + j) % count] * abs(1 - i - across) * abs(1 - j - down)
                for i, j in points(0, 0, 2, 2)
            )
            if value > threshold:
                self.put(x, y, ink)

    def average_color(self) -> str:
        """What stands in for the texture while its image is missing."""
        red, green, blue, alpha = (
            sum(channel) // len(self.pixels) for channel in zip(*(ink.rgba() for ink in self.pixels.values()))
        )
        return f"#{red:02x}{green:02x}{blue:02x}" + (f"{alpha:02x}" if alpha < 224 else "")


def texels() -> Iterator[tuple[int, int]]:
    return points(0, 0, SIZE, SIZE)


def wrapped(offset: float) -> float:
    """The shortest way round the texture that makes up `offset`."""
    return (offset + SIZE / 2) % SIZE - SIZE / 2


def scatter(seed: int, count: int) -> list[tuple[int, int]]:
    """Random spots that keep away from each other, across the edges too."""
    random = Random(seed)
    spots: list[tuple[int, int]] = []

    def clearance(spot: tuple[int, int]) -> float:
        return min((wrapped(spot[0] - x) ** 2 + wrapped(spot[1] - y) ** 2 for x, y in spots), default=0)

    for _ in range(count):
        spots.append(max(((random.randrange(SIZE), random.randrange(SIZE)) for _ in range(16)), key=clearance))
    return spots
