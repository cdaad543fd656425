"""A moated castle: a gate, a wall walk, a keep of three storeys and a vault."""

from samples.building import enclose, floor, furnish, house, solid, stair, style, wall
from samples.land import Land
from samples.site import NE, NW, SE, SW, Layer, Plot, Side, Site

_SURFACES = """
    ,,,,,,,,,,,,,,,,,,,,,,,,
    ,~~~~~~~~~~~~~~~~~~~~~,,
    ,~...~~~~~~~~~~~~...~~,,
    ,~..................~~.,
    ,~..................~~.,
    ,~~................~~~.,
    ,~~................~~~..
    ,~~................~~~..
    ,~~.........###....~~~*.
    ,~~.........#####..~~~*.
    ,~~.........#####..~~~..
    ,~~.........##.....~~~..
    ,~~.==.#######.**..~~~..
    ,~~.==.#######.**..~~~.,
    ,~~.....######.....~~~.,
    ,~~.**....##.......~~~.,
    ,~~.......##.......~~~..
    ,~........##........~~..
    ,~........##........~~*.
    ,~...~~~~.~~.~~~~...~~*.
    ,~~~~~~~~~~~~~~~~~~~~~..
    ,~~~~~~~~~~~~~~~~~~~~~..
    ,,..**....--...**.......
    ,,,.......--------------
"""
_HEIGHTS = _SURFACES.translate(str.maketrans("~,.*#=-", "0111111"))
_PLANTS = """
    P.P..P.O..P..P.U..P..P.P
    ......................P.
    P......................P
    ......................K.
    .......................O
    O.......................
    ......................B.
    .....................l..
    P......................U
    ....................l.f.
    ........................
    U..............A......p.
    ....cc..................
    ....kk..........p......P
    P............L..........
    ....C....L..........l...
    ........................
    O.....................B.
    .......................f
    ........................
    P.....l........l........
    ...l.........l.....l....
    .O..p..B.L..L..f..K..R..
    P..B.f..................
"""

_CURTAIN = Plot(3, 3, 18, 18)
_TOWERS = [Plot(x - 1, y - 1, x + 1, y + 1) for x in (3, 18) for y in (3, 18)]
_GATEWAY = Plot(10, 18, 11, 18)
_BAILEY = Plot(4, 4, 11, 11)
_KEEP = Plot(5, 5, 10, 9)
_VAULT = Plot(8, 5, 11, 7)
_HALL = Plot(13, 4, 16, 7)

_WALK = 2
_ROOF = 4
_VAULT_AREA, _HALL_AREA = 4, 5

_STONE, _WINDOW, _BANNER, _PAVING = "Stone wall", "Stone window", "Banner wall", "Flagstones"


def _turret(layer: Layer, x: int, y: int, levels: range, stone: str, spire: str) -> None:
    plot = Plot(x, y, x, y)
    solid(layer, plot, levels, stone, _PAVING)
    enclose(layer, plot, levels[-1], _WINDOW if stone == _STONE else "Sandstone window")
    layer.place((x, y, levels.stop), spire)


def _build_curtain(walls: Layer, props: Layer) -> None:
    for side in Side:
        for x, y in _CURTAIN.rim(side):
            if any(tower.holds(x, y) for tower in _TOWERS):
                continue
            solid(walls, Plot(x, y, x, y), range(1 if _GATEWAY.holds(x, y) else 0, _WALK), _STONE, _PAVING)
            walls.wall((x, y, _WALK), side, "Battlements")
            if (x + y) % 4 == 1 or _GATEWAY.holds(x, y):
                walls.wall((x, y, 1), side, _BANNER)
            if not _GATEWAY.holds(x, y):
                walls.cube((x, y, -1), "Mossy wall")

    for tower in _TOWERS:
        solid(walls, tower, range(-1, 0), "Mossy wall", _STONE)
        solid(walls, tower, range(_WALK + 1), _STONE, "Floorboards")
        x, y = tower.x0 + 1, tower.y0 + 1
        for side in Side:
            wall(walls, tower, _WALK, side, [_STONE, _WINDOW, _STONE])
            foot = side.beyond(*side.beyond(x, y))
            meets_walk = _CURTAIN.holds(*foot)
            wall(walls, tower, _WALK + 1, side, ["Battlements", "" if meets_walk else "Battlements", "Battlements"])
            if meets_walk:
                walls.ramp((*foot, _WALK), list(Side)[side.turn - 2], "Stone stairs", _STONE)
        if x == y:
            props.place((x, y, _WALK + 1), "Flag")
        else:
            _turret(walls, x, y, range(_WALK + 1, _WALK + 3), _STONE, "Clay spire")


