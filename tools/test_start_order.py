"""The script names every function that ran, by a name that outlives a rebuild, and leaves the others out."""

import unittest
from fnmatch import fnmatchcase

from start_order import script


def linker_map(sizes):
    lines = ["     VMA      LMA     Size Align Out     In      Symbol", "    1000     1000    90000    64 .text"]
    for name, size in sizes.items():
        lines.append(f"    1000     1000 {size:8x}    16         /build/app.o:(.text.{name})")
        lines.append(f"    1000     1000 {size:8x}     1                 {name}")
    return "\n".join(lines)


def patterns(sizes, *profiles):
    return [line[2:-1] for line in script(linker_map(sizes), list(profiles)).splitlines()[2:-1]]


class StartOrder(unittest.TestCase):
    def test_a_function_keeps_its_place_when_its_hash_changes(self):
        sizes = {"_ZN3app5today17h0123456789abcdefE": 4000, "_ZN3app4maze17h0123456789abcdefE": 4000}
        [pattern] = patterns(sizes, "fn=_ZN3app5today17h0123456789abcdefE'2\n")
        self.assertEqual(pattern, ".text._ZN3app5today*")
        self.assertTrue(fnmatchcase(".text._ZN3app5today17hfedcba9876543210E", pattern))

    def test_neighbours_share_a_line_unless_that_takes_in_much_that_did_not_run(self):
        profile = "fn=db_open\ncfn=db_vacuum\nfn=db_read\n"
        sizes = {"db_open": 100, "db_read": 100, "db_vacuum": 100, "zip": 9000}
        self.assertEqual(patterns(sizes, profile), [".text.db_*"])
        self.assertEqual(patterns(sizes | {"db_vacuum": 9000}, profile), [".text.db_open*", ".text.db_read*"])

    def test_a_name_that_begins_another_does_not_bring_that_in_needlessly(self):
        self.assertEqual(patterns({"db": 9000, "db_open": 100}, "fn=db_open\n"), [".text.db_open*"])

    def test_a_later_profile_adds_only_what_is_new(self):
        found = patterns({"add": 9000, "open": 9000, "zip": 9000}, "fn=open\n", "fn=add\nfn=open\n")
        self.assertEqual(found, [".text.open*", ".text.add*"])

    def test_profiles_of_another_program_are_refused(self):
        with self.assertRaisesRegex(SystemExit, "None of the map's functions"):
            patterns({"db_open": 100}, "fn=other\n")
