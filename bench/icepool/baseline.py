"""Times icepool on the workloads that are sums of independent dice, and checks its means against ours.

Reads a JSON list of {name, scenario, report}, and prints {name: median CPU seconds}. Each job folds
one attack into a small die before it rolls the pool, which is the quick way to use icepool.
"""

import json
import math
import re
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

from icepool import Die, d, d6, d10

Json = dict[str, Any]
Means = dict[str, float]

SAMPLES = 11
NOTHING = Die([0])


def dice(expression: int | str) -> Die[int]:
    """A number, or dice such as 2d6+1."""
    found = re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", str(expression))
    if not found:
        return Die([int(expression)])
    count, sides, bonus = found.groups()
    return int(count or 1) @ d(int(sides)) + int(bonus or 0)


def roll(line: Json, name: str, target: int | str, passed: Callable[[int], Die[int]],
         failed: Die[int]) -> Die[int]:
    """One roll with its rerolls. `passed` gets the final face, or 0 where no die is rolled."""
    if isinstance(target, str):
        return passed(0) if target == "auto" else failed
    failures = {"1s": [1], "all": list(range(1, target))}
    successes = {"6s": [6], "all": list(range(target, 7))}
    again = failures.get(line.get(f"reroll{name}Failures", ""), [])
    again = again + successes.get(line.get(f"reroll{name}Successes", ""), [])
    face = d6.reroll(again, depth=1) if again else d6
    return face.map(lambda shown: passed(shown) if shown >= target else failed)


def unsaved_wounds(line: Json) -> Die[int]:
    """The unsaved wounds of one attack."""
    one = Die([1])
    special = roll(line, "SpecialSave", line.get("specialSave", "none"), lambda _: NOTHING, one)
    ordinary = roll(line, "ArmorSave", line.get("armorSave", "none"), lambda _: NOTHING, special)
    lethal = one if line.get("specialSaveType") == "regeneration" else special

    def wound(face: int) -> Die[int]:
        return lethal if face == 6 and line.get("lethalStrike") else ordinary

    plain_hit = roll(line, "Wound", line.get("toWound", 4), wound, NOTHING)
    poisoned_from = 5 if line.get("poisonOn5Plus") else 6 if line.get("poison") else 7

    def hit(face: int) -> Die[int]:
        first = ordinary if face >= poisoned_from else plain_hit
        return first + plain_hit if face == 6 and line.get("fury") else first

    attack = roll(line, "Hit", line.get("toHit", 4), hit, NOTHING)
    return attack @ (1 + attack) if line.get("redFury") else attack


def wounds(lines: list[Json]) -> Die[int]:
    totals = []
    for line in lines:
        attack = unsaved_wounds(line)
        if "multipleWounds" in line:
            attack = attack @ dice(line["multipleWounds"]).clip(None, line.get("targetMaxWounds"))
        totals.append(dice(line.get("numAttacks", 10)) @ attack)
    return sum(totals[1:], start=totals[0])


def mean(die: Die[int]) -> float:
    """Goes through every chance as a float, since a report lists them all."""
    whole = die.denominator()
    return math.fsum(outcome * (ways / whole) for outcome, ways in die.items())


def lines_job(scenario: Json, _: Json) -> Means:
    return {"wounds": mean(wounds(scenario["lines"]))}


def versus_job(scenario: Json, _: Json) -> Means:
    a, b = (wounds(scenario[side]["lines"]) for side in "ab")
    return {"a.wounds": mean(a), "b.wounds": mean(b), "difference": mean(a - b)}


def profiles_job(scenario: Json, report: Json) -> Means:
    """icepool is handed the rolls that we worked out from the profiles, and is not timed on that."""
    line = {**report["calculated"], "numAttacks": scenario["attacker"]["attacks"]}
    return {"wounds": mean(wounds([line]))}


def power_roll_job(scenario: Json, _: Json) -> Means:
    net = min(2, scenario.get("edges", 0)) - min(2, scenario.get("banes", 0))
    bonus = scenario.get("bonus", 0) + {1: 2, -1: -2}.get(net, 0)
    extra = scenario.get("weakness", 0) - scenario.get("immunity", 0)

    def damage(natural: int) -> int:
        tier = (natural + bonus >= 12) + (natural + bonus >= 17) + {2: 1, -2: -1}.get(net, 0)
        dealt: int = scenario["damage"][2 if natural >= 19 else min(2, max(0, tier))]
        return dealt and max(0, dealt + extra)

    return {"damage": mean(scenario.get("uses", 1) @ (d10 + d10).map(damage))}


JOBS = {
    "ninth-age/dice": lines_job,
    "ninth-age/versus": versus_job,
    "ninth-age/profiles": profiles_job,
    "draw-steel/power-roll": power_roll_job,
}


def seconds(workload: Json) -> float:
    scenario, report = workload["scenario"], workload["report"]
    samples = []
    for _ in range(SAMPLES):
        start = time.process_time()
        means = JOBS[scenario["kind"]](scenario, report)
        samples.append(time.process_time() - start)
    for path, theirs in means.items():
        ours = report
        for key in path.split("."):
            ours = ours[key]
        if not math.isclose(theirs, ours["mean"], rel_tol=1e-9, abs_tol=1e-9):
            sys.exit(f"{workload['name']}: {path} has mean {theirs} in icepool, {ours['mean']} here")
    return statistics.median(samples)


if __name__ == "__main__":
    expressible = [each for each in json.load(sys.stdin) if each["scenario"]["kind"] in JOBS]
    json.dump({each["name"]: seconds(each) for each in expressible}, sys.stdout)
