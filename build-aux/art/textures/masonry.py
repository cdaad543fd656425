"""Stone, brick and plaster."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from canvas import points
from palette import BASALT, BRICK, GOLD, PLASTER, SANDSTONE, SLATE, STONE, Ink, Ramp
from textures.texture import SIZE, Texture, scatter, texels, wrapped


def block(texture: Texture, x: int, y: int, width: int, height: int, face: Ink) -> None:
    """A dressed stone, lit from the top left. Its last row and column are left for the joint."""
    texture.rect(x, y, width - 1, height - 1, face)
    texture.light(x, y, width - 2, 1, 1)
    if height > 5:
        texture.light(x, y + 1, 1, height - 4, 1)
        texture.light(x + 2, y + height - 2, width - 3, 1, -1 if face.tone > 2 else 0)


def weather(texture: Texture, seed: int, count: int) -> None:
    for x, y in scatter(seed, count):
        if (ink := texture.get(x, y)) and ink.tone > 2 and ink == texture.get(x + 1, y):
            texture.light(x, y, 2, 1, -1)


def ashlar(ramp: Ramp) -> Texture:
    """Four courses of large blocks."""
    texture = Texture(ramp[1])
    courses = ((0, (12, 9, 11)), (5, (10, 13, 9)), (-2, (11, 10, 11)), (3, (12, 11, 9)))
    tones = iter("343433334343")
    for row, (x, widths) in enumerate(courses):
        for width in widths:
            block(texture, x, row * 8, width, 8, ramp[int(next(tones))])
            x += width
    weather(texture, 2, 18)
    return texture


def brick() -> Texture:
    texture = Texture(SANDSTONE[2])
    random = Random(4)
    for column, row in points(0, 0, 4, 8):
        x, face = column * 8 + row % 2 * 4, BRICK[random.choice((2, 3, 3, 3, 3, 3, 4))]
        texture.rect(x, row * 4, 7, 3, face)
        texture.light(x, row * 4 + 2, 7, 1, -1)
    return texture


def rubble(ramp: Ramp, joint: Ink, seed: int, count: int, stretch: float = 1) -> Texture:
    """Rounded stones that fit together. A `stretch` above 1 makes them wider than tall."""
    centres = scatter(seed, count)
    owners = {}
    for x, y in texels():
        (nearest, owner), (second, _) = sorted(
            (sqrt(wrapped(x - u) ** 2 + (wrapped(y - v) * stretch) ** 2), index)
            for index, (u, v) in enumerate(centres)
        )[:2]
        if second - nearest > 0.95:
            owners[x, y] = owner

    texture = Texture(joint)
    for (x, y), owner in owners.items():
        lit = texture.key(x, y - 1) not in owners
        shaded = texture.key(x, y + 1) not in owners or texture.key(x + 1, y) not in owners
        texture.put(x, y, ramp[3 + (owner % 3 == 0) + lit - shaded])
    return texture


def paving(ramp: Ramp, slabs: Sequence[tuple[int, int, int, int]], joint: int = 1) -> Texture:
    texture = Texture(ramp[joint])
    for index, (x, y, width, height) in enumerate(slabs):
        texture.rect(x, y, width - 1, height - 1, ramp[3 + (index % 3 == 1)])
        texture.light(x, y, width - 2, 1, 1)
    weather(texture, 6, 14)
    return texture


def cobbles() -> Texture:
    texture = Texture(SANDSTONE[2])
    random = Random(12)
    for column, row in points(0, 0, 4, 4):
        face = random.choice((SANDSTONE[3], SANDSTONE[4], SANDSTONE[4], SANDSTONE[3], STONE[4]))
        drawing = ".llll... lmmmmm.. " + "lmmmmmm. " * 3 + "mmmmmmm. .mmmmm.j ......jj"
        texture.stamp(column * 8 + row % 2 * 4, row * 8, drawing, {"l": face.lighter(), "m": face, "j": SANDSTONE[1]})
    return texture


def flagstones(ramp: Ramp) -> Texture:
    return paving(ramp, ((0, 0, 18, 12), (18, 0, 14, 20), (0, 12, 10, 20), (10, 12, 8, 8), (10, 20, 22, 12)))


def terracotta() -> Texture:
    return paving(BRICK, [(x * 8, y * 8, 8, 8) for x, y in points(0, 0, 4, 4)], joint=2)


def chequer() -> Texture:
    texture = Texture()
    for column, row in points(0, 0, 2, 2):
        face = SLATE[3] if column != row else PLASTER[3]
        texture.rect(column * 16, row * 16, 16, 16, face.darker())
        block(texture, column * 16, row * 16, 16, 16, face)
        texture.stamp(column * 16 + 4, row * 16 + 5, "vv.... .vvv.. ...vv. ....vv", {"v": face.lighter()})
    return texture


def steps(ramp: Ramp) -> Texture:
    """Treads and risers, which read as a stair on a slope."""
    texture = Texture()
    for x, y in texels():
        texture.put(x, y, ramp[(2, 4, 4, 5, 1, 2, 2, 2)[y % 8]])
    for row, x in enumerate((9, 22, 14, 27)):
        texture.light(x, row * 8, 1, 7, -1)
    return texture


def plaster() -> Texture:
    texture = Texture(PLASTER[3])
    texture.mottle(61, 4, 0.72, PLASTER[4])
    for x, y in scatter(13, 5):
        texture.rect(x, y, 2, 1, PLASTER[2])
    return texture


def on_plinth(texture: Texture) -> Texture:
    """Stands a wall on a course of stone."""
    texture.light(0, 25, SIZE, 1, -1)
    texture.rect(0, 26, SIZE, 6, SANDSTONE[1])
    for column in range(4):
        block(texture, column * 8 + 3, 26, 8, 6, SANDSTONE[2 + column % 2])
    return texture


def battlements(ramp: Ramp) -> Texture:
    texture = Texture()
    texture.rect(0, 24, SIZE, 8, ramp[1])
    for x, width, tone in ((3, 12, 3), (15, 11, 4), (26, 9, 3)):
        block(texture, x, 24, width, 7, ramp[tone])
    texture.rect(0, 24, SIZE, 1, ramp[5])
    for x in (-5, 11):
        texture.rect(x, 17, 10, 8, ramp[1])
        block(texture, x, 17, 10, 8, ramp[3])
        texture.rect(x, 15, 10, 1, ramp[1])
        texture.rect(x, 16, 10, 2, ramp[5])
    return texture


def inlaid(glow: Ramp) -> Texture:
    """A slab with a ring set into it, for a goal or a teleport."""
    texture = paving(BASALT, [(0, 0, SIZE, SIZE)])
    for x, y in texels():
        radius = sqrt((x - 15) ** 2 + (y - 15) ** 2)
        if 9.5 < radius < 13.5:
            texture.put(x, y, glow[4 if 10.5 < radius < 12.5 else 2])
        elif (distance := abs(x - 15) + abs(y - 15)) < 7:
            texture.put(x, y, glow[5 if distance < 3 else 3])
    for x, y in points(0, 0, 2, 2):
        texture.rect(2 + x * 25, 2 + y * 25, 2, 2, GOLD[2])
    return texture
