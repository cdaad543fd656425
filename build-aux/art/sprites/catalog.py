"""The starter sprites, in the order in which the editor lists them."""

from math import inf
from typing import NamedTuple

from canvas import Canvas
from palette import BLOSSOM, BLUE, BRICK, RED, SLATE, TEAL
from sprites import furniture, outdoors, people, plants, wares
from sprites.shading import draw, drop_shadow, outline
from sprites.solids import Model, moved

LEVEL_HEIGHT = 32


class Sprite(NamedTuple):
    name: str
    turns: list[list[Canvas]]  # The frames of each turn, or of the first alone.
    low: Canvas | None = None
    flat: bool = False


def _picture(model: Model, shadow: float, turn: int = 0, ceiling: float = inf) -> Canvas:
    canvas = draw(model, turn, ceiling)
    outline(canvas)
    drop_shadow(canvas, shadow)
    return canvas


def _round(name: str, model: Model, shadow: float = 0) -> Sprite:
    """One picture serves for every turn."""
    return Sprite(name, [[_picture(model, shadow)]])


def _tall(name: str, model: Model, shadow: float) -> Sprite:
    return _round(name, model, shadow)._replace(low=_picture(model, min(shadow, 10), ceiling=LEVEL_HEIGHT / 4))


def _turning(name: str, model: Model, shadow: float = 0) -> Sprite:
    return Sprite(name, [[_picture(model, shadow, turn)] for turn in range(4)])


def _drawn(name: str, canvas: Canvas, flat: bool = False) -> Sprite:
    return Sprite(name, [[canvas]], flat=flat)


def _verge(name: str, *edges: int) -> Sprite:
    return Sprite(name, [[plants.verge(*(edge + turn for edge in edges))] for turn in range(4)], flat=True)


def _person(name: str, person: people.Person) -> Sprite:
    return Sprite(name, [people.frames(person, turn) for turn in range(4)])


def _nature() -> list[Sprite]:
    return [
        _tall("Oak", plants.oak(), 25),
        _tall("Pine", plants.pine(), 20),
        _tall("Birch", plants.birch(), 16),
        _tall("Apple tree", plants.apple_tree(), 19),
        _tall("Blossom tree", plants.blossom_tree(), 19),
        _tall("Autumn tree", plants.autumn_tree(), 17),
        _round("Bush", plants.bush(), 17),
        _round("Rose bush", plants.bush(BLOSSOM[3]), 17),
        _round("Topiary", plants.topiary(), 8),
        _drawn("Flowers", plants.wild_flowers()),
        _drawn("Poppies", plants.poppies()),
        _drawn("Reeds", plants.reeds()),
        _drawn("Lily pads", plants.lily_pads(), flat=True),
        _drawn("Wheat", plants.wheat()),
        _round("Cabbages", plants.cabbages()),
        _round("Pumpkins", plants.pumpkins()),
        _round("Rocks", plants.rocks(), 17),
        _verge("Grass edge", 0),
        _verge("Grass edges", 0, 2),
        _verge("Grass corner", 0, 1),
        _verge("Grass end", 0, 1, 2),
    ]


def _indoors() -> list[Sprite]:
    sprites = [
        _round("Barrel", wares.barrel(), 10),
        _turning("Barrels", wares.barrels(), 18),
        _round("Crate", wares.crate()),
        _turning("Crates", wares.crates()),
        _turning("Sacks", wares.sacks(), 15),
        _turning("Chest", furniture.chest(), 14),
        _round("Treasure", wares.treasure()),
        _turning("Table", furniture.table(), 17),
        _turning("Round table", furniture.round_table(), 14),
        _turning("Feast table", furniture.feast_table()),
        _turning("Chair", furniture.chair(), 9),
        _turning("Bench", furniture.bench()),
        _turning("Red bed", furniture.bed(RED)),
        _turning("Blue bed", furniture.bed(BLUE)),
        _turning("Dresser", furniture.dresser()),
        _turning("Bookshelf", furniture.bookshelf()),
        _turning("Counter", furniture.counter()),
        _turning("Counter with drinks", furniture.counter() + moved(furniture.drinks(), 0, 0, 12)),
        _turning("Counter with till", furniture.counter() + moved(furniture.till(), 0, 0, 12)),
        _turning("Drinks", furniture.drinks()),
        _turning("Kegs", furniture.keg_rack()),
        _turning("Hearth", furniture.hearth()),
        _round("Cauldron", furniture.cauldron(), 11),
        _turning("Throne", furniture.throne()),
        _round("Candelabra", furniture.candelabra(), 7),
        _round("Brazier", furniture.brazier(), 9),
        _round("Potted plant", furniture.potted_plant(), 8),
        _tall("Column", outdoors.column(), 12),
        _turning("Lever", outdoors.lever()),
        _turning("Cat", furniture.cat()),
        _drawn("Red rug", furniture.rug(RED), flat=True),
        _drawn("Blue rug", furniture.rug(BLUE), flat=True),
    ]
    # A sprite is an upright plane, so whatever it has above one level would show through the floor overhead.
    for sprite in sprites:
        if any(y < -LEVEL_HEIGHT for (canvas,) in sprite.turns for _, y in canvas.pixels):
            raise ValueError(f"{sprite.name} is too tall to stand indoors")
    return sprites


def _outdoors() -> list[Sprite]:
    return [
        _tall("Lamp post", outdoors.lamp_post(), 7),
        _turning("Signpost", outdoors.signpost(), 7),
        _turning("Well", outdoors.well(), 18),
        _tall("Fountain", outdoors.fountain(), 24),
        _turning("Red stall", outdoors.stall(RED), 22),
        _turning("Green stall", outdoors.stall(TEAL), 22),
        _turning("Cart", outdoors.cart(), 17),
        _round("Haystack", outdoors.haystack(), 17),
        _turning("Woodpile", outdoors.woodpile()),
        _round("Campfire", outdoors.campfire()),
        _turning("Boat", outdoors.boat()),
        _turning("Sailing boat", outdoors.sailing_boat()),
        _turning("Ducks", outdoors.ducks()),
        _tall("Flag", outdoors.flag(), 5),
        _round("Chimney", outdoors.chimney()),
        _round("Slate spire", outdoors.spire(SLATE)),
        _round("Clay spire", outdoors.spire(BRICK)),
        _turning("Windmill", outdoors.windmill(), 26),
        _turning("Sheep", outdoors.sheep(), 11),
    ]


def scenery() -> list[Sprite]:
    return _nature() + _indoors() + _outdoors()


def figures() -> list[Sprite]:
    return [
        _person("Walker", people.WALKER),
        _person("Innkeeper", people.INNKEEPER),
        _person("Farmer", people.FARMER),
        _person("Guard", people.GUARD),
        _person("Queen", people.QUEEN),
    ]
