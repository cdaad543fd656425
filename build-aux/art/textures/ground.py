"""Soil, plants and water."""

from palette import BASALT, BLOSSOM, DUST, EARTH, FIRE, GOLD, GRASS, LEAF, PLASTER, SAND, STONE, WATER, Ink, Ramp
from textures.masonry import rubble
from textures.texture import SIZE, Texture, scatter, texels


def grass() -> Texture:
    texture = Texture(GRASS[3])
    for index, (x, y) in enumerate(scatter(1, 24)):
        tuft = ("ll. lll .ll", "ll dd", ".ll lll ll.", "dd", "ll ll", "l.. dl. .dd")[index % 6]
        texture.stamp(x, y, tuft, {"d": GRASS[2], "l": GRASS[4]})
    return texture


def meadow() -> Texture:
    texture = grass()
    for index, (x, y) in enumerate(scatter(8, 6)):
        petal = (PLASTER[5], GOLD[4], BLOSSOM[4])[index % 3]
        texture.stamp(x, y, "pp. ppd .dd", {"p": petal, "d": GRASS[1]})
    return texture


def long_grass() -> Texture:
    texture = grass()
    for x, y in scatter(4, 13):
        texture.stamp(x, y, "ll. ddl .dd", {"d": GRASS[2], "l": GRASS[4]})
    for x, y in scatter(5, 5):
        texture.rect(x, y, 2, 1, GRASS[1])
    return texture


def dirt() -> Texture:
    texture = Texture(DUST[3])
    texture.mottle(11, 4, 0.64, DUST[4])
    for index, (x, y) in enumerate(scatter(2, 7)):
        texture.stamp(x, y, "dd" if index % 2 else "ll. lld .dd", {"l": DUST[5], "d": DUST[1 + index % 2]})
    return texture


def furrows() -> Texture:
    texture = Texture()
    for x, y in texels():
        texture.put(x, y, EARTH[(1, 2, 3, 4, 3, 3, 2, 2)[y % 8]])
    for index, (x, y) in enumerate(scatter(6, 26)):
        texture.light(x, y, 2, 1, 1 if index % 2 else -1)
    return texture


def drifts(ramp: Ramp) -> Texture:
    """Sand or snow, rippled by the wind."""
    texture = Texture(ramp[3])
    for x, y in scatter(9, 7):
        texture.stamp(x, y, "..llll... lldddd.l. dd....ddd", {"l": ramp[4], "d": ramp[2]})
    for x, y in scatter(10, 4):
        texture.rect(x, y, 2, 1, ramp[5])
    return texture


def gravel() -> Texture:
    texture = Texture(STONE[3])
    for index, (x, y) in enumerate(scatter(14, 60)):
        pebble = (STONE[4], STONE[5], STONE[4], SAND[2], STONE[2])[index % 5]
        texture.stamp(x, y, "pp. ppd .d.", {"p": pebble, "d": STONE[2]})
    return texture


def water(body: Ink) -> Texture:
    texture = Texture(body)
    for index, (x, y) in enumerate(scatter(7, 6)):
        wave = ("..rggr.. rr....rr", ".rrr. r...r", "rrrr")[index % 3]
        texture.stamp(x, y, wave, {"r": body.lighter().faded(240), "g": body.lighter(2).faded(255)})
    return texture


def waterfall() -> Texture:
    texture = Texture(WATER[4].faded(225))
    for index, (x, y) in enumerate(scatter(17, 30)):
        texture.rect(x, y, 1 + index % 2, 5 + index % 7, WATER[(5, 3, 5, 3)[index % 4]].faded(240))
    return texture


def lava() -> Texture:
    texture = Texture(FIRE[2])
    texture.mottle(41, 4, 0.5, FIRE[3])
    texture.mottle(41, 4, 0.72, FIRE[4])
    texture.mottle(42, 8, 0.6, FIRE[1])
    texture.mottle(42, 8, 0.68, BASALT[1])
    return texture


def earth() -> Texture:
    texture = Texture(EARTH[4])
    for x in range(SIZE):
        sag = int("0011222211001100"[x // 2])
        texture.rect(x, 15 + sag, 1, 7 + int("1100001122221111"[x // 2]) - sag, EARTH[3])
    for index, (x, y) in enumerate(scatter(3, 8)):
        stone = (".ll. lmmm .ddd", "dd", "lm dd", "ddd")[index % 4]
        texture.stamp(x, y, stone, {"l": DUST[4], "m": EARTH[5], "d": EARTH[2 + index % 2]})
    return texture


def cliff() -> Texture:
    return rubble(STONE, STONE[1], seed=5, count=7, stretch=0.7)


def turfed(texture: Texture) -> Texture:
    """The side of a bank, with grass hanging over its top."""
    for x in range(SIZE):
        depth = int("45665434567765445543456654456754"[x])
        texture.rect(x, 0, 1, depth, GRASS[3])
        texture.put(x, depth - 1, GRASS[2])
        texture.put(x, depth, GRASS[1])
        texture.light(x, depth + 1, 1, 2, -1)
    texture.rect(0, 0, SIZE, 1, GRASS[4])
    return texture


def hedge() -> Texture:
    texture = Texture(LEAF[2])
    for index, (x, y) in enumerate(scatter(19, 56)):
        leaf = LEAF[3 + (index % 3 == 0)]
        texture.stamp(x, y, ".ll. lmmm .mmd ..d.", {"l": leaf.lighter(), "m": leaf, "d": LEAF[1]})
    return texture


def mossy(texture: Texture) -> Texture:
    moss = Texture()
    moss.mottle(52, 4, 0.66, GRASS[2])
    for x, y in texels():
        if moss.get(x, y) and (under := texture.get(x, y)):
            texture.put(x, y, GRASS[min(under.tone - 1, 2)])
    return texture
