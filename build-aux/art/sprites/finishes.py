"""Patterns to paint solids with."""

from math import atan2, floor, tau

from palette import Ink
from sprites.solids import Paint, Vector


def bands(axis: str, width: float, *inks: Ink) -> Paint:
    """The inks in turn, across the axis "x", "y" or "z"."""
    index = "xyz".index(axis)
    return lambda point, _: inks[floor((point[index] + 0.01) / width) % len(inks)]


def boarded(axis: str, ink: Ink, width: int = 4) -> Paint:
    return bands(axis, 1, ink.darker(), *[ink] * (width - 1))


def bearing(point: Vector) -> float:
    """How far round the upright axis the point is, from 0 to 1."""
    return atan2(point.y, point.x) / tau % 1


def coursed(ink: Ink, height: float, count: int) -> Paint:
    """Stones or tiles round the upright axis, `count` to a course."""

    def paint(point: Vector, normal: Vector) -> Ink:
        course, up = divmod(point.z / height, 1)
        piece, along = divmod(bearing(point) * count + course / 2, 1)
        if along < 0.14 or (up * height < 1 and normal.z < 0.9):
            return ink.darker()
        return ink.lighter(int((piece * 3 + course * 2) % 7 == 0))

    return paint
