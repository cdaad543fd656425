"""Finds what each pixel of a model's picture shows."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor, inf, sqrt
from typing import NamedTuple

from canvas import points
from sprites.solids import Model, Solid, Vector


class Hit(NamedTuple):
    solid: Solid
    point: Vector
    normal: Vector
    nearness: float


class _Span(NamedTuple):
    """The stretch of a line of sight that is inside a shape, and the normal at its near end."""

    far: float
    near: float
    normal: Vector


_MISS = _Span(inf, -inf, Vector(0, 0, 1))
_AXES = Vector(1, 0, 0), Vector(0, 1, 0), Vector(0, 0, 1)


def _overlap(*spans: _Span) -> _Span:
    return min(spans, key=lambda span: span.near)._replace(far=max(span.far for span in spans))


def _slab(origin: Vector, direction: Vector, axis: Vector) -> _Span:
    start, speed = origin.dot(axis), direction.dot(axis)
    if abs(speed) < 1e-9:
        return _Span(-inf, inf, axis) if abs(start) <= 1 else _MISS
    side = 1 if speed > 0 else -1
    return _Span((-side - start) / speed, (side - start) / speed, axis.scaled(side))


def _round_side(solid: Solid, origin: Vector, direction: Vector) -> _Span:
    """Both round shapes are where x² + y² + bulge z² + 2 lean z < girth."""
    slope, waist = (solid.taper - 1) / 2, (solid.taper + 1) / 2
    bulge, lean, girth = (1, 0, 1) if solid.shape == "sphere" else (-slope * slope, -slope * waist, waist**2)

    def gradient(point: Vector) -> Vector:
        return Vector(point.x, point.y, bulge * point.z + lean)

    a = gradient(direction).dot(direction) - lean * direction.z
    b = gradient(origin).dot(direction)
    c = gradient(origin).dot(origin) + lean * origin.z - girth
    if a <= 0:
        raise ValueError("A cone must be steeper than the line of sight")
    if b * b <= a * c:
        return _MISS
    reach = sqrt(b * b - a * c)
    near = (reach - b) / a
    return _Span((-reach - b) / a, near, gradient(origin.plus(direction, near)))


def _cast(solid: Solid, origin: Vector, direction: Vector, ceiling: float) -> Hit | None:
    duals = [axis.scaled(1 / axis.dot(axis)) for axis in solid.axes]
    start = Vector(*(origin.plus(solid.centre, -1).dot(dual) for dual in duals))
    heading = Vector(*(direction.dot(dual) for dual in duals))
    if solid.shape == "cube":
        span = _overlap(*(_slab(start, heading, axis) for axis in _AXES))
    else:
        span = _overlap(_round_side(solid, start, heading), _slab(start, heading, _AXES[2]))

    near = min(span.near, ceiling - origin.z)
    if near <= max(span.far, -origin.z):
        return None
    normal = duals[0].scaled(span.normal.x).plus(duals[1], span.normal.y).plus(duals[2], span.normal.z)
    return Hit(solid, origin.plus(direction, near), normal.unit() if near == span.near else _AXES[2], near)


def _pixels_under(solid: Solid, turn: int) -> Iterator[tuple[int, int]]:
    spread = max(1, solid.taper)
    a, b, c = solid.axes
    hull = [
        solid.centre.plus(a, i * spread).plus(b, j * spread).plus(c, k).turned(turn)
        for i, j, k in product((-1, 1), repeat=3)
    ]
    xs, ys = [x - y for x, y, _ in hull], [(x + y) / 2 - z for x, y, z in hull]
    left, top = floor(min(xs)), floor(min(ys))
    return points(left, top, ceil(max(xs)) - left, ceil(max(ys)) - top)


def trace(model: Model, turn: int, ceiling: float = inf) -> dict[tuple[int, int], Hit]:
    """The nearest surface by pixel, counted from the anchor. The model is cut off at the floor and `ceiling`."""
    hits: dict[tuple[int, int], Hit] = {}
    direction = Vector(1, 1, 1).turned(-turn)
    for solid in model:
        for x, y in _pixels_under(solid, turn):
            # The odd nudge keeps rays off edges, where rounding would decide.
            origin = Vector((x + 0.5) / 2, -(x + 0.5) / 2, -y - 0.5003).turned(-turn)
            hit = _cast(solid, origin, direction, ceiling)
            if hit and ((x, y) not in hits or hit.nearness > hits[x, y].nearness - 1e-6):
                hits[x, y] = hit
    return hits
