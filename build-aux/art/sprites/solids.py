"""The shapes that sprites are modelled from.

A cell is 32 units each way, and the origin is the middle of its floor. A thing's front faces +x.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import cos, sin, sqrt, tau
from typing import NamedTuple

from palette import Ink

# The projection squashes heights by this much, against widths.
UPRIGHT = 1.2


class Vector(NamedTuple):
    x: float
    y: float
    z: float

    def plus(self, other: Vector, times: float = 1) -> Vector:
        return Vector(self.x + other.x * times, self.y + other.y * times, self.z + other.z * times)

    def scaled(self, factor: float) -> Vector:
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vector) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vector) -> Vector:
        x, y, z = other
        return Vector(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)

    def unit(self) -> Vector:
        return self.scaled(1 / sqrt(self.dot(self)))

    def turned(self, turns: int) -> Vector:
        return Vector(-self.y, self.x, self.z).turned(turns - 1) if turns % 4 else self


# One ink, or the ink for a point and its normal.
Paint = Ink | Callable[[Vector, Vector], Ink]
Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Solid:
    """A unit cube, sphere or upright cone, from -1 to 1, stretched along three perpendicular axes."""

    shape: str
    centre: Vector
    axes: tuple[Vector, Vector, Vector]
    paint: Paint
    taper: float = 1  # A cone's radius at its top.
    shaded: bool = True  # False for what gives light, or has its light painted on.


Model = list[Solid]


def _aligned(x: float, y: float, z: float) -> tuple[Vector, Vector, Vector]:
    return Vector(x, 0, 0), Vector(0, y, 0), Vector(0, 0, z)


def box(xs: tuple[float, float], ys: tuple[float, float], zs: tuple[float, float], paint: Paint) -> Solid:
    centre = Vector(*((low + high) / 2 for low, high in (xs, ys, zs)))
    return Solid("cube", centre, _aligned(*(abs(high - low) / 2 for low, high in (xs, ys, zs))), paint)


def egg(centre: Triple, radii: Triple, paint: Paint) -> Solid:
    return Solid("sphere", Vector(*centre), _aligned(*radii), paint)


def ball(centre: Triple, radius: float, paint: Paint) -> Solid:
    return egg(centre, (radius, radius, radius * UPRIGHT), paint)


def drum(foot: Triple, radius: float, height: float, paint: Paint, top: float | None = None) -> Solid:
    """An upright cylinder, or a cone if it has another radius at its `top`."""
    centre = Vector(*foot).plus(Vector(0, 0, height / 2))
    return Solid("cone", centre, _aligned(radius, radius, height / 2), paint, 1 if top is None else top / radius)


def _between(shape: str, start: Triple, end: Triple, width: float, depth: float, paint: Paint) -> Solid:
    half = Vector(*end).plus(Vector(*start), -1).scaled(0.5)
    level = (half.cross(Vector(0, 0, 1)) if half.x or half.y else Vector(1, 0, 0)).unit()
    axes = level.scaled(width), half.cross(level).unit().scaled(depth), half
    return Solid(shape, Vector(*start).plus(half), axes, paint)


def rod(start: Triple, end: Triple, radius: float, paint: Paint) -> Solid:
    return _between("cone", start, end, radius, radius, paint)


def slab(start: Triple, end: Triple, width: float, thickness: float, paint: Paint) -> Solid:
    """A sloping board, whose width lies level."""
    return _between("cube", start, end, width / 2, thickness / 2, paint)


def unshaded(solid: Solid) -> Solid:
    return replace(solid, shaded=False)


def moved(model: Iterable[Solid], x: float, y: float, z: float = 0) -> Model:
    """Patterns move along with their solids."""
    offset = Vector(x, y, z)

    def follow(paint: Paint) -> Paint:
        if isinstance(paint, Ink):
            return paint
        pattern = paint
        return lambda point, normal: pattern(point.plus(offset, -1), normal)

    return [replace(solid, centre=solid.centre.plus(offset), paint=follow(solid.paint)) for solid in model]


def corners(x: float, y: float) -> list[tuple[float, float]]:
    return [(-x, -y), (x, -y), (-x, y), (x, y)]


def ring(count: int, radius: float, phase: float = 0) -> list[tuple[float, float]]:
    angles = (tau * (index + phase) / count for index in range(count))
    return [(round(radius * cos(angle), 3), round(radius * sin(angle), 3)) for angle in angles]
