"""Each build that a description may name."""

from tools.art.animals.anatomy import Build
from tools.art.animals.horse import horse

BUILDS = {
    "horse": Build(horse, "rear"),
}
