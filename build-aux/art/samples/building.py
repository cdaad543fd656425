"""Floors, walls, roofs and whole houses."""

from collections.abc import Iterable, Sequence

from samples.site import NE, NW, SE, SW, Cell, Layer, Plot, Side
from textures.catalog import STYLES, Style

# Where a piece stands, what it is, and the way that it faces.
Piece = tuple[int, int, str, Side]


def style(name: str) -> Style:
    return next(candidate for candidate in STYLES if candidate.name == name)


def floor(layer: Layer, plot: Plot, z: int, material: str, area: int = 0) -> None:
    for x, y in plot.columns():
        layer.add((x, y, z), bottom=material)
        layer.tiles[x, y, z].area = area


def solid(layer: Layer, plot: Plot, levels: range, material: str, top: str) -> None:
    for x, y in plot.columns():
        for z in levels:
            layer.cube((x, y, z), material, top if z == levels[-1] else material)


def wall(layer: Layer, plot: Plot, z: int, side: Side, materials: Sequence[str]) -> None:
    """The materials repeat along the side, in the order of x or y. An empty one leaves a gap."""
    for index, (x, y) in enumerate(plot.rim(side)):
        if material := materials[index % len(materials)]:
            layer.wall((x, y, z), side, material)


def enclose(layer: Layer, plot: Plot, z: int, material: str, sides: Iterable[Side] = Side) -> None:
    for side in sides:
        wall(layer, plot, z, side, [material])


def stair(layer: Layer, cell: Cell, high: Side, look: Style, upper_floor: Layer) -> None:
    layer.ramp(cell, high, look.ramp, look.wall)
    del upper_floor.tiles[cell[0], cell[1], cell[2] + 1].materials["bottom"]


def gable_roof(layer: Layer, plot: Plot, z: int, end: Side, look: Style) -> None:
    """Its ridge runs towards `end`, over a plot of even width."""
    along_x = end in (SE, NW)
    low, high = (plot.y0, plot.y1) if along_x else (plot.x0, plot.x1)
    for x, y in plot.columns():
        across = y if along_x else x
        rise = min(across - low, high - across)
        before, after = (SW, NE) if along_x else (SE, NW)
        layer.ramp((x, y, z + rise), before if rise == across - low else after, look.roof, look.wall)
        for side in (SE, NW) if along_x else (SW, NE):
            if not plot.holds(*side.beyond(x, y)):
                for level in range(rise):
                    layer.wall((x, y, z + level), side, look.window if level == rise - 1 == (high - low) // 2 - 1 else look.wall)


def house(layer: Layer, plot: Plot, z: int, look: Style, end: Side, storeys: int, area: int) -> None:
    """All in one layer, so that lowering it leaves only the floor and the foot of the walls."""
    floor(layer, plot, z, look.floor, area)
    upper = "Braced timber" if look.wall == "Timber frame" else look.wall
    for storey in range(storeys):
        for side in Side:
            wall(layer, plot, z + storey, side, [upper, look.window] if storey else [look.window, look.wall])
    gable_roof(layer, plot, z + storeys, end, look)


def furnish(layer: Layer, z: int, pieces: Iterable[Piece]) -> None:
    for x, y, sprite, facing in pieces:
        layer.place((x, y, z), sprite, facing, blocked=not sprite.endswith("rug"))
