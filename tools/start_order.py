"""Writes the linker script that puts the code which runs at start in one place.

Usage: start_order.py MAP PROFILE... The map is LLD's, and the profiles are Callgrind's, all with mangled names.
What a profile adds to the earlier ones comes after them.
"""

import re
import sys
from itertools import groupby
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

# The hash changes with the compiler and the dependencies, so functions that differ only in it stay together.
HASH = re.compile(r"17h[0-9a-f]{16}E.*|(?<=Cs)[0-9A-Za-z]{10,11}_.*")
MAP_LINE = re.compile(r"\s*\w+\s+\w+\s+(\w+)\s+\d+\s+(.*)")
# One more line in the script must save this many bytes of code.
LINE_COST = 400
HEADING = "/* The code that runs at start. `scripts/order-start` writes this file. */"


class Section(NamedTuple):
    name: str
    size: int
    has_run: bool


def sections(linker_map: str, functions_run: set[str]) -> list[Section]:
    found: dict[str, Section] = {}
    name = None
    for line in filter(None, map(MAP_LINE.fullmatch, linker_map.splitlines()[1:])):
        size, what = line.groups()
        if what.endswith(")"):
            full_name = what.rpartition(":(")[2][:-1]
            name = HASH.sub("", full_name) if full_name.startswith(".text.") else None
            if name:
                earlier = found.get(name, Section(name, 0, False))
                found[name] = earlier._replace(size=earlier.size + int(size, 16))
        elif name and what in functions_run:
            found[name] = found[name]._replace(has_run=True)
    return sorted(found.values())


def cover(group: list[Section]) -> tuple[int, list[str]]:
    """The cheapest beginnings of names that take in every section which has run, and their cost in bytes."""
    if not any(section.has_run for section in group):
        return 0, []
    shared = commonprefix([section.name for section in group])
    whole = sum(section.size for section in group) + LINE_COST, [shared]
    if group[0].name == shared:
        if group[0].has_run:
            return whole
        group = group[1:]
    parts = [cover(list(part)) for _, part in groupby(group, lambda section: section.name[len(shared)])]
    return min(whole, (sum(cost for cost, _ in parts), [start for _, starts in parts for start in starts]))


def script(linker_map: str, profiles: list[str]) -> str:
    placed: tuple[str, ...] = ()
    for profile in profiles:
        # Callgrind marks a recursive call as `name'2`.
        functions_run = set(re.findall(r"^fn=([^'\n]+)", profile, re.MULTILINE))
        left = [section for section in sections(linker_map, functions_run) if not section.name.startswith(placed)]
        placed += tuple(cover(left)[1])
    if not placed:
        sys.exit("None of the map's functions is in the profiles.")
    lines = "".join(f"*({start}*)\n" for start in placed)
    return f"{HEADING}\nSECTIONS {{ .text.start : {{\n{lines}}} }} INSERT BEFORE .text;\n"


if __name__ == "__main__":
    map_text, *profile_texts = (Path(path).read_text() for path in sys.argv[1:])
    sys.stdout.write(script(map_text, profile_texts))
