"""A picture made of inks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from PIL import Image

from palette import Ink


class Canvas:
    """Only painted pixels are held: the rest are holes. Coordinates may be negative."""

    def __init__(self) -> None:
        self.pixels: dict[tuple[int, int], Ink] = {}

    def key(self, x: int, y: int) -> tuple[int, int]:
        return x, y

    def get(self, x: int, y: int) -> Ink | None:
        return self.pixels.get(self.key(x, y))

    def put(self, x: int, y: int, ink: Ink | None) -> None:
        if ink:
            self.pixels[self.key(x, y)] = ink
        else:
            self.pixels.pop(self.key(x, y), None)

    def rect(self, x: int, y: int, width: int, height: int, ink: Ink | None) -> None:
        for column, row in points(x, y, width, height):
            self.put(column, row, ink)

    def frame(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        for column, row in points(x, y, width, height):
            if column in (x, x + width - 1) or row in (y, y + height - 1):
                self.put(column, row, ink)

    def light(self, x: int, y: int, width: int, height: int, steps: int) -> None:
        """Moves what is painted there up its ramp, or down it for negative steps."""
        for column, row in points(x, y, width, height):
            if ink := self.get(column, row):
                self.put(column, row, ink.lighter(steps))

    def stamp(self, x: int, y: int, drawing: str, legend: Mapping[str, Ink | None]) -> None:
        """Paints rows of letters, parted by white space. A dot leaves its pixel alone."""
        for row, letters in enumerate(drawing.split()):
            for column, letter in enumerate(letters):
                if letter != ".":
                    self.put(x + column, y + row, legend[letter])

    def paste_into(self, image: Image.Image, x: int, y: int) -> None:
        for (column, row), ink in self.pixels.items():
            image.putpixel((x + column, y + row), ink.rgba())


def points(x: int, y: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    for row in range(y, y + height):
        for column in range(x, x + width):
            yield column, row
