"""A village on terraced hills, with a stream that falls to a lake."""

from itertools import product
from typing import NamedTuple

from samples.building import enclose, floor, furnish, house, solid, style, wall
from samples.land import Land
from samples.site import NE, NW, SE, SW, Layer, Plot, Side, Site

_HEIGHTS = """
    44444444444444444333333222
    44444444444444443333333222
    44444444444444443333332222
    44444444444444333333322222
    44444444444333333332222222
    44444444443333333322222222
    44444444333333322222222222
    44444333333332222222222222
    33333333322222222222222211
    33333332222222222222222111
    33222222222222222222111111
    22222222222222222111111111
    22222222222220001111111111
    22222222222110001111111111
    22222221111110001111111111
    22111111111110001111111111
    11111111111110001111111111
    11111111111110001111111111
    11111111111110000111111111
    11111111111110000001111111
    11111111111100000000001111
    11111111111000000000000000
    11111111111000000000000000
    11111111110000000000000000
    11111111110000000000000000
    11111111100000000000000000
"""
_SURFACES = """
    ,,,,,,,,,,,,~~,,,,,,,,,,,,
    ,..........,~~,,,....,,,,,
    ,..........*~~,,......,,,,
    ,......###.*~~,..-.......,
    ,......###..~~~..-........
    ,....**.#*..~~~..-........
    ,,**.**.^.*.~~~..^-------.
    ,,,**...-...~~~..-=====...
    ,,......-....~~..-=====...
    ,,......^....~~..-=====...
    ,,......-....~~..-........
    ........---..~~..^........
    ........-....~~~.-........
    ..-------....~~~.-........
    ......*.^....~~~.-----....
    ......######.~~~.-..******
    .....########~~~--..******
    .....########~~~--..******
    .....#######.~~~~...******
    ......######.~~~~~:.......
    .......-....:~~~~~~:::....
    .====..-...:::~~~~~~~~::::
    .====------<::~~~~~~~~~~~:
    .====.....::::~~~~~~~~~~~~
    ......**..:::~~~~~~~~~~~~~
    ,,...***.:::~~~~~~~~~~~~~~
"""
_PLANTS = """
    P.PP.PP.PPP...PPPP.PP.P.PP
    PP......P.P.l.KP.....P.I.P
    P..........f..r.B.......U.
    I..........C....K.........
    P............l.r.........O
    PB...f.p.R.r..............
    .P.C..R...f....f..........
    P...f......B......wwwww...
    .IK..P......r..r..wwwww...
    U..f..B.......l...wwwwwH..
    .B.....f.......B..........
    O..............r......p.A.
    I..........p...........A..
    .B.......L.R..........A..A
    Op...B....................
    U...........L.............
    .............l............
    I.................L.......
    ..........................
    O....L......r...r...f..B
    .....fp..B......l....K.B..
    .cccc.............l.......
    .kkkk....................r
    .cccc....f................
    .....A....K.........l.....
    B.U.....Br................
"""


class _Home(NamedTuple):
    name: str
    look: str
    plot: Plot
    end: Side
    storeys: int
    door: tuple[int, int, Side]


_HOMES = (
    _Home("Chapel", "Temple", Plot(2, 1, 6, 4), SE, 1, (6, 3, SE)),
    _Home("Cabin", "Cabin", Plot(17, 1, 19, 2), SE, 1, (17, 2, SW)),
    _Home("Farm", "Farmhouse", Plot(20, 4, 23, 5), SE, 1, (21, 5, SW)),
    _Home("Weaver's house", "Cottage", Plot(9, 9, 12, 10), SE, 1, (10, 10, SW)),
    _Home("Merchant's house", "Townhouse", Plot(2, 11, 4, 12), SE, 2, (3, 12, SW)),
    _Home("Bakery", "Farmhouse", Plot(6, 10, 7, 12), SW, 1, (7, 11, SE)),
    _Home("Fisher's hut", "Cabin", Plot(7, 23, 8, 24), SW, 1, (8, 23, SE)),
    _Home("Tavern", "Cottage", Plot(1, 16, 4, 19), SW, 2, (4, 17, SE)),
    _Home("Shepherd's house", "Farmhouse", Plot(19, 12, 21, 13), SE, 1, (20, 13, SW)),
)


