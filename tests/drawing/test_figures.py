import io
import random
import tomllib

import pygame
import pytest

from game.content import portraits
from game.content.images import Image
from game.drawing.cels import FIGURES, Layer, baked_names, compose, contents
from game.drawing.figures import (
    Look,
    Pose,
    figure_names,
    frame_count,
    portrait,
    seat_height,
    sprite,
)
from game.drawing.icons import icon, icon_names
from game.drawing.liveries import LIVERIES
from game.drawing.sprites import Cutout, CutoutStore
from game.shipped import ASSETS

PEOPLE = [name for name in figure_names() if contents(name).role == "person"]
ANIMALS = [name for name in figure_names() if contents(name).role == "animal"]
MAGENTA = (255, 0, 255)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def drawn(look):
    return pixels(sprite(look).image)


def count(surface, colour, tolerance=28):
    return pygame.mask.from_threshold(surface, colour, (tolerance, tolerance, tolerance, 255)).count()


@pytest.fixture
def gm_figure(monkeypatch):
    def register(name, data):
        monkeypatch.setitem(portraits._pictures, name, Image(name, data, (90, 40)))
        return name

    return register


def test_every_shipped_kind_has_its_own_figure():
    kinds = tomllib.loads((ASSETS / "kinds.toml").read_text(encoding="utf-8"))
    assert {kind.get("figure", name) for name, kind in kinds.items()} <= baked_names()


def test_the_figures_fit_their_share_of_the_wheel():
    assert sum(path.stat().st_size for path in FIGURES.rglob("*.zip")) < 16_000_000


@pytest.mark.parametrize("name", figure_names())
def test_every_figure_has_every_pose_and_a_portrait(name):
    for facing, pose in enumerate(Pose):
        look = Look(name, pose=pose, facing=facing)
        last = sprite(look._replace(frame=frame_count(look) - 1))
        assert pygame.mask.from_surface(last.image).count() > 400
    assert portrait(name, 1, 48).size == (48, 48)


def test_anyone_rides_anything_with_any_weapon():
    dice, weapons = random.Random(1), sorted(baked_names("weapons"))
    for _ in range(300):
        look = Look(
            dice.choice(figure_names()),
            livery=dice.randrange(9),
            pose=dice.choice(list(Pose)),
            facing=dice.randrange(8),
            frame=dice.randrange(9),
            weapon=dice.choice(weapons),
            mount=dice.choice(figure_names()),
            hanging=dice.random() < 0.2,
        )
        assert pygame.mask.from_surface(sprite(look, dice.choice((0.5, 1, 2))).image).count() > 100, look


@pytest.mark.parametrize("mount", ANIMALS)
def test_a_rider_sits_above_the_mount(mount):
    loose, ridden = sprite(Look(mount)), sprite(Look("man_at_arms", mount=mount))
    assert 20 < seat_height(mount) < loose.anchor[1]
    assert ridden.anchor[1] > seat_height(mount) + 25


def test_the_nearer_layer_shows_whichever_comes_first():
    def flat(colour, left_depth, right_depth):
        image, depth = pygame.Surface((2, 1), pygame.SRCALPHA), pygame.Surface((2, 1), 0, 8)
        image.fill(colour)
        depth.set_at((0, 0), left_depth)
        depth.set_at((1, 0), right_depth)
        return Layer(image, depth, image.get_rect())

    horse, rider = flat("red", 128, 128), flat("blue", 120, 140)
    for layers in ([horse, rider], [rider, horse]):
        picture, _ = compose(layers)
        assert [picture.get_at((x, 0)) for x in (0, 1)] == [pygame.Color("blue"), pygame.Color("red")]
    assert compose([horse, rider._replace(further=10)])[0].get_at((0, 0)) == pygame.Color("red")


@pytest.mark.parametrize("number", range(len(LIVERIES)))
def test_a_figure_wears_its_own_livery(number):
    image = sprite(Look("lancer", number, mount="warhorse")).image
    worn = [count(image, side.cloth) for side in LIVERIES]
    assert worn.index(max(worn)) == number


def test_east_is_west_in_a_mirror():
    east, west = (sprite(Look("lancer", facing=facing, mount="courser"), 1.5) for facing in (2, 6))
    assert pixels(east.image) == pixels(pygame.transform.flip(west.image, True, False))
    assert east.anchor == (west.image.width - west.anchor[0], west.anchor[1])


def test_gaits_go_round_and_a_fall_stays_down():
    gallop, fall = Look("courser", pose=Pose.GALLOP), Look("courser", pose=Pose.FALL)
    assert (
        drawn(gallop._replace(frame=frame_count(gallop))) == drawn(gallop) != drawn(gallop._replace(frame=1))
    )
    assert drawn(fall._replace(frame=99)) == drawn(fall._replace(frame=frame_count(fall) - 1)) != drawn(fall)


@pytest.mark.parametrize("name", PEOPLE + ANIMALS)
def test_an_attack_has_a_wind_up_a_blow_and_a_follow_through(name):
    assert frame_count(Look(name, pose=Pose.ATTACK)) >= 3, "wind up, strike and recover"


def test_the_weapon_in_hand_is_shown_and_an_unknown_one_leaves_the_figures_own():
    lancer = Look("lancer")
    assert drawn(lancer._replace(weapon="sword")) != drawn(lancer)
    assert (
        drawn(lancer._replace(weapon="rolling_pin"))
        == drawn(lancer._replace(weapon="lance"))
        == drawn(lancer)
    )


@pytest.mark.parametrize(
    ("look", "stand_in"),
    [
        (Look("dire_wolf"), Look("wolf")),
        (Look("Elf Archer"), Look("archer")),
        (Look("town_guard"), Look("spearman")),
        (Look("war_chief"), Look("spearman")),
        (Look(""), Look("spearman")),
        (Look("../title"), Look("spearman")),
        (Look("camel", animal=True), Look("courser")),
        (Look("archer", mount="camel"), Look("archer", mount="courser")),
    ],
)
def test_an_unknown_figure_gets_a_stand_in(look, stand_in):
    assert drawn(look) == drawn(stand_in)


def test_a_gms_picture_is_a_token_and_a_portrait(gm_figure):
    picture, file = pygame.Surface((90, 40)), io.BytesIO()
    picture.fill(MAGENTA)
    pygame.image.save(picture, file, "ogre.jpg")
    ogre = gm_figure("picture.ogre", file.getvalue())
    assert count(portrait(ogre, 0, 32), MAGENTA) == 32 * 32
    for pose in Pose:
        for mount in (None, "courser"):
            assert count(sprite(Look(ogre, pose=pose, mount=mount)).image, MAGENTA) > 1000
        assert count(sprite(Look("archer", pose=pose, mount=ogre)).image, MAGENTA) > 1000


def test_a_damaged_picture_gets_a_stand_in(gm_figure):
    assert drawn(Look(gm_figure("picture.torn", b"not a picture"))) == drawn(Look("spearman"))


def test_the_store_forgets_what_was_used_longest_ago():
    store, made = CutoutStore(), []

    def fetch(key):
        store.fetch(key, lambda: made.append(key) or Cutout(pygame.Surface((5, 5), 0, 32), (0, 0)), 200)

    for key in "abacab":
        fetch(key)
    assert made == ["a", "b", "c", "b"]


def test_every_icon_differs_and_an_unknown_name_gets_the_neutral_one():
    assert len({pixels(icon(name, 32)) for name in icon_names()}) == len(icon_names())
    assert pixels(icon("juggle", 32)) == pixels(icon("neutral", 32))