def _build_gate(walls: Layer, portcullis: Layer) -> None:
    enclose(portcullis, _GATEWAY, 0, "Portcullis", [SW])
    enclose(walls, _GATEWAY, 0, "Stone archway", [SW, NE])
    for x in (9, 12):
        _turret(walls, x, 19, range(-1, 3), _STONE, "Clay spire")
    bridge = Plot(10, 19, 11, 21)
    floor(walls, bridge, 0, "Floorboards")
    enclose(walls, Plot(10, 20, 11, 21), 0, "Rail fence", [NW, SE])


def _build_bailey(site: Site, walls: Layer, props: Layer) -> None:
    for x, y in _BAILEY.columns():
        if _VAULT.holds(x, y):
            walls.add((x, y, 0), top=_PAVING)
        elif (x, y) != (4, 4):
            walls.cube((x, y, 0), "Fieldstone", _PAVING if x in (7, 8) else "Grass")
    for x in (7, 8):
        walls.ramp((x, 12, 0), NE, "Stone stairs", "Fieldstone")
    walls.ramp((4, 11, 1), NW, "Stone stairs", _STONE)
    wall(props, _BAILEY, 1, SE, ["Iron railing"])
    wall(props, Plot(5, 11, 11, 11), 1, SW, ["" if x in (7, 8) else "Iron railing" for x in range(5, 12)])

    vault = site.layer("Vault", lower_in_areas=[_VAULT_AREA])
    floor(vault, _VAULT, 0, "Dungeon floor", _VAULT_AREA)
    wall(vault, _VAULT, 0, SE, ["Dungeon wall", "Barred window"])
    for side in NW, NE:
        wall(walls, _VAULT, 0, side, ["Dungeon wall", "Torch wall"])
    furnish(props, 0, [(8, 5, "Treasure", SE), (9, 5, "Chest", SW), (10, 5, "Treasure", SE), (8, 6, "Chest", SE)])
    vault.add((11, 6, 0), bottom="Magic circle")


def _build_keep(site: Site, walls: Layer, props: Layer) -> None:
    floors = site.layer("Keep floors")
    for z, material in enumerate(("Chequered tiles", "Floorboards", "Blue carpet"), 1):
        near_walls = site.layer(f"Keep, near walls of storey {z}", lower_in_areas=[z])
        floor(floors, _KEEP, z, material, area=z)
        for side in Side:
            opening = ("Sandstone banner", "Stained glass", "Sandstone window")[z - 1]
            pattern = ["Sandstone", opening] if side in (SE, NW) else ["Sandstone", opening, "Sandstone"]
            wall(near_walls if side in (SE, SW) else walls, _KEEP, z, side, pattern)
        if z == 1:
            enclose(near_walls, Plot(7, 9, 8, 9), z, "Sandstone door", [SW])
    floor(floors, Plot(7, 5, 8, 9), 1, "Red carpet", area=1)
    floor(floors, _KEEP, _ROOF, "Terracotta")
    enclose(walls, _KEEP, _ROOF, "Sandstone battlements")
    for cell in (10, 6, 1), (5, 7, 2), (10, 7, 3):
        stair(floors, cell, NE, style("Temple"), floors)
    floors.add((8, 7, _ROOF), bottom="Magic circle")
    for x, y, height in (5, 5, 3), (5, 9, 1), (10, 5, 1):
        _turret(walls, x, y, range(_ROOF, _ROOF + height), "Sandstone", "Slate spire")

    furnish(props, 1, [(7, 5, "Throne", SW), (8, 5, "Queen", SW), (6, 5, "Brazier", SE), (9, 5, "Brazier", SE)])
    furnish(props, 1, [(6, 7, "Column", SE), (9, 8, "Column", SE), (5, 8, "Bench", SE), (5, 5, "Potted plant", SE)])
    furnish(props, 1, [(6, 10, "Topiary", SE), (9, 10, "Topiary", SE), (11, 11, "Blossom tree", SE), (5, 10, "Rose bush", SE)])
    furnish(props, 2, [(7, 7, "Feast table", SW), (8, 7, "Feast table", SW), (7, 5, "Hearth", SW), (5, 5, "Kegs", SW)])
    furnish(props, 3, [(7, 5, "Red bed", SW), (8, 5, "Dresser", SW), (5, 5, "Bookshelf", SW), (10, 5, "Chest", SW), (7, 7, "Red rug", SE)])
    furnish(props, _ROOF, [(10, 9, "Flag", SE), (6, 8, "Guard", SE)])


