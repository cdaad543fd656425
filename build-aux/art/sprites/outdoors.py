"""What stands in streets, on farms and on roofs."""

from palette import AUTUMN, BASALT, BLOSSOM, BRICK, GOLD, IRON, LEAF, OAK, PLASTER, RED, SLATE, SNOW, STONE, STRAW, WALNUT, WATER, Ink, Ramp
from sprites.finishes import bands, bearing, boarded, coursed
from sprites.solids import UPRIGHT, Model, Vector, ball, box, corners, drum, egg, moved, ring, rod, slab, unshaded
from sprites.wares import flame


def well() -> Model:
    model = [drum((0, 0, 0), 10, 8, coursed(STONE[3], 4, 10)), unshaded(drum((0, 0, 0), 7, 8.1, WATER[0]))]
    model += [box((-1, 1), (y - 1, y + 1), (8, 30), OAK[3]) for y in (-9, 9)]
    model += [rod((0, -11, 19), (0, 11, 19), 1, OAK[2]), drum((0, 0, 13), 0.5, 6, STRAW[4])]
    model += [drum((0, 0, 9), 1.8, 4, OAK[3], top=2.4)]
    return model + [slab((0, 0, 33), (x, 0, 27), 24, 1.6, boarded("y", BRICK[3], 3)) for x in (-8, 8)]


