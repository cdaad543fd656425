"""The walker, and the folk who share its build. Each is drawn from the front and the back, and mirrored."""

from typing import NamedTuple

from canvas import Canvas
from palette import AUTUMN, BLOSSOM, BLUE, GOLD, IRON, OAK, PLASTER, RED, SKIN, STRAW, TEAL, VIOLET, WALNUT, Ink, Ramp
from sprites.shading import drop_shadow, outline

_FEATHERED_CAP = """
    .ww...........
    .www..HHHh....
    ..wwwHHHHhh...
    ...wHHHHhhhk..
    ..hHHHhhhhhk..
    ..kggggggggkhh
    .hhhhhhhhhhhhk
    ..kk..........
"""
_STRAW_HAT = """
    ..............
    ..............
    .....HHHHh....
    ....HHHHhhk...
    ....rrrrrrr...
    .HHHHHHHHhhhh.
    HHHHHHhhhhhhhk
    .kk.........k.
"""
_HELMET = """
    .....RRr......
    ....RRrrr.....
    .....HHhh.....
    ...HHwHhhhk...
    ..HHwHHhhhhk..
    ..HHHHhhhhhk..
    .kkkkkkkkkkkk.
    ..hhk...h.....
"""
_BUN = """
    ..............
    ....AAa.......
    ...AAaaa......
    ....aHhhaa....
    ...AAAAAaaa...
    ..AAAAAaaaaa..
    ..AAaaaaAaaa..
    ..aaaa....aa..
"""
_CROWN = """
    ..............
    ..............
    ...H..HH..h...
    ...HH.HH.hh...
    ...HHHHHhhh...
    ..AHRHHRhhrk..
    ..AAkkkkkkka..
    ..aaaa........
"""

_FACE = """
    ..aaaassssss..
    ..aaasSSSSSS..
    ..asaSSeSSeS..
    ..assSSeSSeS..
    ...asScSSSSc..
    ....ssSSSSs...
"""
_NAPE = """
    ..aaaaaaaaaa..
    ..AAAAaaaaas..
    ..AAAaaaasaS..
    ..AAaaaaassS..
    ...aaaaaaasS..
    ....aaaasss...
"""
_CHEST = """
    ....RRRRRrr...
    ....TrrRRrt...
    ....TTTTRrt...
    ....TTTTrtt...
    ....bbbbgbb...
    ....TTTTttt...
    ....ttttuuu...
"""
_BACK = """
    ....RRRRRrr...
    ...PPPPpptt...
    ...PPgPpptt...
    ...bbbbbbtt...
    ...PPPpppbb...
    ....ppppttt...
    ....ttttuuu...
"""


class _Pose(NamedTuple):
    bob: int
    arms: str
    legs: str


_HANGING = "...T.......t.. ..TT.......t.. ..Tt.......u.. ..SS.......s.. ..Ss.........."
_SWUNG_BACK = "...T.......t.. ..TT.......tt. .TTt........sS .SS.........ss .Ss..........."
_SWUNG_FORWARD = "...T.......... ...TT......... ...TTt........ ....uSS....... .....Ss......."

# Standing, and then the four steps of the walk.
_POSES = (
    _Pose(0, _HANGING, ".....ll.ll.... .....ll.ll.... .....Bb.Bbb... .....BBb......"),
    _Pose(1, _SWUNG_BACK, "....ll.ll..... ...Bb...ll.... ...Bb...Bb.... ........BBb..."),
    _Pose(0, _HANGING, ".....lllll.... .....Bblll.... .....BbBb..... .......BBb...."),
    _Pose(1, _SWUNG_FORWARD, ".....ll.ll.... ....ll...Bb... ...Bb....BBb.. ...BBb........"),
    _Pose(0, _HANGING, ".....lllll.... .....ll.Bb.... .....Bb.Bbb... .....BBb......"),
)


class Person(NamedTuple):
    headgear: str
    hat: Ramp
    hair: Ramp
    tunic: Ramp
    scarf: Ramp
    has_pack: bool = False


WALKER = Person(_FEATHERED_CAP, RED, AUTUMN, BLUE, GOLD, has_pack=True)
INNKEEPER = Person(_BUN, RED, WALNUT, TEAL, PLASTER)
FARMER = Person(_STRAW_HAT, STRAW, OAK, PLASTER, RED)
GUARD = Person(_HELMET, IRON, IRON, RED, RED)
QUEEN = Person(_CROWN, GOLD, AUTUMN, VIOLET, PLASTER)


def _legend(person: Person) -> dict[str, Ink]:
    pack = OAK if person.has_pack else person.tunic
    return {
        **{"H": person.hat[4], "h": person.hat[3], "k": person.hat[2], "w": PLASTER[5], "g": GOLD[4]},
        **{"A": person.hair[3], "a": person.hair[2], "S": SKIN[4], "s": SKIN[3], "e": IRON[0], "c": BLOSSOM[3]},
        **{"T": person.tunic[4], "t": person.tunic[3], "u": person.tunic[2], "P": pack[4], "p": pack[3]},
        **{"R": person.scarf[4], "r": person.scarf[3], "l": PLASTER[2], "B": WALNUT[4], "b": WALNUT[2]},
    }


def _draw(person: Person, pose: _Pose, turn: int) -> Canvas:
    from_behind, mirrored = turn >= 2, turn in (1, 2)
    legend = _legend(person)
    canvas = Canvas()
    canvas.stamp(-7, -3, pose.legs, legend)
    for y, drawing in (
        (-10, _BACK if from_behind else _CHEST),
        (-9, pose.arms),
        (-16, _NAPE if from_behind else _FACE),
        (-23, person.headgear),
    ):
        canvas.stamp(-7, y + pose.bob, drawing, legend)
    outline(canvas)
    drop_shadow(canvas, 7.5)
    if mirrored:
        canvas.pixels = {(-1 - x, y): ink for (x, y), ink in canvas.pixels.items()}
    return canvas


def frames(person: Person, turn: int) -> list[Canvas]:
    return [_draw(person, pose, turn) for pose in _POSES]
