"""An inn, saved with its roof and near walls lowered. They rise when the walker steps outside."""

from samples.building import enclose, floor, furnish, gable_roof, solid, style, wall
from samples.land import Land
from samples.site import NE, NW, SE, SW, Layer, Plot, Site

_SURFACES = """
    ,,,,,,,,,,,,,,,,,
    ,...............,
    ,...............,
    ,...............,
    ,...............,
    ,............===.
    ,............===.
    ,............--..
    ,.............-..
    ,.............-*.
    ,.............-*.
    ,**.######**..-..
    ,**.######**..-..
    -----------------
    ,,..**..,,..~~~*,
"""
_PLANTS = """
    P.O..P..U..P..P.O
    .............A...
    ...............A.
    U................
    ..............B..
    .............ccc.
    P............kkk.
    .................
    .................
    O...............C
    ...............p.
    .R.f......pR.....
    ....L....L.......
    .................
    B.K..f...B..rl..B
"""

_WING = Plot(1, 1, 12, 4)
_HALL = Plot(1, 5, 12, 10)
_TAPROOM, _KITCHEN, _PARLOUR = Plot(1, 5, 8, 10), Plot(9, 5, 12, 7), Plot(9, 8, 12, 10)
_BEDROOMS = Plot(1, 1, 4, 3), Plot(5, 1, 8, 3), Plot(9, 1, 12, 3)
_GALLERY = Plot(1, 4, 12, 4)

_TAPROOM_AREA, _KITCHEN_AREA, _PARLOUR_AREA, _GALLERY_AREA, _BEDROOM_AREA = range(1, 6)

_FRAME, _BRACE, _WINDOW = "Timber frame", "Braced timber", "Timber window"


def _build_shell(shell: Layer, far_walls: Layer) -> None:
    """The floors share a layer with the roof, so that they are the lowest cells that lowering leaves."""
    floor(shell, _TAPROOM, 0, "Dark boards", _TAPROOM_AREA)
    floor(shell, _KITCHEN, 0, "Flagstones", _KITCHEN_AREA)
    floor(shell, _PARLOUR, 0, "Red carpet", _PARLOUR_AREA)
    floor(shell, _GALLERY, 1, "Green carpet", _GALLERY_AREA)
    for room, material in zip(_BEDROOMS, ("Parquet", "Blue carpet", "Floorboards")):
        floor(shell, room, 1, material, _BEDROOM_AREA)
        wall(shell, room, 1, SW, [_FRAME, _FRAME, "Timber doorway", _FRAME])

    for z, materials in enumerate(([_FRAME, _WINDOW], [_BRACE, _BRACE, _WINDOW])):
        wall(shell, _HALL, z, SW, materials)
        wall(shell, _HALL, z, SE, materials)
        wall(far_walls, _HALL, z, NW, [_BRACE, _WINDOW, _FRAME] if z else [_FRAME, _FRAME, _WINDOW])
    shell.wall((6, 10, 0), SW, "Timber door")
    shell.wall((12, 7, 0), SE, "Timber door")
    wall(shell, _WING, 1, SE, [_FRAME, _WINDOW])
    wall(far_walls, _WING, 1, NW, [_BRACE, _WINDOW])
    wall(far_walls, _WING, 1, NE, [_FRAME, _WINDOW, _WINDOW, _BRACE])

    for plot in _WING, _HALL:
        gable_roof(shell, plot, 2, SE, style("Cottage"))
    for x in (1, 11):
        shell.place((x, 9, 3), "Chimney")


def _build_inside(ground: Layer, far_walls: Layer, partitions: Layer) -> None:
    solid(ground, _WING, range(1), "Fieldstone", "Floorboards")
    wall(ground, _TAPROOM, 0, NE, ["Sandstone", "Bottle shelves", "Bottle shelves", "Bottle shelves", *["Sandstone"] * 4])
    wall(ground, _KITCHEN, 0, NE, ["Brick"])
    ground.ramp((6, 5, 0), NE, "Wooden stairs", "Planks")
    wall(far_walls, _GALLERY, 1, SW, ["" if x == 6 else "Banister" for x in range(1, 13)])
    wall(partitions, _TAPROOM, 0, SE, [_FRAME, "Timber doorway", _FRAME, _FRAME, "Timber door", _FRAME])
    wall(partitions, _KITCHEN, 0, NW, ["Brick", "Brick door", "Brick"])
    wall(partitions, _PARLOUR, 0, NW, ["Panelling", "Panelled door", "Panelling"])
    wall(partitions, _PARLOUR, 0, NE, ["Bookcase", "Panelling", "Panelling", "Bookcase"])
    wall(partitions, _KITCHEN, 0, SW, ["Brick"])
    for room in _BEDROOMS[1:]:
        enclose(far_walls, room, 1, _FRAME, [NW])


