"""A map under construction, and its form as a file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from sheets import Record

Cell = tuple[int, int, int]
Point = tuple[float, float, float]

_FACES = "bottom wall_nw wall_ne wall_se wall_sw ramp_nw ramp_ne ramp_sw ramp_se top".split()


class Side(Enum):
    """In the order in which turns take a sprite's front."""

    SE = (1, 0)
    SW = (0, 1)
    NW = (-1, 0)
    NE = (0, -1)

    @property
    def wall(self) -> str:
        return f"wall_{self.name.lower()}"

    @property
    def ramp(self) -> str:
        return f"ramp_{self.name.lower()}"

    @property
    def turn(self) -> int:
        return list(Side).index(self)

    def beyond(self, x: int, y: int) -> tuple[int, int]:
        return x + self.value[0], y + self.value[1]


SE, SW, NW, NE = Side.SE, Side.SW, Side.NW, Side.NE


class Plot(NamedTuple):
    """A rectangle of columns, both corners included."""

    x0: int
    y0: int
    x1: int
    y1: int

    def columns(self) -> list[tuple[int, int]]:
        return [(x, y) for y in range(self.y0, self.y1 + 1) for x in range(self.x0, self.x1 + 1)]

    def holds(self, x: int, y: int) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def rim(self, side: Side) -> list[tuple[int, int]]:
        return [column for column in self.columns() if not self.holds(*side.beyond(*column))]


@dataclass
class Tile:
    materials: dict[str, str] = field(default_factory=dict)  # By face, or "ramp_sides".
    sprite: str = ""
    sprite_turn: int = 0
    blocked: bool = False
    area: int = 0

    def record(self) -> Record:
        used = [self.materials[face] for face in _FACES if face in self.materials]
        main = max(used, key=used.count, default=None)
        optional = {
            "material": main,
            "face_materials": {
                face: name for face, name in sorted(self.materials.items()) if name != main or face not in _FACES
            },
            "sprite": self.sprite,
            "sprite_turn": self.sprite_turn,
            "blocked": self.blocked,
            "area": self.area,
        }
        faces = sum(1 << bit for bit, face in enumerate(_FACES) if face in self.materials)
        return {"faces": faces} | {key: value for key, value in optional.items() if value}


class Layer:
    def __init__(self, settings: Record) -> None:
        self.settings = settings
        self.tiles: defaultdict[Cell, Tile] = defaultdict(Tile)

    def add(self, cell: Cell, **materials: str) -> None:
        self.tiles[cell].materials |= materials

    def wall(self, cell: Cell, side: Side, material: str) -> None:
        self.add(cell, **{side.wall: material})

    def ramp(self, cell: Cell, high: Side, material: str, sides: str) -> None:
        self.add(cell, **{high.ramp: material}, ramp_sides=sides)

    def cube(self, cell: Cell, material: str, top: str = "") -> None:
        self.add(cell, **{side.wall: material for side in Side}, bottom=material, top=top or material)

    def place(self, cell: Cell, sprite: str, facing: Side = SE, blocked: bool = True) -> None:
        tile = self.tiles[cell]
        tile.sprite, tile.sprite_turn, tile.blocked = sprite, facing.turn, blocked


class Site:
    def __init__(self, title: str) -> None:
        self._title = title
        self._layers: list[Layer] = []
        self._objects: list[Record] = []
        self._types: list[tuple[str, Tile]] = []

    def layer(self, name: str, **settings: object) -> Layer:
        self._layers.append(Layer({"name": name, **settings}))
        return self._layers[-1]

    def tile_type(self, name: str, layer: Layer, cell: Cell) -> None:
        """Names the tile in that cell, wherever it is used."""
        if cell not in layer.tiles:
            raise ValueError(f"There is no tile at {cell} to call {name}")
        self._types.append((name, layer.tiles[cell]))

    def _add(self, kind: str, position: Point, **fields: object) -> None:
        self._objects.append({"kind": kind, "position": position, **fields})

    def start(self, cell: Cell, facing: Side) -> None:
        self._add("start", middle(cell), facing=facing.name.lower())

    def marker(self, cell: Cell, name: str) -> None:
        self._add("marker", middle(cell), name=name)

    def action(self, cell: Cell, name: str, text: str, **fields: object) -> None:
        """Without other fields, it shows the text to a walker who enters the cell."""
        defaults: dict[str, object] = {"name": name, "text": text, "trigger": "enter"}
        self._add("action", middle(cell), **defaults | fields)

    def teleport(self, cell: Cell, name: str, text: str, target: Cell) -> None:
        self.action(cell, name, text, effect="teleport", target=middle(target))

    def box(self, position: Point, size: Point, material: str, **fields: object) -> None:
        self._add("box", position, size=size, material=material, **fields)

    def sprite(self, position: Point, sprite: str, facing: Side = SE, **fields: object) -> None:
        self._add("sprite", position, sprite=sprite, sprite_turn=facing.turn, **fields)

    def _blocks(self, layer: Layer, table: list[Tile]) -> Iterator[Record]:
        for (x, y, z), tile in sorted(layer.tiles.items()):
            if tile not in table:
                table.append(tile)
            yield {"x": x, "y": y, "z": z, "rows": [[table.index(tile) + 1]]}

    def document(self, starter: Record) -> Record:
        """The map, with as much of the starter art as it uses."""
        table = [tile for _, tile in self._types]
        layers = [layer.settings | {"blocks": list(self._blocks(layer, table))} for layer in self._layers]
        tiles = [{"id": index + 1} | tile.record() for index, tile in enumerate(table)]
        for record, (name, _) in zip(tiles, self._types):
            record["name"] = name

        materials = {name for tile in table for name in tile.materials.values()}
        materials |= {record["material"] for record in self._objects if "material" in record}
        sprites = {record["sprite"] for record in tiles + self._objects if "sprite" in record}
        art = {
            "materials": [record for record in starter["materials"] if record["name"] in materials],
            "sprites": [record for record in starter["sprites"] if record["name"] in sprites],
        }
        sheets = {record["sheet"] for records in art.values() for record in records}
        return {
            "format": "isofacet",
            "version": 1,
            "properties": {"title": self._title},
            "sheets": [
                sheet | {"image": f"../starter/{sheet['image']}"} for sheet in starter["sheets"] if sheet["name"] in sheets
            ],
            **art,
            "tiles": tiles,
            "layers": layers,
            "objects": self._objects,
        }


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5, cell[2]


def letters(plan: str, x0: int = 0, y0: int = 0) -> dict[tuple[int, int], str]:
    """Reads a plan with x to the right and y downwards."""
    return {(x0 + x, y0 + y): letter for y, row in enumerate(plan.split()) for x, letter in enumerate(row)}
