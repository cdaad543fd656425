"""Trees, bushes, crops and rocks. They look alike from every side, so their light is painted on."""

from collections.abc import Iterator, Sequence
from math import cos, floor, sin, sqrt
from random import Random

from canvas import Canvas, points
from palette import AUTUMN, BLOSSOM, EARTH, GOLD, GRASS, LEAF, OAK, PINE, PLASTER, RED, STONE, STRAW, VIOLET, Ink, Ramp
from sprites.finishes import bearing
from sprites.shading import SUN
from sprites.solids import UPRIGHT, Model, Solid, Triple, Vector, ball, corners, drum, egg, moved, ring, rod, unshaded

Crown = Sequence[tuple[Triple, float]]

_BROAD: Crown = (((0, 0, 49), 11), ((-8, 8, 36), 9), ((8, -8, 37), 9), ((6, 6, 37), 9), ((-7, -7, 38), 9))
_ROUND: Crown = (((0, 0, 38), 10), ((-5, 6, 28), 7.5), ((6, -5, 29), 7.5), ((5, 5, 29), 7))
_SLENDER: Crown = (((0, 0, 53), 6), ((1, -1, 43), 8.5), ((-3, 4, 30), 8), ((4, -2, 29), 8))


def _clump(centre: Vector, radius: float, outward: Vector, ramp: Ramp, lift: float) -> Solid:
    """A tuft of leaves, lit partly as itself and partly as the bough that it grows on."""

    def paint(_: Vector, normal: Vector) -> Ink:
        return ramp[max(1, floor(1.3 + lift + 1.7 * outward.dot(SUN) + 1.6 * normal.dot(SUN)))]

    return unshaded(egg(centre, (radius, radius, radius * 0.9), paint))


def _spread(count: int) -> Iterator[Vector]:
    """Directions spaced evenly over a sphere, by the golden angle."""
    for index in range(count):
        z = 1 - (2 * index + 1) / count
        yield Vector(sqrt(1 - z * z) * cos(index * 2.4), sqrt(1 - z * z) * sin(index * 2.4), z)


def _foliage(crown: Crown, ramp: Ramp, seed: int, fruit: Ink | None = None) -> Model:
    random = Random(seed)
    summit = max(z for (_, _, z), _ in crown)
    model = []
    for centre, radius in crown:
        model.append(unshaded(ball(centre, radius - 1, ramp[2])))
        for outward in _spread(int(radius * radius * 1.2)):
            reach = radius - 1.4 + random.random() * 1.6
            spot = Vector(*centre).plus(outward._replace(z=outward.z * UPRIGHT), reach)
            lift = 0.1 + (centre[2] - summit) / 30 + random.random() * 0.9
            model.append(_clump(spot, 1.7 + random.random() * 1.1, outward, ramp, lift))
            if fruit and random.random() < 0.11:
                model.append(ball(spot.plus(outward, 1.6), 1.2, fruit))
    return model


