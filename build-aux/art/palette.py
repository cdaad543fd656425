"""The one palette of all the art: ramps of six tones, from a cool shadow to a warm highlight."""

from __future__ import annotations

from typing import NamedTuple

Rgba = tuple[int, int, int, int]

N_TONES = 6


class Ramp:
    def __init__(self, colors: str) -> None:
        self.colors = [bytes.fromhex(color) for color in colors.split()]

    def __getitem__(self, tone: int) -> Ink:
        """Tones past either end give that end."""
        return Ink(self, max(0, min(N_TONES - 1, tone)))


class Ink(NamedTuple):
    """A colour that knows its ramp, so that lighting it never leaves the palette."""

    ramp: Ramp
    tone: int
    alpha: int = 255

    def lighter(self, steps: int = 1) -> Ink:
        return self.ramp[self.tone + steps].faded(self.alpha)

    def darker(self, steps: int = 1) -> Ink:
        return self.lighter(-steps)

    def faded(self, alpha: int) -> Ink:
        return self._replace(alpha=alpha)

    def rgba(self) -> Rgba:
        red, green, blue = self.ramp.colors[self.tone]
        return red, green, blue, self.alpha


GRASS = Ramp("35573a 4a7a3f 62973f 72a644 84b54c abcf66")
LEAF = Ramp("1d3630 27503a 356e3e 4d8f43 74b04a a8d060")
PINE = Ramp("162c2e 1e4038 285a44 37764e 539458 82b468")
AUTUMN = Ramp("4a2426 80382a b2562c d67d31 eca63f f8d06a")
BLOSSOM = Ramp("5a3050 94496c c66f8b e597a6 f5bfc2 fee6df")
EARTH = Ramp("3b2722 573828 765036 8d6340 a57b4e c29c68")
DUST = Ramp("6b4c36 96734b b38f5c c19e68 cdad77 e2c896")
SAND = Ramp("8d6d48 b8965f d5b97b e0c78a e9d49c f6e8bd")
STONE = Ramp("3f3a47 6e6872 938d90 aea7a2 c3bcb1 ded7c6")
BASALT = Ramp("1c1b29 302f42 48485c 5a5b6f 6f7183 8f929f")
SANDSTONE = Ramp("5c483e 917660 b89d7a cdb48c ddc8a0 f0e2c0")
BRICK = Ramp("44222a 75352f 9c4a39 b65f42 ca7950 e29f6c")
PLASTER = Ramp("85705f b8a288 dccbab ecdfc1 f5ecd3 fdf8e8")
OAK = Ramp("3f2720 69432a 936238 ab7843 c08f52 dcb373")
WALNUT = Ramp("23171b 3b2620 553627 6d472f 865c3a a5794a")
STRAW = Ramp("54391f 87602c b38738 cda448 e0bd5f f3de8e")
SLATE = Ramp("1f2438 313d5a 465a7c 57708f 6f8ba5 9db4c4")
IRON = Ramp("17161f 2b2b38 454757 676b7b 959aa6 d0d4d8")
GOLD = Ramp("59341c 94601f c98f28 e9b83a f8dc66 fff6c0")
RED = Ramp("3d1826 6a2030 962c37 b93e3e d86250 ee9672")
BLUE = Ramp("1b1f40 263468 314e91 416db3 6697d0 a3c8e8")
TEAL = Ramp("14302f 1c4b47 266b5e 358c75 5bb08e 9bd6b0")
VIOLET = Ramp("281c40 432c68 644391 8762b3 b08dd2 dcc3ec")
WATER = Ramp("1c4670 246a96 3189b0 3f9dbf 72c3d3 d8f3ee")
SNOW = Ramp("6c7ba0 9fb0cc c9d7e8 dfe9f2 edf3f8 ffffff")
FIRE = Ramp("5c1a1e a82c1e e2571f f78f26 ffc745 fff3a6")
SKIN = Ramp("5e3330 a05c48 d48d68 efb289 fbd0a8 ffe9cc")

SHADOW = BASALT[0].faded(64)
