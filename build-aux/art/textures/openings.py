"""Doors, windows and ironwork. Each `with_` function cuts into the wall that it is given."""

from math import atan2, sqrt

from canvas import points
from palette import BLOSSOM, BLUE, FIRE, GOLD, IRON, LEAF, OAK, RED, SLATE, SNOW, TEAL, WALNUT, WATER, Ink, Ramp
from textures.texture import SIZE, Texture
from textures.timber import beam

_MIDDLE = (SIZE - 1) / 2


def _arch(wall: Texture, stone: Ramp, radius: int, top: int, bottom: int) -> list[tuple[int, int]]:
    """Builds a round-headed surround, and returns the texels of its opening."""
    spring = top + radius
    opening = []
    for x, y in points(0, 0, SIZE, bottom):
        rise = max(spring - y - 0.5, 0)
        distance = sqrt((x - _MIDDLE) ** 2 + rise**2)
        if distance < radius:
            opening.append((x, y))
        elif distance < radius + 3:
            along = atan2(rise, abs(x - _MIDDLE)) * (radius + 1.5) if rise else y - spring
            wall.put(x, y, stone[2 if along % 5 < 1 else 5 if distance > radius + 1 else 4])
        elif distance < radius + 4:
            wall.light(x, y, 1, 1, -1)
    return opening


def _hang_door(wall: Texture, opening: list[tuple[int, int]], wood: Ramp) -> None:
    for x, y in opening:
        in_shadow = (x, y - 1) not in opening or (x - 1, y) not in opening
        ink = IRON[2] if y in (13, 25) and x < 19 else wood[(4, 3, 3, 2)[x % 4]]
        wall.put(x, y, wood[0] if in_shadow else ink)
    wall.stamp(19, 18, "hg gg dd", {"h": GOLD[5], "g": GOLD[3], "d": wood[1]})


def with_door(wall: Texture, wood: Ramp | None) -> Texture:
    """A square frame of beams. With no wood for a leaf, it stands open."""
    beam(wall, 6, 4, 2, 28)
    beam(wall, 24, 4, 2, 28)
    beam(wall, 5, 2, 22, 3)
    wall.rect(8, 5, 16, 27, None)
    if wood:
        _hang_door(wall, list(points(8, 5, 16, 27)), wood)
    return wall


def with_arch(wall: Texture, stone: Ramp, wood: Ramp | None = None) -> Texture:
    opening = _arch(wall, stone, 8 if wood else 10, 4, SIZE)
    for x, y in opening:
        wall.put(x, y, None)
    if wood:
        _hang_door(wall, opening, wood)
    return wall


def _pane(x: int, y: int) -> Ink:
    if x + y in (23, 24, 37):
        return WATER[4]
    return (SLATE[1] if y < 10 else WATER[0] if y < 17 else WATER[1]).faded(232)


def with_window(wall: Texture, shutters: Ramp, flowers: bool = False) -> Texture:
    for x, y in points(10, 8, 12, 13):
        wall.put(x, y, _pane(x, y))
    wall.frame(9, 7, 14, 15, WALNUT[2])
    wall.rect(15, 8, 2, 13, OAK[4])
    wall.rect(10, 13, 12, 1, OAK[4])
    for x in (5, 23):
        wall.stamp(x, 7, "lllm " + "lmmd " * 6 + "lddd " + "lmmd " * 6 + "dddd", {"l": shutters[4], "m": shutters[3], "d": shutters[2]})
    beam(wall, 8, 22, 16, 2)
    wall.light(8, 24, 16, 1, -1)
    if flowers:
        beam(wall, 8, 23, 16, 4)
        legend = {"r": RED[4], "p": BLOSSOM[4], "y": GOLD[4], "l": LEAF[4], "d": LEAF[2]}
        wall.stamp(8, 20, ".rr..pp..yy..rr. lrrllppllyyldrrl dldldldldldlldld .d...d....d...d.", legend)
    return wall


def with_arched_window(wall: Texture, stone: Ramp, stained: bool = False) -> Texture:
    for x, y in _arch(wall, stone, 5, 7, 24):
        across, down = (x + y) // 5, (x - y - 1) // 5
        is_lead = (x + y) % 5 == 0 or (x - y - 1) % 5 == 0
        if stained:
            wall.put(x, y, IRON[2] if is_lead else (RED, GOLD, BLUE, TEAL)[(across + 2 * down) % 4][4].faded(235))
        else:
            wall.put(x, y, IRON[2] if x == 15 or y == 15 else _pane(x, y))
    wall.rect(7, 24, 18, 2, stone[5])
    wall.rect(7, 26, 18, 1, stone[1])
    return wall


def with_bars(wall: Texture, stone: Ramp) -> Texture:
    for x, y in _arch(wall, stone, 7, 7, 22):
        wall.put(x, y, IRON[4] if x % 4 == 3 else IRON[1] if x % 4 == 0 or y == 15 else None)
    wall.rect(6, 22, 20, 2, stone[5])
    return wall


def with_torch(wall: Texture) -> Texture:
    for x, y in points(5, 1, 22, 22):
        if (x - _MIDDLE) ** 2 + (y - 11) ** 2 < 80:
            wall.light(x, y, 1, 1, 1)
    wall.stamp(
        13,
        5,
        "...r.. ..ro.. ..oor. .royo. .oyyor royhyo royhyr .oyho. iiiiii .iwdi. ..wd.. ..wd.. .iiii. ..wd.. ..dd..",
        {"r": FIRE[2], "o": FIRE[3], "y": FIRE[4], "h": FIRE[5], "i": IRON[1], "w": OAK[3], "d": OAK[1]},
    )
    return wall


def glass() -> Texture:
    texture = Texture(WATER[4].faded(90))
    for x, y in points(0, 0, SIZE, SIZE):
        if x + y in (14, 15, 16, 17, 20, 44, 45):
            texture.put(x, y, SNOW[5].faded(160))
    texture.frame(0, 0, SIZE, SIZE, SNOW[3])
    return texture


def portcullis() -> Texture:
    texture = Texture()
    for y in range(3, 28, 7):
        texture.rect(0, y, SIZE, 1, IRON[3])
        texture.rect(0, y + 1, SIZE, 1, IRON[1])
    for x in (2, 7, 12, 18, 23, 28):
        texture.rect(x, 0, 1, SIZE, IRON[3])
        texture.rect(x + 1, 0, 1, SIZE - 2, IRON[1])
        for y in range(3, 28, 7):
            texture.put(x, y, IRON[5])
    return texture


def iron_railing() -> Texture:
    texture = Texture()
    for y in (18, 29):
        texture.rect(0, y, SIZE, 1, IRON[2])
    for x in range(2, SIZE, 4):
        texture.rect(x, 15, 1, 17, IRON[2])
        texture.rect(x, 13, 1, 2, GOLD[3])
    texture.stamp(-1, 11, "gg gg " + "ld " * 19, {"g": GOLD[3], "l": IRON[3], "d": IRON[1]})
    return texture
