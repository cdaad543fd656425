"""Containers, food and small lights, which stand alone or on other things."""

from palette import AUTUMN, BRICK, DUST, FIRE, GOLD, IRON, LEAF, OAK, PLASTER, STRAW, WALNUT, Ink, Ramp
from sprites.finishes import bearing
from sprites.solids import Model, Vector, ball, box, drum, egg, moved, rod, unshaded


def flame(size: float) -> Model:
    def heat(point: Vector, normal: Vector) -> Ink:
        facing = max(abs(normal.x), abs(normal.y)) < 0.85
        return FIRE[max(2, int(4.9 + facing - point.z / size * 1.1))]

    tongues = (0, 0, 1, 3.6), (-0.45, 0.45, 0.6, 2.4), (0.5, -0.4, 0.6, 2.7)
    return [unshaded(drum((x * size, y * size, 0), radius * size, height * size, heat, top=0.1)) for x, y, radius, height in tongues]


def candle() -> Model:
    return [drum((0, 0, 0), 1.8, 1, GOLD[2]), drum((0, 0, 1), 0.9, 4, PLASTER[5]), unshaded(egg((0, 0, 7), (0.9, 0.9, 2), FIRE[4]))]


def tankard() -> Model:
    handle = box((-0.5, 0.5), (-3.2, 0), (1, 3), IRON[4])
    return [handle, drum((0, 0, 0), 1.7, 4, GOLD[3]), egg((0, 0, 4), (1.8, 1.8, 1.3), PLASTER[5])]


def bottle(glass: Ramp) -> Model:
    return [drum((0, 0, 0), 1.6, 4.5, glass[3]), drum((0, 0, 4), 0.7, 3, glass[3]), drum((0, 0, 7), 0.7, 1, OAK[4])]


def meal() -> Model:
    roast = [egg((0, 0, 2.2), (2.6, 3.2, 2.3), AUTUMN[2]), rod((0, 2, 3), (0, 5, 5), 0.6, PLASTER[5])]
    return [drum((0, 0, 0), 4.6, 1, PLASTER[4]), *roast, ball((2.6, -2, 1.5), 1, LEAF[4])]


def barrel() -> Model:
    def staves(point: Vector, normal: Vector) -> Ink:
        if normal.z > 0.9:
            return OAK[4] if point.x**2 + point.y**2 > 13 else OAK[1 if point.x % 3 < 1 else 2]
        if 3 < abs(point.z - 7) < 4.6:
            return IRON[3]
        return OAK[2 if bearing(point) * 12 % 1 < 0.25 else 3]

    return [drum((0, 0, 0), 4.6, 5, staves, top=5.7), drum((0, 0, 5), 5.7, 4, staves), drum((0, 0, 9), 5.7, 5, staves, top=4.7)]


def barrels() -> Model:
    return moved(barrel(), -6, -6) + moved(barrel(), 6, -4) + moved(barrel(), -3, 6)


def keg() -> Model:
    def staves(point: Vector, normal: Vector) -> Ink:
        if abs(normal.x) > 0.9:
            return OAK[5 if point.y**2 + (point.z - 5.5) ** 2 < 17 else 3]
        return IRON[3] if 2 < abs(point.x) < 3.5 else OAK[3]

    return [rod((-5, 0, 5.5), (5, 0, 5.5), 5.5, staves), box((5, 7), (-0.7, 0.7), (2.5, 5), GOLD[3])]


def crate(half: int = 7) -> Model:
    def slats(point: Vector, _: Vector) -> Ink:
        middle = sorted((abs(point.x), abs(point.y), abs(point.z - half)))[1]
        if middle > half - 2:
            return OAK[4]
        return OAK[2 if middle > half - 3 or (point.z if point.z < 2 * half - 0.1 else point.x) % 3 < 1 else 3]

    return [box((-half, half), (-half, half), (0, 2 * half), slats)]


def crates() -> Model:
    return moved(crate(6), -5, -6) + moved(crate(5), -4, 7) + moved(crate(4), 7, -2)


def sacks() -> Model:
    sack = [egg((0, 0, 4), (4.4, 4.4, 6), DUST[4]), drum((0, 0, 9), 1.2, 3.5, DUST[4], top=2.4), drum((0, 0, 9), 1.9, 1.2, WALNUT[3])]
    opened = [drum((0, 0, 0), 4, 6, DUST[4]), drum((0, 0, 5), 4.6, 2, DUST[5]), egg((0, 0, 7), (3.4, 3.4, 2), STRAW[3])]
    return moved(sack, -5, -4) + moved(sack, -3, 5) + moved(opened, 5, -2)


def treasure() -> Model:
    def coins(point: Vector, _: Vector) -> Ink:
        return GOLD[(3, 3, 4, 3, 2)[int(point.x // 1.5 * 2 + point.y // 1.5 * 3 + point.z) % 5]]

    heaps = [egg((0, 0, 0), (8, 8, 5), coins), egg((-1, -1, 2), (4.5, 4.5, 6), coins), egg((7, -5, 0), (4, 4, 3), coins)]
    loose = [drum((x, y, 0), 1.3, height, GOLD[3]) for x, y, height in ((10, 4, 1), (3, 11, 3), (-6, 10, 1))]
    return [*heaps, *loose, ball((3, 3, 5.5), 1.4, BRICK[3]), ball((-3, 5, 4.5), 1.2, LEAF[4])]
