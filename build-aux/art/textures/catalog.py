"""The starter materials and room styles, in the order in which the editor lists them."""

from typing import NamedTuple

from palette import BASALT, BLUE, GOLD, OAK, RED, SAND, SANDSTONE, SLATE, SNOW, STONE, TEAL, VIOLET, WALNUT, WATER
from textures import fabric, ground, masonry, openings, roofs, timber
from textures.texture import Texture


class Material(NamedTuple):
    name: str
    texture: Texture
    passable: bool = False


class Style(NamedTuple):
    name: str
    floor: str
    wall: str
    ramp: str
    roof: str
    door: str
    window: str


STYLES = (
    Style("Cottage", "Floorboards", "Timber frame", "Wooden stairs", "Clay roof", "Timber door", "Timber window"),
    Style("Castle", "Flagstones", "Stone wall", "Stone stairs", "Slate roof", "Stone archway", "Stone window"),
    Style("Townhouse", "Parquet", "Brick", "Wooden stairs", "Slate roof", "Brick door", "Brick window"),
    Style("Farmhouse", "Terracotta", "Plaster", "Wooden stairs", "Thatch", "Plaster door", "Plaster window"),
    Style("Cabin", "Dark boards", "Logs", "Wooden stairs", "Shingles", "Log door", "Log window"),
    Style("Temple", "Chequered tiles", "Sandstone", "Stone stairs", "Copper roof", "Sandstone door", "Stained glass"),
    Style("Parlour", "Red carpet", "Panelling", "Wooden stairs", "Clay roof", "Panelled door", "Panelled window"),
    Style("Dungeon", "Flagstones", "Dungeon wall", "Dungeon stairs", "Dungeon floor", "Dungeon archway", "Barred window"),
)


def _terrain() -> list[Material]:
    return [
        Material("Grass", ground.grass()),
        Material("Meadow", ground.meadow()),
        Material("Long grass", ground.long_grass()),
        Material("Dirt path", ground.dirt()),
        Material("Tilled soil", ground.furrows()),
        Material("Sand", ground.drifts(SAND)),
        Material("Snow", ground.drifts(SNOW)),
        Material("Gravel", ground.gravel()),
        Material("Water", ground.water(WATER[3].faded(200))),
        Material("Deep water", ground.water(WATER[1])),
        Material("Waterfall", ground.waterfall()),
        Material("Lava", ground.lava()),
        Material("Grassy bank", ground.turfed(ground.earth())),
        Material("Earth", ground.earth()),
        Material("Grassy cliff", ground.turfed(ground.cliff())),
        Material("Cliff", ground.cliff()),
    ]


def _floors() -> list[Material]:
    return [
        Material("Cobblestones", masonry.cobbles()),
        Material("Flagstones", masonry.flagstones(STONE)),
        Material("Dungeon floor", masonry.flagstones(BASALT)),
        Material("Terracotta", masonry.terracotta()),
        Material("Chequered tiles", masonry.chequer()),
        Material("Floorboards", timber.boards(OAK)),
        Material("Dark boards", timber.boards(WALNUT)),
        Material("Parquet", timber.parquet()),
        Material("Red carpet", fabric.carpet(RED)),
        Material("Blue carpet", fabric.carpet(BLUE)),
        Material("Green carpet", fabric.carpet(TEAL)),
        Material("Gold seal", masonry.inlaid(GOLD)),
        Material("Magic circle", masonry.inlaid(VIOLET)),
        Material("Wooden stairs", masonry.steps(OAK)),
        Material("Stone stairs", masonry.steps(STONE)),
        Material("Dungeon stairs", masonry.steps(BASALT)),
    ]