def _bark(point: Vector, normal: Vector) -> Ink:
    if normal.z > 0.99:
        return OAK[4 - int(point.x**2 + point.y**2) // 3 % 2]
    return EARTH[3 - (floor(bearing(point) * 14 + point.z / 7) % 3 == 0) - (point.z > 15)]


def _trunk(radius: float, height: float) -> Model:
    roots = [rod((0, 0, 4), (x, y, -0.5), 1.3, EARTH[3]) for x, y in ring(5, radius + 3, 0.3)]
    return [*roots, drum((0, 0, 0), radius, height, _bark, top=radius * 0.7)]


def oak() -> Model:
    boughs = [rod((0, 0, 15), (x, -x, 30), 1.5, EARTH[2]) for x in (-7, 7)]
    return _trunk(3.6, 34) + boughs + _foliage(_BROAD, LEAF, 1)


def birch() -> Model:
    def bark(point: Vector, _: Vector) -> Ink:
        return STONE[1] if (point.z + 9 * bearing(point)) % 6 < 1 else PLASTER[4]

    return [drum((0, 0, 0), 2.2, 30, bark, top=1.4), *_foliage(_SLENDER, STRAW, 7)]


def apple_tree() -> Model:
    return _trunk(2.6, 28) + _foliage(_ROUND, LEAF, 2, RED[4])


def blossom_tree() -> Model:
    return _trunk(2.6, 28) + _foliage(_ROUND, BLOSSOM, 3)


def autumn_tree() -> Model:
    return _trunk(2.4, 28) + _foliage(_SLENDER, AUTUMN, 4)


def pine() -> Model:
    model = _trunk(2.4, 20)
    for tier, (z, radius) in enumerate(((13, 14), (24, 12), (35, 9.5), (45, 7), (54, 4.5))):

        def needles(point: Vector, normal: Vector, z: float = z) -> Ink:
            return PINE[max(1, floor(2.2 + 2.7 * normal.dot(SUN) - max(0, point.z - z - 4) * 0.3 * (z < 50)))]

        model.append(unshaded(drum((0, 0, z + 1), radius - 1.5, radius * 1.6 + 5, needles, top=0.2)))
        for x, y in ring(int(radius * 1.2) + 2, radius, tier * 0.37):
            model.append(unshaded(rod((x * 0.35, y * 0.35, z + radius), (x * 0.95, y * 0.95, z), 1.25, needles)))
    return model


def bush(fruit: Ink | None = None) -> Model:
    return _foliage((((-1, -1, 8), 6.5), ((-3, 5, 4), 5), ((5, -3, 4), 5)), LEAF, 5, fruit)


def topiary() -> Model:
    return [drum((0, 0, 0), 1, 16, EARTH[3]), *_foliage((((0, 0, 19), 5.5),), LEAF, 6)]


def _stone(x: float, y: float, size: float) -> Model:
    """A lump that is lit as if it had a few flat facets."""
    facets = list(_spread(17))

    def paint(_: Vector, normal: Vector) -> Ink:
        return STONE[max(1, floor(2.9 + 2.3 * max(facets, key=normal.dot).dot(SUN)))]

    lumps = egg((x, y, size * 0.3), (size, size * 0.85, size * 1.25), paint), egg((x + size * 0.4, y - size * 0.5, 0), (size * 0.8, size * 0.8, size), paint)
    return [unshaded(lump) for lump in lumps]


def rocks() -> Model:
    return _stone(-3, -1, 7.5) + _stone(8, 2, 3.6) + _stone(0, 10, 2.4)


def cabbages() -> Model:
    leaves = [egg((x, y, 1.5), (2.2, 2.2, 1.6), LEAF[3]) for x, y in ring(5, 2.6)]
    return [solid for x, y in corners(8, 8) for solid in moved([*leaves, ball((0, 0, 3), 2.5, GRASS[5])], x, y)]


def pumpkins() -> Model:
    model = [egg((x, y, 0.5), (2.4, 2.4, 1), LEAF[3]) for x, y in ring(7, 10)]
    for x, y, size in ((-6, -5, 3.2), (7, -3, 2.4), (-1, 7, 2.8)):
        lobes = [egg((u, v, size), (size * 0.7, size * 0.7, size * 1.1), AUTUMN[3]) for u, v in ring(7, size * 0.7)]
        model += moved([*lobes, drum((0, 0, size), 0.7, size + 2.5, LEAF[2])], x, y)
    return model


def _flowers(heart: Ink, *petals: Ink) -> Canvas:
    canvas = Canvas()
    for index, (x, y) in enumerate(((-3, -5), (7, -4), (-12, -1), (1, 0), (12, 2), (-6, 4), (4, 6))):
        petal = petals[index % len(petals)]
        legend = {"p": petal, "q": petal.darker(), "c": heart, "s": LEAF[2], "l": LEAF[3], "d": GRASS[1]}
        head = ".ppp. ppcpq pppqq .qqq." if index % 3 == 0 else "..... ..pp. .ppcq ..qq."
        canvas.stamp(x - 2, y - 8, head + " ..s.. l.s.l slsls .ddd.", legend)
    return canvas


def verge(*turns: int) -> Canvas:
    """Grass that creeps over the edges of a path: the south-east one, turned by each of `turns`."""
    canvas = Canvas()
    for column, row in points(-32, -16, 64, 32):
        spot = Vector(row + 0.75 + column / 2, row + 0.25 - column / 2, 0)
        edges = [spot.turned(-turn) for turn in turns]
        if max(abs(spot.x), abs(spot.y)) < 16:
            inside = max(x - 16 + int("3456543223455432"[int(y + 16) // 2]) for x, y, _ in edges)
            if inside > 0:
                canvas.put(column, row, GRASS[3 if inside > 1 else 2])
    return canvas


def wild_flowers() -> Canvas:
    return _flowers(GOLD[3], PLASTER[5], VIOLET[4], BLOSSOM[4], PLASTER[5])


def poppies() -> Canvas:
    return _flowers(RED[0], RED[4])


def wheat() -> Canvas:
    canvas = Canvas()
    random = Random(2)
    stalks = sorted(((x + y) // 2, x - y) for x in range(-12, 16, 8) for y in range(-14, 16, 3))
    for y, x in stalks:
        legend = {"h": STRAW[5], "l": STRAW[4], "m": STRAW[3], "d": STRAW[2], "s": STRAW[1]}
        length = random.randrange(3, 7)
        canvas.stamp(x - 1, y - length - 6, ".h. hlm .ld hlm lmd .md " + "ms. " * length, legend)
    return canvas


def reeds() -> Canvas:
    canvas = Canvas()
    for x, y, length in ((-2, -4, 12), (5, -3, 9), (-9, -1, 8), (1, 1, 10), (10, 2, 7), (-5, 4, 6)):
        legend = {"h": EARTH[4], "b": EARTH[2], "l": LEAF[4], "s": LEAF[2]}
        drawing = "..l.. " + "..hb. " * 4 + "..l.. " * (length - 4) + "l.s.l l.s.s .lss. .sss."
        canvas.stamp(x - 2, y - length - 5, drawing, legend)
    return canvas


def lily_pads() -> Canvas:
    canvas = Canvas()
    legend = {"l": LEAF[5], "m": LEAF[4], "d": LEAF[2], "p": BLOSSOM[5], "q": BLOSSOM[3]}
    for x, y in ((-15, -3), (-1, -7), (3, 1)):
        canvas.stamp(x, y, "..lllll... .lmmmmmmm. lmmmmm.... .mmmmmmmmd ..dddddd..", legend)
    canvas.stamp(-13, -6, "..p.. p.p.p qpppq .qqq.", legend)
    return canvas
