"""The starter art, as a map with nothing in its cells."""

from typing import NamedTuple

from sheets import Record, Sheet
from sprites import catalog as sprites
from textures import catalog as textures


class Starter(NamedTuple):
    sheets: list[Sheet]
    document: Record


def build() -> Starter:
    sheets = materials, scenery, people = Sheet("materials", 256), Sheet("sprites", 512), Sheet("people", 352)
    return Starter(
        list(sheets),
        {
            "format": "isofacet",
            "version": 1,
            "sheets": [sheet.record() for sheet in sheets],
            "materials": [materials.add_material(material) for material in textures.materials()],
            "sprites": [scenery.add_sprite(sprite) for sprite in sprites.scenery()]
            + [people.add_sprite(sprite) for sprite in sprites.figures()],
            "styles": [style._asdict() for style in textures.STYLES],
            "tiles": [],
            "layers": [{"name": "Ground", "blocks": []}],
        },
    )