def fountain() -> Model:
    def ripples(point: Vector, _: Vector) -> Ink:
        return WATER[4 if (point.x**2 + point.y**2) // 22 % 3 == 1 else 3]

    model = [drum((0, 0, 0), 15, 5, coursed(STONE[4], 5, 14)), unshaded(drum((0, 0, 0), 12, 5.1, ripples))]
    model += [drum((0, 0, 5), 3, 10, STONE[4], top=1.6), drum((0, 0, 13), 2.5, 5, STONE[4], top=6.5)]
    model += [unshaded(drum((0, 0, 17), 5, 1.1, WATER[3])), drum((0, 0, 18), 1, 7, SNOW[4]), egg((0, 0, 25), (2.4, 2.4, 1.8), WATER[5])]
    return model + [rod((x, y, 17), (x * 1.35, y * 1.35, 5), 0.55, WATER[5]) for x, y in ring(4, 6.5)]


def lamp_post() -> Model:
    return [
        drum((0, 0, 0), 2.8, 6, IRON[3], top=1),
        drum((0, 0, 0), 0.8, 27, IRON[3]),
        box((-2, 2), (-2, 2), (26, 27), IRON[2]),
        unshaded(box((-2, 2), (-2, 2), (27, 34), lambda point, _: GOLD[5 if 28 < point.z < 31 else 4])),
        drum((0, 0, 34), 3.6, 5, IRON[2], top=0.4),
    ]


def signpost() -> Model:
    def lettered(point: Vector, _: Vector) -> Ink:
        is_text = abs(point.y) < 5 and int(point.z) in (12, 15) and (point.y + point.z) % 4 > 1
        return OAK[2 if is_text else 5]

    return [box((-2, 0), (-1, 1), (0, 20), OAK[3]), box((0, 1), (-7, 7), (10, 18), lettered)]


def stall(cloth: Ramp) -> Model:
    stripes = bands("y", 4, cloth[3], PLASTER[4])
    model = [box((x - 1, x + 1), (y - 1, y + 1), (0, 28 if x > 0 else 32), OAK[3]) for x, y in corners(9, 12)]
    model += [box((0, 11), (-12, 12), (0, 9), boarded("y", OAK[3]))]
    for row, fruit in enumerate((RED[3], GOLD[3], LEAF[4])):
        model += [ball((x, row * 8 - 8 + y, 10.5), 1.6, fruit) for x in (4, 8) for y in (-1.6, 1.6)]
    return model + [slab((-11, 0, 34), (11, 0, 29), 28, 1, stripes), box((10.5, 11.5), (-14, 14), (26, 29), stripes)]


def cart() -> Model:
    def spokes(point: Vector, _: Vector) -> Ink:
        x, z = point.x + 2, point.z - 6
        if x * x + z * z > 19:
            return OAK[2]
        return OAK[4] if min(abs(x), abs(z), abs(abs(x) - abs(z))) < 0.7 else WALNUT[1]

    model = [box((-12, 7), (-7, 7), (6, 13), boarded("z", OAK[3], 3)), egg((-2.5, 0, 13), (9, 6.5, 6), _straw)]
    for side in (-1, 1):
        model += [rod((-2, side * 7.5, 6), (-2, side * 9, 6), 6, spokes), rod((6, side * 5, 7), (16, side * 5, 1), 0.8, OAK[3])]
    return model


def _straw(point: Vector, _: Vector) -> Ink:
    return STRAW[3 - (int(bearing(point) * 40 + point.z // 4 * 7) % 4 == 0)]


def haystack() -> Model:
    return [egg((0, 0, 2), (10, 10, 14), _straw), drum((0, 0, 11), 8, 11, _straw, top=0.5), drum((0, 0, 20), 0.6, 6, OAK[2])]


def boat() -> Model:
    model = [box((-11, 7), (-5, 5), (0, 1), WALNUT[3]), box((-12, -11), (-5, 5), (0, 5), OAK[3])]
    for side in (-1, 1):
        keel = (-12, 5), (-3, 6.5), (7, 5.5), (15, 0)
        for (x0, y0), (x1, y1) in zip(keel, keel[1:]):
            model.append(slab((x0, y0 * side, 2.5), (x1, y1 * side, 2.5), 1.4, 5, bands("z", 4, RED[3], OAK[4])))
    model += [box((x, x + 3), (-5, 5), (3, 4), OAK[3]) for x in (-7, 2)]
    return model + [drum((9, 0, 0), 3.4, 1, WALNUT[3]), rod((-3, 1, 6), (-10, 12, 1), 0.6, OAK[4])]


def sailing_boat() -> Model:
    stripes = bands("z", 7, PLASTER[5], PLASTER[5], RED[4])
    sail = [box((2 - step, 3 - step), (-0.5, 0.5), (10, 42 - step * 2), stripes) for step in range(16)]
    jib = [box((5 + step, 6 + step), (-0.5, 0.5), (9, 36 - step * 3), PLASTER[5]) for step in range(9)]
    return [*boat(), *sail, *jib, drum((3.5, 0, 0), 0.8, 45, OAK[3]), rod((3.5, 0, 9.5), (-14, 0, 9.5), 0.7, OAK[3])]


def ducks() -> Model:
    def duck(size: float, feathers: Ink) -> Model:
        body = egg((0, 0, 0.6 * size), (2.8 * size, 1.9 * size, 1.9 * size), feathers)
        beak = egg((3.5 * size, 0, 3.4 * size), (1.1, 0.7, 0.6), AUTUMN[3])
        return [body, beak, ball((2 * size, 0, 3.6 * size), 1.25 * size, feathers)]

    return moved(duck(1.4, PLASTER[5]), 8, 0) + moved(duck(0.9, GOLD[4]), -3, 2) + moved(duck(0.9, GOLD[4]), -11, -1)


def flag() -> Model:
    model = [drum((0, 0, 0), 2.4, 2, STONE[3]), drum((0, 0, 0), 0.7, 42, OAK[3]), ball((0, 0, 43), 1.3, GOLD[3])]
    for step in range(12):
        wave, half = (0, 0.5, 1, 1, 0.5, 0, -0.5, -1, -1, -0.5, 0, 0.5)[step], 5 - step * 0.3
        cloth = GOLD if 3 <= step <= 4 else RED
        x = 0.9 + step * 0.75
        model.append(unshaded(drum((x, -x, 35 + wave - half), 0.7, 2 * half, cloth[3 + (wave > 0) - (wave < -0.5)])))
    return model


def chimney() -> Model:
    """Tall enough to rise through a slope of its own cell."""

    def bricks(point: Vector, _: Vector) -> Ink:
        return STONE[2 if point.z % 4 < 1 or (point.x + point.y + point.z // 4 * 3 + 0.1) % 6 < 1 else 3]

    stack = [box((-5, 5), (-5, 5), (0, 36), bricks), box((-6, 6), (-6, 6), (36, 39), STONE[3])]
    pot = [drum((0, 0, 39), 2.6, 4, BRICK[3]), unshaded(drum((0, 0, 39), 1.6, 4.1, BASALT[0]))]
    smoke = [ball((x, -x, z), size, SNOW[3]) for x, z, size in ((0.5, 48, 1.6), (2.5, 54, 2.4), (4, 56, 2), (6, 64, 2.8), (8, 63, 2))]
    return stack + pot + smoke


def spire(tiles: Ramp) -> Model:
    """It caps a tower of one cell."""
    cone = drum((0, 0, 0), 23.5, 58, coursed(tiles[3], 5, 20), top=0.5)
    return [cone, drum((0, 0, 54), 0.7, 10, GOLD[3]), ball((0, 0, 59), 1.8, GOLD[3])]


def windmill() -> Model:
    def walls(point: Vector, _: Vector) -> Ink:
        if point.x > 0 and abs(point.y) < 4 and point.z < 17:
            return OAK[2 if point.y % 3 < 1 else 3]
        if abs(point.x) < 2 and 26 < point.z < 33:
            return SLATE[1]
        return PLASTER[4] if point.z > 8 else STONE[2 if point.z % 4 < 1 else 3]

    def sailcloth(point: Vector, _: Vector) -> Ink:
        reach = abs(point.y) + abs(point.z - 54) / UPRIGHT
        return RED[4] if reach % 16 < 8 else PLASTER[5]

    model = [drum((0, 0, 0), 15, 50, walls, top=10), drum((0, 0, 49), 13, 24, coursed(BRICK[3], 4, 12), top=0.4)]
    model += [rod((0, 0, 54), (19, 0, 54), 1.8, WALNUT[4])]
    for y, z in corners(1, UPRIGHT):
        across_y, across_z = 3 * z / UPRIGHT, -3 * y * UPRIGHT
        model += [
            rod((17.5, 0, 54), (17.5, 23 * y, 54 + 23 * z), 0.9, WALNUT[4]),
            slab((17, 6 * y + across_y, 54 + 6 * z + across_z), (17, 22 * y + across_y, 54 + 22 * z + across_z), 1, 9, sailcloth),
        ]
    return model


def column() -> Model:
    shaft = drum((0, 0, 0), 3.8, 24, lambda point, _: STONE[4 - (bearing(point) * 10 % 1 < 0.3)])
    return [shaft, box((-5, 5), (-5, 5), (0, 3), STONE[3]), box((-5, 5), (-5, 5), (23, 26), STONE[4])]


def campfire() -> Model:
    stones = [egg((x, y, 1), (2.2, 2.2, 2), STONE[3]) for x, y in ring(9, 7.5)]
    logs = [rod((x, y, 1), (0, 0, 3), 1.2, WALNUT[4]) for x, y in ring(4, 5, 0.1)]
    return stones + logs + moved(flame(3.6), 0, 0, 2)


def woodpile() -> Model:
    def grain(_: Vector, normal: Vector) -> Ink:
        return OAK[5] if abs(normal.x) > 0.9 else WALNUT[3]

    ends = [(column * 5.4 - 8.1 + row * 2.7, 2.6 + row * 4.4) for row in range(3) for column in range(4 - row)]
    return [rod((-13, y, z), (-2 - y % 2, y, z), 2.4, grain) for y, z in ends]


def lever() -> Model:
    base = [box((-5, 5), (-4, 4), (0, 2), STONE[3]), rod((0, -2, 2), (0, 2, 2), 3.4, IRON[3])]
    return [*base, rod((0, 0, 3), (-4, 0, 14), 0.7, IRON[4]), ball((-4, 0, 14), 1.8, RED[3])]


def sheep() -> Model:
    model = [drum((x, y, 0), 0.8, 5, BASALT[2]) for x, y in corners(3.5, 2.2)]
    model += [egg((0, 0, 7.5), (6.5, 4.5, 4.2), PLASTER[4]), ball((-7, 0, 9), 1.3, PLASTER[4])]
    model += [ball((x, y, z), 2, PLASTER[4]) for x in (-4, 0, 3.5) for y, z in ((-3, 7), (3, 7), (-1.5, 10), (1.5, 10))]
    model += [egg((7.6, 0, 9.5), (2.8, 2, 2.3), BASALT[3]), ball((6.4, 0, 12), 1.6, PLASTER[5])]
    return model + [egg((6.5, y, 10.5), (0.8, 1.4, 0.8), BLOSSOM[3]) for y in (-2.8, 2.8)]
