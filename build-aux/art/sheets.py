"""Lays the art out in sheets, and describes it in the records of the map format."""

from typing import Any

from PIL import Image

from canvas import Canvas
from sprites.catalog import Sprite
from textures.catalog import Material
from textures.texture import SIZE

Record = dict[str, Any]

_TILE_WIDTH = 64


class Sheet:
    def __init__(self, name: str, width: int) -> None:
        self.name = f"Starter {name}"
        self.path = f"{name}.png"
        self._width = width
        self._placed: list[tuple[Canvas, int, int]] = []
        self._x = self._y = self._height = 0

    def _reserve(self, width: int, height: int) -> tuple[int, int]:
        if self._x + width > self._width:
            self._x, self._y = 0, self._height
        self._x += width
        self._height = max(self._height, self._y + height)
        return self._x - width, self._y

    def _add_picture(self, frames: list[Canvas]) -> Record:
        xs, ys = zip(*(pixel for frame in frames for pixel in frame.pixels))
        left, top = min(xs), min(ys)
        width, height = max(xs) + 1 - left, max(ys) + 1 - top
        # The gap keeps a game's filtering from bleeding one picture into the next.
        x, y = self._reserve(width * len(frames) + 1, height + 1)
        self._placed += [(frame, x + index * width - left, y - top) for index, frame in enumerate(frames)]
        return {"sheet": self.name, "rect": [x, y, width, height], "anchor": [-left, -top]}

    def add_material(self, material: Material) -> Record:
        x, y = self._reserve(SIZE, SIZE)
        self._placed.append((material.texture, x, y))
        record = {"name": material.name, "color": material.texture.average_color(), "sheet": self.name}
        return record | {"cell": [x // SIZE, y // SIZE]} | ({"passable": True} if material.passable else {})

    def add_sprite(self, sprite: Sprite) -> Record:
        first, *others = (self._add_picture(frames) for frames in sprite.turns)
        optional = {
            "turns": others,
            "low": sprite.low and self._add_picture([sprite.low]),
            "flat": sprite.flat,
            "tile_width": _TILE_WIDTH,
            "frames": len(sprite.turns[0]) > 1 and len(sprite.turns[0]),
        }
        return {"name": sprite.name} | first | {key: value for key, value in optional.items() if value}

    def record(self) -> Record:
        return {"name": self.name, "image": self.path, "cell_width": SIZE, "cell_height": SIZE}

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (self._width, self._height))
        for canvas, x, y in self._placed:
            canvas.paste_into(image, x, y)
        return image
