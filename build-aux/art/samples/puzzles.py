"""A flooded vault with three box-pushing puzzles, one after another."""

from samples.building import furnish, solid, wall
from samples.site import NE, NW, SE, SW, Plot, Site, letters

# Floor, water, and the doorway that the gate shuts.
_PLAN = """
    ~~~~~~~~.....
    ~....~~~.....
    ~..~.~~~.....
    ~......=.....
    ~~.~.~~~.....
    ~~.~~~~~~~~~~
    ~...~~.....~~
    ~..........~~
    ~...~~.....~~
    ~~~~~~~~~~~~~
"""
_VAULT = Plot(0, 0, 12, 9)
_TREASURY = Plot(8, 0, 12, 4)
_LEDGE = Plot(10, 0, 12, 1)
_TALL_CRATE, _LOW_CRATE = (0.8, 0.8, 0.8), (0.7, 0.7, 0.5)


def _lay_floor(site: Site) -> None:
    ground = site.layer("Vault")
    for (x, y), letter in letters(_PLAN).items():
        if letter == "~":
            ground.cube((x, y, -1), "Dungeon wall", "Deep water")
            ground.tiles[x, y, -1].blocked = True
        else:
            ground.cube((x, y, -1), "Dungeon wall", "Chequered tiles" if _TREASURY.holds(x, y) else "Flagstones")
    for side in NW, NE:
        wall(ground, _VAULT, 0, side, ["Mossy wall", "Stone wall"])
        wall(ground, _VAULT, 1, side, ["Stone wall", "Banner wall", "Stone wall", "Stone window"])
    solid(ground, _LEDGE, range(1), "Sandstone", "Red carpet")
    furnish(ground, 1, [(11, 0, "Treasure", SW), (10, 0, "Brazier", SW), (12, 0, "Brazier", SW)])
    furnish(ground, 0, [(1, 1, "Lever", SE), (10, 6, "Barrels", SW), (10, 8, "Brazier", SW), (8, 0, "Column", SW),
                        (1, 8, "Brazier", SE), (12, 4, "Column", SW)])


def _add_crate(site: Site, x: int, y: int, z: float, size: tuple[float, float, float]) -> None:
    site.box((x + (1 - size[0]) / 2, y + (1 - size[1]) / 2, z), size, "Crate", pushable=True)


def build() -> Site:
    site = Site("Box puzzles")
    _lay_floor(site)
    site.layer("Gate").wall((7, 3, 0), SE, "Portcullis")

    site.start((9, 7, 0), NW)
    site.action((7, 7, 0), "First hint", "Walk into a crate to push it. Crates push one another, too.")
    _add_crate(site, 5, 7, 0, _TALL_CRATE)
    _add_crate(site, 4, 7, 0, _TALL_CRATE)

    site.action((2, 6, 0), "Second hint", "The lever opens the gate. Mind where you leave the crates.")
    _add_crate(site, 2, 4, 0, _TALL_CRATE)
    _add_crate(site, 4, 2, 0, _TALL_CRATE)
    site.action((1, 2, 0), "Lever", "The gate rattles open.", trigger="key", effect="open", layer="Gate")

    site.action((8, 3, 0), "Third hint", "The treasure is too high for one jump. Find something to stand on.")
    _add_crate(site, 10, 3, 0, _LOW_CRATE)
    return site
