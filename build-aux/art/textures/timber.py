"""Boards, beams and fences."""

from random import Random

from canvas import points
from palette import BLUE, IRON, OAK, PLASTER, RED, STRAW, TEAL, WALNUT, Ramp
from textures.masonry import plaster
from textures.texture import SIZE, Texture, scatter, texels


def boards(ramp: Ramp) -> Texture:
    texture = Texture()
    random = Random(3)
    for row, joint in enumerate((6, 22, 13, 29)):
        texture.rect(0, row * 8, SIZE, 7, ramp[3 + row % 2])
        texture.rect(0, row * 8 + 7, SIZE, 1, ramp[1])
        for y in (1, 3, 5):
            texture.light(random.randrange(SIZE), row * 8 + y, random.randrange(4, 11), 1, -1 if row % 2 else 1)
        texture.rect(joint, row * 8, 1, 7, ramp[2])
    return texture


def planks(ramp: Ramp) -> Texture:
    """Upright boards, nailed to two rails."""
    texture = Texture()
    for (x, y), ink in boards(ramp).pixels.items():
        texture.put(y, x, ink)
    for y in (3, 25):
        beam(texture, 0, y, SIZE, 3)
        for x in range(3, SIZE, 8):
            texture.put(x, y + 1, IRON[4])
    return texture


