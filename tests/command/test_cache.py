"""Precompiled headers are kept between checks, and change nothing but the time."""
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ENV, Case, judge

# PLANTED shows which header a build has read. Only a trace can tell which loop does not end.
PROGRAM = """#include <iostream>
#ifndef PLANTED
#define PLANTED 2
#endif
int main() {
  std::cout << PLANTED << std::flush;
  for (volatile int n = 0; n == 0;) {}
}
"""


def check(source, caches, **env):
    return judge("--board", "19/00", "--time-limit", "0.2", source,
                 env={"XDG_CACHE_HOME": str(caches), **env})


def findings(report):
    return report["verdict"], report["counterexample"], report["observed"], report["notes"]


class Cache(Case):
    @classmethod
    def setUpClass(cls):
        """Two checks at once fill an empty cache. Each test gets a copy of it."""
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.source, cls.filled = Path(folder.name, "a.cpp"), Path(folder.name, "caches")
        cls.source.write_text(PROGRAM)
        with ThreadPoolExecutor() as pool:
            cls.first, cls.second = pool.map(check, [cls.source] * 2, [cls.filled] * 2)

    def setUp(self):
        super().setUp()
        self.caches = shutil.copytree(self.filled, self.folder / "caches")

    def files(self, pattern="*"):
        return sorted(self.caches.glob("babyshark/*/" + pattern))

    def plant(self):
        for header in self.files("prelude.h"):
            header.write_text("#define PLANTED 3\n")

    def output(self, source):
        return check(source, self.caches)["counterexample"]["output"]

    def test_two_checks_at_once_agree_and_leave_whole_entries(self):
        self.assertEqual(self.first["counterexample"]["output"], "2")
        self.assertEqual(self.first["observed"]["line"], 7)
        self.assertEqual(findings(self.first), findings(self.second))
        self.assertCountEqual([path.name for path in self.files()],
                              ["prelude.h", "prelude.h.gch"] * 3 + ["tracer.cpp", "tracer.o"])

    def test_a_later_check_reads_the_precompiled_header(self):
        self.plant()
        self.assertEqual(self.output(self.source), "2")
        for path in self.files("*.gch"):
            path.write_text("The compiler passes over this, and reads the header itself.")
        self.assertEqual(self.output(self.source), "3")

    def test_a_header_that_follows_a_macro_is_not_precompiled(self):
        source = "#define _GLIBCXX_DEBUG\n" + PROGRAM.replace(
            "<< PLANTED", "<< 2\n#ifdef _GLIBCXX_DEBUG_FORMATTER_H\n<< 5\n#endif\n")
        self.assertEqual(self.output(self.write("b.cpp", source)), "25")

    def test_a_missing_include_is_still_a_compile_error(self):
        source = self.write("b.cpp", "#include <iostream>\nint main() { std::queue<int> q; }")
        report = check(source, self.caches)
        self.assertEqual(report["verdict"], "CE")
        self.assertNotIn("prelude", report["compiler_output"])

    def test_an_error_in_a_header_reads_as_it_does_with_no_cache(self):
        source = self.write("b.cpp", "#include <iostream>\nint main() { std::cout.put(); }")
        outputs = [check(source, caches)["compiler_output"]
                   for caches in (self.caches, self.write("file", ""))]
        self.assertIn("from b.cpp:1", outputs[0])
        self.assertEqual(*outputs)

    def test_a_damaged_cache_changes_no_report(self):
        for path in self.files():
            os.truncate(path, path.stat().st_size // 2)
        self.assertEqual(findings(check(self.source, self.caches)), findings(self.first))

    def test_a_cache_that_cannot_be_made_changes_no_report(self):
        self.assertEqual(findings(check(self.source, self.write("file", ""))), findings(self.first))

    def test_a_program_cannot_change_the_cache(self):
        target = self.files("tracer.o")[0]
        before = target.read_bytes()
        source = PROGRAM.replace("<< PLANTED", f'<< (fopen("{target}", "w") ? 3 : 2)')
        self.assertEqual(self.output(self.write("b.cpp", source)), "2")
        self.assertEqual(target.read_bytes(), before)

    def test_what_was_used_least_recently_makes_room(self):
        own = {path.parent for path in self.files()}
        for entry in own:
            os.utime(entry, (0, 0))
        for age in (1, 2, 3):
            other = self.write(f"caches/babyshark/{age}/prelude.h.gch", "")
            os.truncate(other, 90_000_000)
            os.utime(other.parent, (1000 - age, 1000 - age))
        check(self.source, self.caches)
        self.assertEqual({path.parent.name for path in self.files()} - {"1", "2"},
                         {entry.name for entry in own})
        self.assertTrue(self.files("../1"))

    def test_checks_at_once_keep_to_the_cap_and_to_their_results(self):
        heads = ["bits/stdc++.h", "queue", "algorithm"]
        sources = [self.write(f"{at}.cpp", f"#include <{head}>\n" + PROGRAM)
                   for at, head in enumerate(heads)]
        with ThreadPoolExecutor() as pool:
            for report in pool.map(check, sources, [self.caches] * len(sources)):
                self.assertEqual((report["verdict"], report["observed"]["line"]), ("TLE", 8))
        self.assertLessEqual(sum(path.stat().st_size for path in self.files()), 300_000_000)

    def test_a_typo_makes_no_headers(self):
        kept = self.files()
        for text in (PROGRAM.replace("cout", "cuot"), "#include <queue>\n#include <iostrem>\n",
                     "#include <algorithm>\nint mian() {}",
                     "#include <algorithm>\nint main() { std::queue<int> forgotten; }"):
            self.assertEqual(check(self.write("b.cpp", text), self.caches)["verdict"], "CE")
            self.assertEqual(self.files(), kept)

    def test_a_compiler_that_changes_behind_a_stub_gets_new_headers(self):
        version = self.write("bin/version", "1")
        self.write("bin/g++", f'#!/bin/sh\n[ "$1" = --version ] && exec cat {version}\n'
                   f'exec {shutil.which("g++")} "$@"').chmod(0o755)
        path = f"{version.parent}:{ENV['PATH']}"
        for count, text in [(3, "1"), (3, "1"), (6, "2")]:
            version.write_text(text)
            check(self.source, self.folder / "new", PATH=path)
            self.assertEqual(len(list(self.folder.glob("new/babyshark/*/*.gch"))), count)

    def test_headers_that_the_compiler_refuses_are_made_again(self):
        sizes = {path: path.stat().st_size for path in self.files("*.gch")}
        for path, size in sizes.items():
            os.truncate(path, size // 2)
        for _ in range(2):
            check(self.source, self.caches)
        for path, size in sizes.items():
            self.assertGreater(path.stat().st_size, size * 0.9)
