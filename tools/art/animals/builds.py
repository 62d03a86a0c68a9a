"""Each build that a description may name, and the way that it moves."""

from tools.art.animals import gaits
from tools.art.animals.anatomy import Build
from tools.art.animals.bird import bird
from tools.art.animals.elephant import elephant
from tools.art.animals.grazers import boar, deer, ox
from tools.art.animals.horse import horse
from tools.art.animals.hunters import bear, hound
from tools.art.animals.reptiles import drake, lizard

BUILDS = {
    "horse": Build(horse, gaits.REARING),
    "deer": Build(deer, gaits.LUNGING),
    "ox": Build(ox, gaits.LUNGING),
    "boar": Build(boar, gaits.LUNGING),
    "elephant": Build(elephant, gaits.TRAMPLING),
    "hound": Build(hound, gaits.LUNGING),
    "bear": Build(bear, gaits.REARING),
    "lizard": Build(lizard, gaits.LUNGING),
    "drake": Build(drake, gaits.FLYING),
    "bird": Build(bird, gaits.STRIDING),
}
