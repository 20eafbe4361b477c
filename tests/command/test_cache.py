"""Precompiled headers are kept between checks, and change nothing but the time."""
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import Case, judge

# PLANTED shows which header a build has read. Only a trace can tell that the loop is endless.
PROGRAM = """#include <iostream>
#ifndef PLANTED
#define PLANTED 2
#endif
int main() {
  std::cout << PLANTED << std::flush;
  for (volatile int n = 0; n == 0;) {}
}
"""


def check(source, caches):
    return judge("--board", "19/00", source, env={"XDG_CACHE_HOME": str(caches)})


def findings(report):
    return report["verdict"], report["counterexample"], report["cause"], report["notes"]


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
        self.assertIn("the loop on line 7", self.first["notes"][0])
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

    def test_old_entries_are_removed(self):
        kept = self.files()
        old = self.write("caches/babyshark/1/prelude.h", "").parent
        os.utime(old, (0, 0))
        check(self.source, self.caches)
        self.assertEqual(self.files(), kept)
