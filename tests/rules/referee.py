"""Checks a battle from the JSON of its log alone, as an outside script would, with none of the rules."""

import math
from collections import Counter

COMPASS = {"N": (0, -1), "NE": (1, -1), "E": (1, 0), "SE": (1, 1)}
COMPASS |= {"S": (0, 1), "SW": (-1, 1), "W": (-1, 0), "NW": (-1, -1)}
MOUNT_PAYS = {"move", "turn", "spur", "gallop", "defend", "drive", "fly", "bolt"}
MOUNT_PAYS |= {"accelerate", "decelerate", "punch_it"}


def apart(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def degrees_off(facing, start, end):
    (fx, fy), dx, dy = COMPASS[facing], end[0] - start[0], end[1] - start[1]
    return abs(math.degrees(math.atan2(fx * dy - fy * dx, fx * dx + fy * dy)))


class Referee:
    def __init__(self, log):
        start, *rest = log
        self.scenario = start["scenario"]
        self.creatures = {one["id"]: one for one in start["creatures"]}
        self.waiting = {who for who, one in self.creatures.items() if one["arrives"] > 1}
        self.at = {who: one["at"] for who, one in self.creatures.items() if who not in self.waiting}
        self.mount = {who: one["mount"] for who, one in self.creatures.items() if one["mount"]}
        self.facing = {who: one["facing"] for who, one in self.creatures.items()}
        self.health = {who: one["health"] for who, one in self.creatures.items()}
        self.solids = [placed["at"] for placed in self.scenario.get("solids", ())]
        self.speed, self.strain = Counter(), Counter()
        self.rounds, self.acting, self.ended = 0, None, False
        for event in rest:
            assert not self.ended, "something happened after the end"
            getattr(self, f"on_{event['type']}", lambda event: None)(event)
        assert self.ended

    def rider_of(self, who):
        return next((rider for rider, mount in self.mount.items() if mount == who), None)

    def terrain(self, square):
        x, y = square
        assert x >= 0 and y >= 0
        return "wall" if square in self.solids else self.scenario["terrain"][y][x]

    def move(self, who, to):
        self.at[who] = to
        if rider := self.rider_of(who):
            self.at[rider] = to

    def on_round(self, event):
        self.rounds += 1
        assert event["round"] == self.rounds <= self.scenario.get("round_limit", 30)
        self.spent, self.turns, self.blows = Counter(), Counter(), Counter()
        self.steps, self.bought, self.leaping, self.bolted = Counter(), Counter(), set(), set()

    def on_turn_start(self, event):
        self.acting = who = event["who"]
        assert who in self.at and not self.rider_of(who)
        self.turns[who] += 1
        assert self.turns[who] == 1

    def on_turn_end(self, event):
        bodies = [square for who, square in self.at.items() if who not in self.mount]
        assert len(set(map(tuple, bodies))) == len(bodies), "two creatures share a square"
        assert not {self.terrain(square) for square in bodies} & {"wall", "water", "fence"}
        for rider, mount in self.mount.items():
            if beast := self.creatures[mount]["stats"]["beast"]:
                assert self.strain[mount] <= beast["strain"], "an overstrained beast has a rider"
            assert self.at.get(rider) == self.at.get(mount), "rider and mount are apart"

    def on_spend(self, event):
        who, on = event["who"], event["on"]
        self.spent[who] += event["ap"]
        assert who in self.at and self.spent[who] <= 2, "AP overspent"
        if self.rider_of(who):
            assert on in MOUNT_PAYS
        elif who in self.mount:
            assert on not in MOUNT_PAYS - {"defend"}
        if on in ("spur", "gallop"):
            assert on in self.creatures[self.rider_of(who)]["tricks"] and event["ap"] == 2
        if on in ("move", "spur", "gallop"):
            assert not (self.creatures[who]["beast"] and self.rider_of(who)), "a ridden beast only Drives"
        if on in ("drive", "fly", "accelerate", "decelerate", "punch_it"):
            assert self.creatures[who]["beast"] and not self.bought[who], "a beast has moved already"
        if on in ("move", "spur", "gallop", "drive", "fly"):
            self.bought[who] += event["ap"]
        if on in ("fly", "climb"):
            self.leaping.add(self.mount.get(who, who))

    def on_gait(self, event):
        who = event["who"]
        self.speed[who] = event["speed"]
        if self.creatures[who]["beast"] and self.rider_of(who):
            assert event["speed"] <= math.ceil(self.creatures[who]["stats"]["beast"]["agility"] / 2)

    def on_bolt(self, event):
        self.bolted.add(event["who"])

    def on_strain(self, event):
        self.strain[event["who"]] += event["change"]
        assert event["strain"] == self.strain[event["who"]] >= 0

    def on_check(self, event):
        assert Counter(die for die, _ in event["dice"]) == +Counter(event["pool"])
        assert len(event["faces"]) == len(event["dice"]) and all(source for _, source in event["dice"])
        count = "".join(event["faces"]).count
        assert event["passed"] == (count("S") + count("!") > count("F") + count("X"))
        self.last_check = event

    def on_shove(self, event):
        assert self.solids[event["solid"]] == event["from"] and apart(event["from"], event["to"]) == 1
        assert self.last_check["passed"] and event["to"] not in self.at.values()
        self.solids[event["solid"]] = event["to"]

    def on_face(self, event):
        self.facing[event["who"]] = event["facing"]

    def on_step(self, event):
        who, start, to, speed = event["who"], event["from"], event["to"], event["speed"]
        rider = self.rider_of(who)
        assert who not in self.mount and self.acting == (rider or who)
        assert start == self.at[who] and apart(start, to) == 1
        assert self.terrain(to) not in ("wall", "water") or who in self.leaping
        assert speed == self.speed[who]
        assert event["facing"] == (self.facing[who] if rider else None)
        self.steps[who] += 1
        paid_for = self.bought[who] and self.steps[who] <= speed * self.creatures[who]["pace"]
        assert paid_for or who in self.bolted
        if speed >= 3:
            assert degrees_off(event["facing"], start, to) == 0
        if speed >= 3 and who not in self.leaping:
            assert self.terrain(to) in ("grass", "road", "fence") and to not in self.at.values()
        self.move(who, to)

    def on_shift(self, event):
        assert event["from"] == self.at[event["who"]]
        self.move(event["who"], event["to"])

    def on_attack(self, event):
        who = event["who"]
        assert (event["from"], event["at"]) == (self.at[who], self.at[event["target"]])
        assert event["damage"] == max(0, event["roll"] - event["armour"] - (event["defence"] or 0))
        assert (event["defence"] is None) == (event["defender"] is None)
        body = self.mount.get(who, who)
        assert event["facing"] == (self.facing[body] if self.rider_of(body) else None)
        if self.rider_of(who):
            assert self.last_check["for"] == "use_weapon" and self.last_check["passed"]
        if event["facing"] and "saddle_turn" not in self.creatures[who]["tricks"]:
            assert degrees_off(event["facing"], event["from"], event["at"]) <= 112.5, "into the rear arc"
        assert all(1 <= roll <= 3 * die for die, roll in zip(event["dice"], event["rolls"], strict=True))
        if event["kind"] != "reprisal" and (self.rider_of(who) or not self.creatures[who]["beast"]):
            once = (self.rider_of(who) or who, event["kind"] == "brace")
            self.blows[once] += 1
            assert self.blows[once] == 1

    def on_harm(self, event):
        who = event["who"]
        self.health[who] = min(max(0, self.health[who] - event["damage"]), self.creatures[who]["most_health"])
        assert event["health"] == self.health[who]

    def on_trial(self, event):
        rolls = event["rolls"]
        assert len(rolls) == 2 and all(
            1 <= roll <= die for die, roll in zip(event["dice"], rolls, strict=True)
        )
        assert event["passed"] == (rolls != [1, 1] and sum(rolls) + event["bonus"] >= event["dc"])
        if event["for"] in ("mount", "dismount"):
            assert event["dc"] == 2 * event["speed"] > 0
            assert "at_speed" not in self.creatures[event["who"]]["tricks"]

    def on_condition(self, event):
        helpless = max(event["impaired"], event["restricted"]) == 3 or event["overstrained"]
        assert helpless or event["ap"] <= 2 - self.spent[event["who"]]
        assert helpless or event["ap"] == 2 or self.spent[event["who"]] or self.turns

    def on_mount(self, event):
        who, mount = event["who"], event["mount"]
        assert apart(self.at[who], self.at[mount]) == 1 and not self.rider_of(mount)
        self.mount[who], self.at[who], self.facing[mount] = mount, self.at[mount], event["facing"]

    def on_dismount(self, event):
        assert self.mount.pop(event["who"]) == event["mount"]
        assert apart(self.at[event["who"]], event["at"]) == 1
        self.at[event["who"]] = event["at"]

    def on_fall(self, event):
        self.mount.pop(event["who"], None)
        self.at[event["who"]] = event["at"]

    def on_down(self, event):
        del self.at[event["who"]]
        self.mount.pop(event["who"], None)

    def on_arrive(self, event):
        who = event["who"]
        assert self.creatures[who]["arrives"] <= self.rounds and who not in self.at
        self.move(self.mount.get(who, who), event["at"])

    def on_escape(self, event):
        del self.at[event["who"]]
        self.at.pop(self.mount.get(event["who"]), None)

    def on_end(self, event):
        assert event["rounds"] == self.rounds
        self.ended = True
