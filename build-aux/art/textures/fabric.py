"""Carpets and hangings."""

from palette import GOLD, WALNUT, Ramp
from textures.texture import Texture, texels


def carpet(ramp: Ramp) -> Texture:
    texture = Texture(ramp[2])
    for x, y in texels():
        distance = abs(x - 15.5) + abs(y - 15.5)
        if distance < 3:
            texture.put(x, y, GOLD[2])
        elif 6 < distance < 9 or 14 < distance < 17:
            texture.put(x, y, ramp[3])
        elif distance > 27:
            texture.put(x, y, ramp[4])
    return texture


def with_banner(wall: Texture, cloth: Ramp) -> Texture:
    wall.light(22, 5, 1, 23, -2)
    wall.stamp(
        8,
        3,
        """
        gwwwwwwwwwwwwwwg
        ..dddddddddddd..
        ..lgmmmmmmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmyymmmgd..
        ..lgmmyyyymmgd..
        ..lgmyyyyyymgd..
        ..lgmgyyyygmgd..
        ..lgmggyyggmgd..
        ..lgmggggggmgd..
        ..lgmmggggmmgd..
        ..lgmmmggmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmmmmmmgd..
        ..lgmmmggmmmgd..
        ..lgmmg..gmmgd..
        ..lgmg....gmgd..
        ..lgg......ggd..
        ..lg........gd..
        ..g..........g..
        """,
        {"w": WALNUT[2], "g": GOLD[3], "y": GOLD[4], "l": cloth[4], "m": cloth[3], "d": cloth[2]},
    )
    return wall