def parquet() -> Texture:
    texture = Texture()
    for x, y in texels():
        along, across = (x, y) if x // 16 == y // 16 else (y, x)
        is_joint = across % 4 == 3 or along % 16 == 15
        texture.put(x, y, OAK[2 if is_joint else 3 + (x // 16 == y // 16)])
    return texture


def logs() -> Texture:
    texture = Texture()
    for x, y in texels():
        texture.put(x, y, OAK[(3, 4, 4, 3, 3, 2, 2, 0)[y % 8]])
    for index, (x, y) in enumerate(scatter(5, 16)):
        if y % 8 < 6:
            texture.light(x, y, 3 + index % 5, 1, 1 if index % 3 == 0 else -1)
    for x, y in ((7, 10), (23, 26)):
        texture.stamp(x, y, ".dd. dlld .dd.", {"d": OAK[1], "l": OAK[4]})
    return texture


def beam(texture: Texture, x: int, y: int, width: int, height: int) -> None:
    texture.rect(x, y, width, height, WALNUT[3])
    if width > height:
        texture.light(x, y, width, 1, 1)
        texture.light(x, y + height - 1, width, 1, -1)
    else:
        texture.light(x, y, 1, height, 1)
        texture.light(x + width - 1, y, 1, height, -1)


def framed(texture: Texture) -> Texture:
    """Half a post at each side, so that neighbours make whole ones, between a head and a sill."""
    texture.light(2, 3, 28, 1, -1)
    texture.light(2, 4, 1, 25, -1)
    beam(texture, -2, 0, 4, SIZE)
    beam(texture, 0, 0, SIZE, 3)
    beam(texture, 0, 29, SIZE, 3)
    return texture


def timber_frame() -> Texture:
    texture = plaster()
    texture.light(2, 21, 28, 1, -1)
    texture.light(17, 4, 1, 25, -1)
    beam(texture, 15, 0, 2, SIZE)
    beam(texture, 0, 19, SIZE, 2)
    return framed(texture)


def braced_frame() -> Texture:
    texture = plaster()
    for y in range(3, 29):
        for x in (14 - y // 2, 15 + y // 2):
            texture.stamp(x, y, "lmds", {"l": WALNUT[4], "m": WALNUT[3], "d": WALNUT[2], "s": PLASTER[2]})
    return framed(texture)


def wainscot(paper: Ramp) -> Texture:
    """Striped paper above panels."""
    texture = Texture(paper[3])
    for x in range(0, SIZE, 8):
        texture.rect(x, 0, 1, 18, paper[2])
        for y in (5, 12):
            texture.stamp(x + 3, y, ".l. l.l .l.", {"l": paper[4]})
    texture.rect(0, 18, SIZE, 14, WALNUT[4])
    for x in range(1, SIZE, 8):
        texture.rect(x, 22, 6, 7, WALNUT[2])
        texture.rect(x + 1, 23, 5, 6, WALNUT[3])
    texture.rect(0, 18, SIZE, 1, WALNUT[5])
    texture.rect(0, 20, SIZE, 1, WALNUT[3])
    beam(texture, 0, 0, SIZE, 2)
    beam(texture, 0, 30, SIZE, 2)
    return texture


def crate() -> Texture:
    texture = Texture()
    for x, y in texels():
        brace = abs(x - y)
        tone = 4 if brace < 3 else 1 if brace == 3 else 2 if x % 6 == 3 else 3
        texture.put(x, y, OAK[tone])
    for inset, tone in enumerate((1, 5, 4, 4, 1)):
        texture.frame(inset, inset, SIZE - 2 * inset, SIZE - 2 * inset, OAK[tone])
    for x, y in points(0, 0, 2, 2):
        texture.rect(1 + x * 26, 1 + y * 26, 4, 4, IRON[3])
        texture.rect(2 + x * 26, 2 + y * 26, 2, 2, IRON[4])
    return texture


def rail_fence() -> Texture:
    texture = Texture()
    for y in (20, 26):
        texture.rect(0, y, SIZE, 2, OAK[4])
        texture.rect(0, y + 2, SIZE, 1, OAK[1])
    for x in (-2, 14):
        texture.stamp(x, 17, "hhhm " + "lmmd " * 14, {"h": OAK[5], "l": OAK[4], "m": OAK[3], "d": OAK[1]})
    return texture


def picket_fence() -> Texture:
    texture = Texture()
    for y in (22, 28):
        texture.rect(0, y, SIZE, 2, PLASTER[1])
    for x in range(0, SIZE, 4):
        texture.stamp(x, 18 + x // 4 % 2, ".l. " + "lld " * (13 - x // 4 % 2), {"l": PLASTER[5], "d": PLASTER[2]})
    return texture


def banister() -> Texture:
    texture = Texture()
    for x in range(3, SIZE, 8):
        texture.stamp(x - 1, 20, ".ld. .ld. lmmd .ld. .ld. lmmd lmmd .ld. .ld. .ld.", {"l": OAK[4], "m": OAK[3], "d": OAK[1]})
    beam(texture, 0, 18, SIZE, 3)
    beam(texture, 0, 30, SIZE, 2)
    return texture


def _shelves() -> Texture:
    texture = Texture(WALNUT[1])
    for y in (0, 10, 20, 30):
        texture.rect(0, y, SIZE, 2, OAK[3])
        texture.rect(0, y, SIZE, 1, OAK[4])
        texture.light(0, y + 2, SIZE, 1, -1 if y < 30 else 0)
    beam(texture, -2, 0, 4, SIZE)
    return texture


def bookcase() -> Texture:
    texture = _shelves()
    random = Random(6)
    for shelf in (10, 20, 30):
        for x in range(3, 29, 2):
            if random.randrange(9):
                cover, height = random.choice((RED, RED, BLUE, TEAL, STRAW)), random.randrange(5, 8)
                texture.rect(x, shelf - height, 1, height, cover[3])
                texture.rect(x + 1, shelf - height, 1, height, cover[2])
                texture.put(x, shelf - height + 1, STRAW[5])
    return texture


def bottle_shelves() -> Texture:
    texture = _shelves()
    random = Random(9)
    for shelf in (10, 20, 30):
        for x in range(4, 28, 5):
            glass = random.choice((TEAL, RED, STRAW, PLASTER))
            drawing = random.choice((".c.. .m.. .m.. lmd. lmd. lmd. lmd.", ".cc. .md. lmmd lmmd .dd."))
            legend = {"c": OAK[5], "l": glass[5], "m": glass[3], "d": glass[2]}
            texture.stamp(x, shelf - len(drawing.split()), drawing, legend)
    return texture
