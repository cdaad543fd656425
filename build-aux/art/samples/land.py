"""Terrain and what grows on it, from plans of letters."""

from itertools import product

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
_TURF, _TRACKS, _WATER = ".,*", "-#:%", "~"
_STAIRS = {"<": NW, "^": NE, ">": SE, "v": SW}

_VERGES = {"Grass edge": [0], "Grass edges": [0, 2], "Grass corner": [0, 1], "Grass end": [0, 1, 2]}

_OBSTACLES = {
    "O": "Oak",
    "P": "Pine",
    "I": "Birch",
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
            else:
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
        if letter in _TURF:
            side = "Grassy cliff" if rocky else "Grassy bank"
        else:
            side = {"#": "Fieldstone", ":": "Sand"}.get(letter, "Cliff" if rocky else "Earth")
        self._layer.cube((x, y, level - 1), side, _SURFACES.get(letter, "Dirt path"))
        if letter in _TRACKS:
            self._soften(x, y)
        if letter in _STAIRS:
            self._layer.ramp((x, y, level), _STAIRS[letter], "Stone stairs", "Fieldstone")

    def _soften(self, x: int, y: int) -> None:
        """Lets the grass beside a track creep over its edges."""
        grassy = {
            side.turn
            for side in Side
            if self._surfaces.get(beside := side.beyond(x, y), _WATER) in _TURF and self._levels[beside] == self._levels[x, y]
        }
        for facing, (sprite, edges) in product(Side, _VERGES.items()):
            if grassy == {(edge + facing.turn) % 4 for edge in edges}:
                self._layer.place(self.at(x, y), sprite, facing, blocked=False)
                return

    def _pour(self, x: int, y: int) -> None:
        level = self._levels[x, y]
        self._fill(x, y, level - 1)
        self._layer.add((x, y, level - 1), top="Water", bottom="Deep water")
        self._layer.tiles[x, y, level - 1].blocked = True
        for side in Side:
            beside = side.beyond(x, y)
            if beside not in self._surfaces:
                self._layer.wall((x, y, level - 1), side, "Water")
            for z in range(self._levels.get(beside, level), level):
                self._layer.wall((x, y, z), side, "Waterfall")

    def plant(self, layer: Layer, plan: str) -> None:
        kinds = _OBSTACLES | _UNDERFOOT
        for (x, y), letter in letters(plan).items():
            if letter != ".":
                layer.place(self.at(x, y), kinds[letter], blocked=letter in _OBSTACLES)
