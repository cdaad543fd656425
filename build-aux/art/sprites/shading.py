"""Turns a model into pixel art: banded light, bright edges, dark contours and a shadow."""

from math import ceil, inf

from canvas import Canvas, points
from palette import FIRE, SHADOW
from sprites.raycast import Hit, trace
from sprites.solids import Model, Vector

# From above and the left, as the renderer lights faces.
SUN = Vector(-0.15, 0.46, 0.875)

_NEIGHBOURS = (0, -1), (-1, 0), (1, 0), (0, 1)


def _daylight(normal: Vector) -> int:
    brightness = normal.dot(SUN)
    return sum(brightness > threshold for threshold in (-0.33, 0.2, 0.72)) - 2


def _edge_light(hits: dict[tuple[int, int], Hit], x: int, y: int) -> int:
    hit = hits[x, y]
    for dx, dy in _NEIGHBOURS:
        other = hits.get((x + dx, y + dy))
        if other and other.solid is not hit.solid and other.nearness > hit.nearness + 2.2:
            return -1
    below = hits.get((x, y + 1))
    return int(below is not None and below.solid is hit.solid and hit.normal.z > 0.9 > below.normal.z + 0.4)


def outline(canvas: Canvas) -> None:
    """Rings the picture in the darkest tones of its own colours, more softly where the light falls."""
    body = dict(canvas.pixels)
    for dx, dy in _NEIGHBOURS:
        for (x, y), ink in body.items():
            if (x + dx, y + dy) not in body and ink.ramp is not FIRE:
                canvas.put(x + dx, y + dy, ink.ramp[int(dy < 0 and ink.tone > 2)])


def drop_shadow(canvas: Canvas, radius: float) -> None:
    """A soft disc on the floor, `radius` pixels to either side."""
    reach = ceil(radius)
    for x, y in points(-reach, -reach, 2 * reach, 2 * reach):
        if (x + 0.5) ** 2 + (2 * y + 1) ** 2 < radius**2 and not canvas.get(x, y):
            canvas.put(x, y, SHADOW)


def draw(model: Model, turn: int = 0, ceiling: float = inf) -> Canvas:
    hits = trace(model, turn, ceiling)
    canvas = Canvas()
    for (x, y), hit in hits.items():
        paint = hit.solid.paint
        ink = paint(hit.point, hit.normal) if callable(paint) else paint
        if hit.solid.shaded:
            ink = ink.lighter(_daylight(hit.normal.turned(turn)) + _edge_light(hits, x, y))
        canvas.put(x, y, ink)
    return canvas
