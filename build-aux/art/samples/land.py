"""Terrain and what grows on it, from plans of letters."""

from collections.abc import Mapping

from samples.site import NE, NW, SE, SW, Cell, Layer, Side, letters

_SURFACES = {
    ".": "Grass",
    ",": "Long grass",
    "*": "Meadow",
    "-": "Dirt path",
    "#": "Cobblestones",
    "=": "Tilled soil",
    ":": "Sand",
    "%": "Gravel",
}
_WATER = "~"
_STAIRS = {"<": NW, "^": NE, ">": SE, "v": SW}

_OBSTACLES = {
    "O": "Oak",
    "P": "Pine",
    "A": "Apple tree",
    "C": "Blossom tree",
    "U": "Autumn tree",
    "B": "Bush",
    "R": "Rose bush",
    "T": "Topiary",
    "K": "Rocks",
    "H": "Haystack",
    "L": "Lamp post",
}
_UNDERFOOT = {"f": "Flowers", "p": "Poppies", "r": "Reeds", "l": "Lily pads", "w": "Wheat", "c": "Cabbages", "k": "Pumpkins"}


class Land:
    """Solid columns. In the plan of heights a digit is a level, counted so that 1 is level 0."""

    def __init__(self, layer: Layer, surfaces: str, heights: str = "", base: int = -2) -> None:
        self._layer = layer
        self._base = base
        self._surfaces = letters(surfaces)
        digits = letters(heights)
        self._levels = {column: int(digits.get(column, "1")) - 1 for column in self._surfaces}
        for (x, y), letter in self._surfaces.items():
            if letter == _WATER:
                self._pour(x, y)
            elif letter != "_":
                self._pile(x, y, letter)

    def at(self, x: int, y: int) -> Cell:
        """The cell in which one stands there."""
        return x, y, self._levels[x, y]

    def _fill(self, x: int, y: int, below: int) -> None:
        for z in range(self._base, below):
            self._layer.cube((x, y, z), "Cliff" if z >= 1 else "Earth")

    def _pile(self, x: int, y: int, letter: str) -> None:
        level = self._levels[x, y]
        self._fill(x, y, level - 1)
        rocky = level >= 2
        if letter in ".,*":
            side = "Grassy cliff" if rocky else "Grassy bank"
        else:
            side = "Fieldstone" if letter == "#" else "Cliff" if rocky else "Earth"
        self._layer.cube((x, y, level - 1), side, _SURFACES.get(letter, "Dirt path"))
        if letter in _STAIRS:
            self._layer.ramp((x, y, level), _STAIRS[letter], "Stone stairs", "Fieldstone")

    def _pour(self, x: int, y: int) -> None:
        level = self._levels[x, y]
        self._fill(x, y, level - 1)
        self._layer.add((x, y, level - 1), top="Water", bottom="Deep water")
        self._layer.tiles[x, y, level - 1].blocked = True
        for side in Side:
            beside = side.beyond(x, y)
            if self._surfaces.get(beside, "_") == "_":
                self._layer.wall((x, y, level - 1), side, "Water")
            for z in range(self._levels.get(beside, level), level):
                self._layer.wall((x, y, z), side, "Waterfall")

    def plant(self, layer: Layer, plan: str) -> None:
        kinds: Mapping[str, str] = _OBSTACLES | _UNDERFOOT
        for (x, y), letter in letters(plan).items():
            if letter != ".":
                facing = list(Side)[(x + 2 * y) % 4] if letter == "K" else SE
                layer.place(self.at(x, y), kinds[letter], facing, blocked=letter in _OBSTACLES)