def _furnish(furniture: Layer) -> None:
    taproom = (
        *((x, 6, name, SW) for x, name in ((2, "Counter with drinks"), (3, "Counter"), (4, "Counter with till"))),
        (1, 5, "Kegs", SE),
        (1, 6, "Barrels", SE),
        (3, 5, "Innkeeper", SW),
        (1, 8, "Hearth", SE),
        (2, 8, "Red rug", SE),
        (1, 7, "Woodpile", SE),
        (2, 9, "Cat", SE),
        (7, 8, "Round table", SE),
        (5, 5, "Crates", SW),
        (2, 7, "Guard", NE),
        (1, 10, "Potted plant", SE),
        (1, 9, "Bench", SE),
        (4, 8, "Round table", SE),
        (6, 7, "Blue rug", SE),
        (3, 10, "Feast table", SW),
        (4, 10, "Feast table", SW),
        (7, 5, "Barrel", SE),
        (5, 9, "Farmer", SW),
        (5, 10, "Potted plant", SE),
    )
    kitchen = (9, 5, "Sacks", SE), (10, 5, "Hearth", SW), (11, 5, "Cauldron", SE), (12, 5, "Barrels", SW), (11, 7, "Table", SW)
    parlour = (9, 8, "Candelabra", SE), (11, 8, "Dresser", SW), (11, 9, "Feast table", SW), (12, 8, "Chest", SW), (10, 10, "Queen", SW), (12, 10, "Potted plant", SE), (9, 10, "Chair", SE)
    yard = (8, 11, "Bench", SW), (4, 11, "Barrels", SW), (13, 4, "Woodpile", SE), (15, 11, "Well", SW), (12, 12, "Cart", SE), (7, 12, "Signpost", SW)
    furnish(furniture, 0, taproom + kitchen + parlour + yard)
    furnish(
        furniture,
        1,
        (
            *((1, 1, "Red bed", SE), (1, 2, "Dresser", SE), (1, 3, "Red bed", SE), (2, 2, "Red rug", SE), (3, 1, "Chest", SW)),
            *((5, 1, "Candelabra", SE), (6, 1, "Blue bed", SW), (7, 1, "Dresser", SW), (5, 2, "Bookshelf", SE), (5, 3, "Potted plant", SE)),
            *((9, 1, "Bookshelf", SE), (9, 2, "Red bed", SE), (11, 1, "Table", SW), (12, 1, "Chair", NW), (11, 2, "Blue rug", SE)),
            *((12, 3, "Chest", SE), (1, 4, "Potted plant", SE), (12, 4, "Potted plant", SE)),
        ),
    )


def build() -> Site:
    site = Site("The Feathered Cap Inn")
    ground, far_walls = site.layer("Ground"), site.layer("Far walls")
    partitions = site.layer("Partitions", lower_in_areas=[_TAPROOM_AREA, _KITCHEN_AREA])
    shell = site.layer("Floors, near walls and roof", lowered=True, lower_in_areas=list(range(1, 6)))
    furniture = site.layer("Furniture")
    Land(ground, _SURFACES, base=-1).plant(furniture, _PLANTS)
    _build_shell(shell, far_walls)
    _build_inside(ground, far_walls, partitions)
    _furnish(furniture)

    site.start((6, 9, 0), NE)
    site.action((3, 7, 0), "Innkeeper", "Welcome to the Feathered Cap! Yours is the blue room, up the stairs.")
    site.action((11, 6, 0), "Stew", "Pumpkin stew. It needs another hour.")
    site.action((7, 13, 0), "Sign", "The Feathered Cap: beds, ale and stew.")
    site.action((6, 2, 1), "Bed", "You sleep soundly, and wake by the fire.", trigger="key", effect="teleport", target=(2.5, 8.5, 0))
    for cell, name in (((10, 6, 0), "Kitchen"), ((10, 9, 0), "Parlour"), ((3, 2, 1), "Red room"), ((7, 2, 1), "Blue room"), ((11, 2, 1), "Study")):
        site.marker(cell, name)
    site.box((13.2, 8.2, 0), (0.45, 0.45, 0.45), "Crate", pushable=True)
    site.tile_type("Taproom floor", shell, (5, 8, 0))
    site.tile_type("Kitchen floor", shell, (10, 6, 0))
    site.tile_type("Tavern table", furniture, (4, 8, 0))
    return site