def _build_hall(site: Site, props: Layer) -> None:
    hall = site.layer("Barracks", lower_in_areas=[_HALL_AREA])
    look = style("Cottage")
    house(hall, _HALL, 0, look, SW, 2, _HALL_AREA)
    hall.wall((14, 7, 0), SW, look.door)
    furnish(props, 0, [(x, 4, "Blue bed", SW) for x in range(13, 17)] + [(16, 6, "Round table", SE)])


def build() -> Site:
    site = Site("Moated Castle")
    ground, portcullis = site.layer("Ground"), site.layer("Portcullis")
    walls, props = site.layer("Walls"), site.layer("Scenery")
    Land(ground, _SURFACES, _HEIGHTS).plant(props, _PLANTS)
    _build_curtain(walls, props)
    _build_gate(walls, portcullis)
    _build_bailey(site, walls, props)
    _build_keep(site, walls, props)
    _build_hall(site, props)
    furnish(props, 0, [(11, 13, "Fountain", SE), (16, 8, "Barrels", SE), (15, 9, "Cart", SW), (7, 15, "Red stall", SE)])
    furnish(props, 0, [(13, 22, "Guard", SW), (8, 22, "Lever", SW), (14, 14, "Haystack", SE), (12, 4, "Crates", SE)])
    furnish(props, _WALK + 1, [(19, 19, "Guard", SE), (4, 19, "Guard", SW), (19, 4, "Guard", SE)])
    props.place((20, 12, -1), "Boat", SW)
    props.place((15, 20, -1), "Ducks")

    site.start((11, 23, 0), NE)
    site.action((13, 23, 0), "Guard", "The queen is expecting you. Pull the lever beside the bridge.")
    site.action((8, 23, 0), "Lever", "Chains rattle, and the portcullis rises.", trigger="key", effect="open", layer="Portcullis")
    site.action((8, 6, 1), "Queen", "Climb to the roof and step into the circle. What you find is yours.")
    site.teleport((8, 7, _ROOF), "Roof circle", "You sink through the keep, into the vault.", (9, 6, 0))
    site.teleport((11, 6, 0), "Vault circle", "You are back in the daylight.", (12, 12, 0))
    for cell, name in (((7, 8, 2), "Dining hall"), ((7, 7, 3), "Bedchamber"), ((18, 19, 3), "South tower"), ((14, 6, 0), "Barracks")):
        site.marker(cell, name)
    site.box((14.2, 10.2, 0), (0.5, 0.5, 0.5), "Crate", pushable=True)
    site.tile_type("Moat", ground, (20, 10, -2))
    site.tile_type("Wall walk", walls, (18, 10, 1))
    site.tile_type("Battlement", walls, (18, 10, _WALK))
    return site
