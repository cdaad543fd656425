"""What goes indoors. Whatever has a back stands with it to the north-west wall."""

from canvas import Canvas, points
from palette import AUTUMN, BASALT, BLUE, BRICK, FIRE, GOLD, IRON, LEAF, OAK, PLASTER, RED, STONE, TEAL, VIOLET, WALNUT, Ink, Ramp
from sprites.finishes import bands, boarded
from sprites.solids import Model, Vector, ball, box, corners, drum, egg, moved, ring, rod, unshaded
from sprites.wares import bottle, candle, flame, keg, meal, tankard


def _legs(x: float, y: float, height: float) -> Model:
    return [box((u - 1, u + 1), (v - 1, v + 1), (0, height), WALNUT[4]) for u, v in corners(x, y)]


def table() -> Model:
    return [*_legs(6, 11, 8), box((-8, 8), (-13, 13), (8, 10), boarded("x", OAK[3]))]


def _stool() -> Model:
    legs = [rod((x, y, 0), (x / 2, y / 2, 4), 0.7, WALNUT[4]) for x, y in ring(3, 2.6)]
    return [*legs, drum((0, 0, 4), 3, 1.6, RED[3])]


def round_table() -> Model:
    model = [drum((0, 0, 0), 4, 1.5, WALNUT[4]), drum((0, 0, 0), 1.5, 8, WALNUT[4])]
    model += [drum((0, 0, 8), 9, 2, boarded("x", OAK[3], 5))]
    model += moved(tankard(), -3, 4, 10) + moved(candle(), -1, -3, 10) + moved(tankard(), 5, -1, 10)
    return model + [solid for x, y in ring(4, 13) for solid in moved(_stool(), x, y)]


def feast_table() -> Model:
    """Several in a row along y make one long table."""
    model = [*_legs(5, 12, 8), box((-7, 7), (-16, 16), (8, 10), OAK[3]), box((-3, 3), (-16, 16), (8, 10.1), RED[2])]
    for x in (-12, 12):
        model += moved([*_legs(0, 11, 4), box((-2, 2), (-14, 14), (4, 6), OAK[3])], x, 0)
    return model + moved(meal(), 0, 6, 10) + moved(candle(), 0, -5, 10) + moved(tankard(), 3, -11, 10)


def chair() -> Model:
    posts = [box((-5, -3), (y - 1, y + 1), (0, 16), OAK[3]) for y in (-4, 4)]
    rails = [box((-5, -4), (-4, 4), (z, z + 2), OAK[3]) for z in (9, 13)]
    seat = [box((-5, 5), (-5, 5), (4, 6), OAK[3]), box((-3, 4), (-4, 4), (6, 7), RED[3])]
    return _legs(4, 4, 4) + posts + rails + seat


def bench() -> Model:
    posts = [box((-5, -3), (y - 1, y + 1), (0, 13), WALNUT[4]) for y in (-10, 10)]
    back = box((-3, -2), (-13, 13), (9, 13), OAK[3])
    return moved([*_legs(3, 10, 4), *posts, back, box((-3, 5), (-13, 13), (4, 6), boarded("x", OAK[3]))], -6, 0)


