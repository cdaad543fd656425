"""Roof coverings. The top of each is the high edge of the slope."""

from random import Random

from canvas import points
from palette import BRICK, STRAW, Ramp
from textures.texture import SIZE, Texture


def _lapped(ramp: Ramp, drawing: str, seed: int) -> Texture:
    """Lays 8 x 4 tiles in a bond. Their digits are tones, and some tiles are a tone lighter."""
    texture = Texture()
    random = Random(seed)
    for column, row in points(0, 0, 4, 8):
        lift = random.choice((0, 0, 0, 1))
        legend = {str(tone): ramp[tone + (lift if tone > 2 else 0)] for tone in range(6)}
        texture.stamp(column * 8 + row % 2 * 4, row * 4, drawing, legend)
    return texture


def slates(ramp: Ramp) -> Texture:
    return _lapped(ramp, "22222221 33333332 33333332 44444431", 7)


def scales(ramp: Ramp) -> Texture:
    return _lapped(ramp, "22233222 33333332 43333331 14444411", 2)


def pantiles() -> Texture:
    texture = Texture()
    random = Random(5)
    for column, row in points(0, 0, 4, 4):
        lift = random.choice((0, 0, 1))
        legend = {str(tone): BRICK[tone + (lift if tone == 3 else 0)] for tone in range(6)}
        drawing = "22222211 23333221 " + "34433322 " * 4 + "35544322 21111221"
        texture.stamp(column * 8, row * 8, drawing, legend)
    return texture


def thatch() -> Texture:
    texture = Texture(STRAW[3])
    random = Random(8)
    for x, row in points(0, 0, SIZE, 3):
        y = row * 11 + random.randrange(2)
        texture.rect(x, y, 1, 1 + random.randrange(3), STRAW[2])
        texture.put(x, y, STRAW[1 + (x % 3 == 0)])
        length = random.randrange(1, 6)
        texture.rect(x, y - length, 1, length, STRAW[4])
        if random.randrange(4) == 0:
            texture.rect(x, y - 2, 1, 2, STRAW[5])
    return texture