def _walls() -> list[Material]:
    return [
        Material("Timber frame", timber.timber_frame()),
        Material("Braced timber", timber.braced_frame()),
        Material("Plaster", masonry.on_plinth(masonry.plaster())),
        Material("Bare plaster", masonry.plaster()),
        Material("Brick", masonry.brick()),
        Material("Logs", timber.logs()),
        Material("Planks", timber.planks(OAK)),
        Material("Panelling", timber.wainscot(TEAL)),
        Material("Bookcase", timber.bookcase()),
        Material("Bottle shelves", timber.bottle_shelves()),
        Material("Stone wall", masonry.ashlar(STONE)),
        Material("Mossy wall", ground.mossy(masonry.ashlar(STONE))),
        Material("Banner wall", fabric.with_banner(masonry.ashlar(STONE), RED)),
        Material("Fieldstone", masonry.rubble(STONE, STONE[1], seed=8, count=16, stretch=1.5)),
        Material("Sandstone", masonry.ashlar(SANDSTONE)),
        Material("Sandstone banner", fabric.with_banner(masonry.ashlar(SANDSTONE), BLUE)),
        Material("Dungeon wall", masonry.ashlar(BASALT)),
        Material("Torch wall", openings.with_torch(masonry.ashlar(BASALT))),
        Material("Hedge", ground.hedge()),
    ]


def _roofs() -> list[Material]:
    return [
        Material("Clay roof", roofs.pantiles()),
        Material("Slate roof", roofs.slates(SLATE)),
        Material("Thatch", roofs.thatch()),
        Material("Shingles", roofs.slates(BASALT)),
        Material("Copper roof", roofs.scales(TEAL)),
    ]


def _doors() -> list[Material]:
    doors = {
        "Timber door": openings.with_door(timber.framed(masonry.plaster()), OAK),
        "Timber doorway": openings.with_door(timber.framed(masonry.plaster()), None),
        "Plaster door": openings.with_arch(masonry.on_plinth(masonry.plaster()), SANDSTONE, TEAL),
        "Brick door": openings.with_arch(masonry.brick(), SANDSTONE, BLUE),
        "Log door": openings.with_door(timber.logs(), RED),
        "Panelled door": openings.with_door(timber.wainscot(TEAL), OAK),
        "Stone door": openings.with_arch(masonry.ashlar(STONE), STONE, OAK),
        "Sandstone door": openings.with_arch(masonry.ashlar(SANDSTONE), SANDSTONE, RED),
        "Stone archway": openings.with_arch(masonry.ashlar(STONE), STONE),
        "Sandstone archway": openings.with_arch(masonry.ashlar(SANDSTONE), SANDSTONE),
        "Dungeon archway": openings.with_arch(masonry.ashlar(BASALT), BASALT),
    }
    return [Material(name, texture, passable=True) for name, texture in doors.items()]


def _windows() -> list[Material]:
    return [
        Material("Timber window", openings.with_window(timber.framed(masonry.plaster()), TEAL, flowers=True)),
        Material("Plaster window", openings.with_window(masonry.on_plinth(masonry.plaster()), BLUE)),
        Material("Brick window", openings.with_arched_window(masonry.brick(), SANDSTONE)),
        Material("Log window", openings.with_window(timber.logs(), RED)),
        Material("Panelled window", openings.with_window(timber.wainscot(TEAL), RED)),
        Material("Stone window", openings.with_arched_window(masonry.ashlar(STONE), STONE)),
        Material("Sandstone window", openings.with_arched_window(masonry.ashlar(SANDSTONE), SANDSTONE)),
        Material("Stained glass", openings.with_arched_window(masonry.ashlar(SANDSTONE), SANDSTONE, stained=True)),
        Material("Barred window", openings.with_bars(masonry.ashlar(BASALT), BASALT)),
        Material("Glass", openings.glass()),
    ]


def _barriers() -> list[Material]:
    return [
        Material("Rail fence", timber.rail_fence()),
        Material("Picket fence", timber.picket_fence()),
        Material("Banister", timber.banister()),
        Material("Iron railing", openings.iron_railing()),
        Material("Battlements", masonry.battlements(STONE)),
        Material("Sandstone battlements", masonry.battlements(SANDSTONE)),
        Material("Portcullis", openings.portcullis()),
        Material("Crate", timber.crate()),
    ]


def materials() -> list[Material]:
    return _terrain() + _floors() + _walls() + _roofs() + _doors() + _windows() + _barriers()