def _build_home(site: Site, land: Land, props: Layer, home: _Home, area: int) -> None:
    layer = site.layer(home.name, lower_in_areas=[area])
    x0, y0, x1, y1 = home.plot
    z = land.at(x0, y0)[2]
    look = style(home.look)
    house(layer, home.plot, z, look, home.end, home.storeys, area)
    x, y, side = home.door
    layer.wall((x, y, z), side, look.door)
    site.marker((x, y, z), home.name)
    if home.name == "Chapel":
        pews = [(column, row, "Bench", NW) for column in (4, 5) for row in (y0, y1)]
        furnish(props, z, [*pews, (x0, y0, "Candelabra", SE), (x0, y1, "Candelabra", SE), (x0, 2, "Table", SE)])
        solid(layer, Plot(7, 1, 7, 1), range(z, z + 3), look.wall, look.wall)
        enclose(layer, Plot(7, 1, 7, 1), z + 2, look.window)
        layer.place((7, 1, z + 3), "Slate spire")
        return
    pieces = (x0, y0, "Red bed" if area % 2 else "Blue bed", SE), (x1, y0, "Hearth", SW), (x1, y1, "Round table", SE)
    furnish(props, z, [piece for piece in pieces if piece[:2] != (x, y)])
    if home.end is SE:
        layer.place((x1, y1, z + home.storeys), "Chimney")


def _build_bridge(site: Site, ground: Layer, props: Layer) -> None:
    deck = Plot(13, 16, 15, 17)
    floor(ground, deck, 0, "Floorboards")
    enclose(props, deck, 0, "Rail fence", (NE, SW))
    site.box((13, 15.95, -0.16), (3, 2.1, 0.15), "Dark boards")
    floor(ground, Plot(14, 22, 16, 22), -1, "Floorboards")
    for x, y in product((14.9, 15.9, 16.9), (21.95, 22.93)):
        site.box((x, y, -1.5), (0.12, 0.12, 0.75), "Dark boards")
    props.place((16, 23, -1), "Boat")
    props.place((20, 22, -1), "Sailing boat", SW)
    props.place((17, 20, -1), "Ducks", SW)


def _populate(site: Site, land: Land, props: Layer) -> None:
    for x, y, sprite, facing in (
        (9, 17, "Fountain", SE),
        (6, 15, "Red stall", SW),
        (10, 15, "Green stall", SW),
        (11, 15, "Crates", SW),
        (5, 18, "Barrels", SE),
        (6, 19, "Bench", SE),
        (11, 18, "Cart", SE),
        (18, 15, "Signpost", SW),
        (1, 12, "Barrel", SE),
        (10, 12, "Well", SE),
        (25, 7, "Windmill", SW),
        (20, 1, "Woodpile", SE),
        (19, 3, "Campfire", SE),
        (23, 7, "Sacks", SE),
        (11, 23, "Campfire", SE),
        (12, 21, "Barrel", SE),
    ):
        props.place(land.at(x, y), sprite, facing)

    pen = Plot(20, 15, 24, 18)
    enclose(props, pen, 0, "Rail fence")
    for spot, facing in {(21.2, 15.9): SW, (22.7, 16.4): SE, (21.6, 17.6): SE, (23.8, 17.7): NW, (24.1, 15.7): SW}.items():
        site.sprite((*spot, 0), "Sheep", facing)
    enclose(props, Plot(1, 21, 4, 23), 0, "Picket fence", (NW, SW))
    wall(props, Plot(1, 21, 4, 23), 0, SE, ["Picket fence", "", "Picket fence"])

    for x, y, sprite, facing, text in (
        (7, 15, "Innkeeper", SW, "Apples, pears and plums! The chapel on the hill has the best view."),
        (18, 10, "Farmer", NW, "Mind the wheat. It is nearly ripe."),
        (9, 3, "Guard", SW, "You climbed all the way up? The circle there takes you down to the lake."),
    ):
        props.place(land.at(x, y), sprite, facing)
        site.action(land.at(*facing.beyond(x, y)), sprite, text)


def build() -> Site:
    site = Site("Village on the Hills")
    ground, props = site.layer("Ground"), site.layer("Scenery")
    land = Land(ground, _SURFACES, _HEIGHTS)
    land.plant(props, _PLANTS)
    _build_bridge(site, ground, props)
    _populate(site, land, props)
    for area, home in enumerate(_HOMES, 1):
        _build_home(site, land, props, home, area)

    ground.add(land.at(9, 2), bottom="Magic circle")
    site.teleport(land.at(9, 2), "Circle", "The world spins, and you smell the lake.", land.at(12, 22))
    site.marker((16, 22, -1), "Jetty")
    site.action(land.at(18, 16), "Signpost", "The farm is up the steps. The market is over the bridge.")
    site.start(land.at(8, 18), SE)
    site.tile_type("Lawn", ground, (6, 21, -1))
    site.tile_type("Path", ground, (7, 21, -1))
    site.tile_type("Lake", ground, (21, 24, -2))
    site.tile_type("Pine tree", props, land.at(0, 0))
    return site
