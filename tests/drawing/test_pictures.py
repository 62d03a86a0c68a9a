import weakref

from game.content.images import Image
from game.content.tiled.tilemap import Cutting
from game.drawing.pictures import Cuttings
from tests.content.mapmaking import png


def cutting(colour):
    return Cutting(image=Image("sheet", png((4, 4), colour), (4, 4)), area=(0, 0, 4, 4))


def test_maps_open_at_once_share_a_picture_until_the_last_of_them_goes():
    region, battle, teal = Cuttings(), Cuttings(), (1, 99, 98, 255)
    sheet = weakref.ref(region.sheet(cutting(teal)))
    assert battle.sheet(cutting(teal)) is sheet() is not battle.sheet(cutting((9, 0, 0, 255)))
    del region, battle
    assert sheet() is None