def bed(cloth: Ramp) -> Model:
    def quilt(point: Vector, _: Vector) -> Ink:
        return cloth[2 + int((point.x + 0.1) // 4 + (point.y + 0.1) // 4) % 2]

    posts = [box((x - 1, x + 1), (y - 1, y + 1), (0, 15 if x < 0 else 10), OAK[3]) for x, y in corners(14, 9)]
    return [
        *posts,
        box((-15, -13), (-8, 8), (2, 13), boarded("y", OAK[3])),
        box((13, 15), (-8, 8), (2, 8), OAK[3]),
        box((-13, 13), (-9, 9), (2, 4), OAK[2]),
        box((-13, 13), (-8, 8), (4, 6), PLASTER[3]),
        egg((-9.5, 0, 7), (3.5, 6.5, 2.4), PLASTER[4]),
        box((-4, 13), (-9, 9), (3, 7), quilt),
        box((-5, -2), (-9, 9), (3, 7.5), PLASTER[4]),
    ]


def chest() -> Model:
    def bound(point: Vector, _: Vector) -> Ink:
        if 4 < abs(point.y) < 6:
            return GOLD[3]
        return WALNUT[2] if 6 < point.z < 7 else OAK[3]

    body = [box((-5, 5), (-8, 8), (0, 7), bound), rod((0, -8, 7), (0, 8, 7), 4.9, bound)]
    return [*body, box((5, 6), (-1.5, 1.5), (4, 8), GOLD[4])]


def bookshelf() -> Model:
    model = [box((-14.2, -13), (-10, 10), (0, 18), boarded("y", OAK[3])), box((-14, -8), (-10, 10), (18, 19), OAK[3])]
    model += [box((-14, -8), (y, y + 1), (0, 19), OAK[3]) for y in (-10, 9)]
    covers = RED, BLUE, GOLD, TEAL, PLASTER, RED, VIOLET
    for shelf, z in enumerate((0, 6, 12)):
        model.append(box((-14, -8), (-10, 10), (z, z + 1), OAK[4]))
        for index in range(9):
            if (index + shelf * 3) % 8 != 6:
                cover, height = covers[(index + shelf * 2) % 7], 4 + (index + shelf) % 3 // 2
                model.append(box((-13, -9), (index * 2 - 9, index * 2 - 7), (z + 1, z + height + 0.5), cover[3]))
    return model


def dresser() -> Model:
    model = [box((-14, -6), (-9, 9), (0, 11), WALNUT[4]), box((-15, -5), (-10, 10), (11, 12), OAK[3])]
    for z in (2, 7):
        model += [box((-6, -5.5), (-8, 8), (z, z + 3), OAK[4]), box((-6, -5), (-1, 1), (z + 1, z + 2), GOLD[5])]
    return model + moved(candle(), -10, 5, 12) + [box((-13, -8), (-7, -1), (12, 14), BLUE[3])]


def counter() -> Model:
    """Several in a row along y make one bar."""
    return [
        box((-5, 5), (-16, 16), (0, 10), boarded("y", WALNUT[4])),
        box((-6, 6), (-16, 16), (0, 2), WALNUT[3]),
        box((-7, 7), (-16, 16), (10, 12), OAK[3]),
    ]


def drinks() -> Model:
    return moved(tankard(), 2, 8) + moved(tankard(), 3, 1) + moved(bottle(TEAL), -2, -5) + moved(bottle(RED), 1, -10)


def till() -> Model:
    keys = bands("y", 1.5, PLASTER[5], IRON[2])
    return [
        box((-4, 4), (-5, 5), (0, 3), GOLD[2]),
        box((-4, 0), (-5, 5), (3, 7), GOLD[3]),
        box((0, 3), (-4, 4), (3, 4), keys),
        box((-3, -2), (-3, 3), (7, 10), PLASTER[4]),
    ]


def keg_rack() -> Model:
    rack = box((-14, -4), (-13, 13), (0, 2), WALNUT[3])
    return [rack, *moved(keg(), -9, -6, 2), *moved(keg(), -9, 6, 2)]


def hearth() -> Model:
    def stones(point: Vector, _: Vector) -> Ink:
        return STONE[3 if point.z % 4 < 1 or (point.y + point.z // 4 * 3 + 0.1) % 6 < 1 else 4]

    cheeks = [box((-15, -7), (y, y + 4), (0, 12), stones) for y in (-10, 6)]
    return [
        box((-15, -2), (-11, 11), (0, 1), STONE[2]),
        box((-15, -14), (-9, 9), (0, 12), stones),
        box((-14, -13), (-9, 9), (0, 12), BASALT[1]),
        *cheeks,
        box((-15, -7), (-10, 10), (12, 16), stones),
        box((-15, -6), (-11, 11), (16, 18), WALNUT[4]),
        rod((-6, -4, 2), (-6, 4, 2), 1.4, WALNUT[3]),
        *moved(flame(3.2), -7.5, 0, 2),
    ]


def cauldron() -> Model:
    fire = [solid for x, y in ring(6, 4.5) for solid in moved(flame(1.5), x, y)]
    pot = [egg((0, 0, 7), (6, 6, 5), IRON[2]), drum((0, 0, 10), 5.5, 2, IRON[3])]
    return [*fire, *pot, drum((0, 0, 10), 4.2, 2.1, GOLD[2]), rod((0, 0, 11), (-2, 3, 19), 0.6, OAK[4])]


def throne() -> Model:
    model = [box((-10, 8), (-9, 9), (0, 2), STONE[4]), box((-7, 4), (-6, 6), (2, 7), GOLD[2])]
    model += [box((-8, -6), (-6, 6), (2, 21), GOLD[3]), rod((-8, 0, 20), (-6, 0, 20), 4.5, GOLD[3])]
    model += [box((-6, -5), (-4, 4), (7, 21), RED[4]), box((-5, 5), (-4, 4), (7, 9), RED[3])]
    for y in (-6, 6):
        model += [box((-6, 4), (y - 1, y + 1), (2, 12), GOLD[3]), ball((-7, y, 22), 1.4, GOLD[4])]
    return model


def candelabra() -> Model:
    model = [drum((0, 0, 0), 3, 4, GOLD[2], top=0.6), drum((0, 0, 0), 0.7, 18, GOLD[3]), *moved(candle(), 0, 0, 18)]
    for x in (-3.5, 3.5):
        model += [rod((0, 0, 12), (x, -x, 15), 0.6, GOLD[3]), *moved(candle(), x, -x, 15)]
    return model


def potted_plant() -> Model:
    model = [drum((0, 0, 0), 2.8, 6, BRICK[3], top=3.8), drum((0, 0, 6), 4.4, 1.6, BRICK[4])]
    model.append(unshaded(drum((0, 0, 6), 3.2, 1.7, WALNUT[1])))
    for count, reach, z in ((6, 5.5, 13), (4, 3.2, 18), (1, 0.2, 22)):
        for x, y in ring(count, reach, 0.2):
            model += [rod((0, 0, 7), (x, y, z), 0.5, LEAF[2]), egg((x, y, z), (2.1, 2.1, 1.9), LEAF[3])]
    return model


def brazier() -> Model:
    legs = [rod((x, y, 0), (x / 3, y / 3, 9), 0.7, IRON[3]) for x, y in ring(3, 4.5, 0.37)]
    coals = unshaded(drum((0, 0, 12), 4, 1.1, FIRE[1]))
    return [*legs, drum((0, 0, 8), 2.5, 5, IRON[3], top=5), coals, *moved(flame(3.2), 0, 0, 13)]


def cat() -> Model:
    """Curled up on a cushion."""
    fur = bands("y", 2, AUTUMN[4], AUTUMN[3])
    model = [egg((0, 0, 1), (7, 7, 2), BLUE[3]), egg((-1, 0, 4), (3.4, 4.4, 3), fur), ball((2.5, 2, 6), 2.3, AUTUMN[4])]
    model += [drum((2.5, y, 7.5), 1, 3.2, AUTUMN[3], top=0.2) for y in (0.4, 3.6)]
    return [*model, rod((1, -4.5, 3), (4.5, -2, 3), 0.9, PLASTER[4])]


def rug(cloth: Ramp) -> Canvas:
    canvas = Canvas()
    for column, row in points(-30, -15, 60, 30):
        x, y = abs(row + 0.5 + (column + 0.5) / 2), abs(row + 0.5 - (column + 0.5) / 2)
        edge = max(x, y)
        if edge < 9:
            canvas.put(column, row, GOLD[4] if x + y < 2.5 else cloth[4] if 5 < x + y < 7.5 else cloth[2])
        elif edge < 13:
            canvas.put(column, row, (GOLD[3], cloth[3], cloth[3], cloth[1])[int(edge) - 9])
        elif y < 13 and x < 15 and int(y) % 2:
            canvas.put(column, row, PLASTER[3])
    return canvas
