"""Other systems' compilers, by stand-ins: right programs are taken, and a broken tool is blamed."""
import os
import shutil

from harness import ENV, SOLUTIONS, Case, judge, shark

ONE = ("--board", "19/01")  # Its answer is 3.
MAC = {"g++": 'exec clang++ -stdlib=libc++ "$@"', "gcc": 'exec clang "$@"'}


class Compilers(Case):
    def with_tools(self, scripts):
        for name, script in scripts.items():
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return {"PATH": f"{self.folder}/bin:{ENV['PATH']}"}

    def test_clang_takes_what_gcc_takes(self):
        source = self.write("a.cpp", """#include <bits/stdc++.h>\n#include <malloc.h>
            struct P { int row, count; bool operator<(P& other) { return row < other.row; } };
            int main() {
              int n; std::cin >> n;
              std::vector<P> v(1);
              P p = {-1, v.size()};
              bool seen[n][n] = {false,}, more[n] = {};
              int first[n][n] = {{2}};
              v.push_back(p); std::sort(v.begin(), v.end());
              std::cout << v[0].count + seen[1][1] + more[1] + first[0][0] + first[1][1];
            }""")
        for env in ({}, self.with_tools(MAC)):
            report = judge(*ONE, "--no-hints", source, env=env)
            self.assertEqual((report["verdict"], report["notes"]), ("AC", []), report)

    def test_clang_gives_the_same_verdicts_and_lines(self):
        names = ["faults/queue-kept-after-meal.cpp", "faults/board-behind-pointers.c"]
        if "BABYSHARK_FULL" in os.environ:
            names += ["right/priority-queue.cpp", "right/padded-board.c", "faults/no-return.cpp",
                      "faults/direction-typo.cpp", "faults/marks-cleared-in-part.c"]
        for name in names:
            with self.subTest(name):
                self.meets_expectation(judge(SOLUTIONS / name, env=self.with_tools(MAC)),
                                       SOLUTIONS / name)

    def test_c_that_newer_compilers_refuse(self):
        strict = 'exec clang -Werror=implicit-function-declaration -Werror=int-conversion "$@"'
        source = self.write("a.c", "int main() { int *p = 1; return three(); }\n"
                            'int three() { puts("3"); return 0; }')
        self.assertEqual(judge(*ONE, source, env=self.with_tools({"gcc": strict}))["verdict"], "AC")

    def test_gcc_4_9_which_lacks_two_warnings(self):
        old = ('case "$*" in *-Wno-error=int-conv*|*-Wno-error=incompatible*) exit 1;; esac\n'
               f'exec {shutil.which("gcc")} "$@"')
        source = self.write("a.c", 'int main() { puts("3"); }')
        self.assertEqual(judge(*ONE, source, env=self.with_tools({"gcc": old}))["verdict"], "AC")

    def test_a_tool_that_builds_nothing_is_blamed(self):
        for tool, name, says in [
            ("g++", "a.cpp", "xcrun: error: invalid active developer path"),
            ("gcc", "a.c", "You have not agreed to the Xcode license agreements"),
            ("gcc", "a.c", "ld.exe: cannot find crt2.o"),
        ]:
            env = self.with_tools({tool: f"echo '{says}' >&2; exit 1"})
            self.refuses(shark("check", self.write(name, "int main() {}"), env=env),
                         f"{tool} does not work: {says}", "apt install")

    def test_a_stub_gives_way_to_a_tool_that_works(self):
        stub = "echo 'xcode-select: note: no developer tools were found' >&2; exit 1"
        env = self.with_tools({"python3": stub, "javac": stub, "java": stub})
        for name in ("heap.py", "Main.java"):
            report = judge(*ONE, "--no-hints", SOLUTIONS / "right" / name, env=env)
            self.assertEqual(report["verdict"], "AC", report)
        only_stubs = {"PATH": f"{self.folder}/bin"}
        self.refuses(shark("check", SOLUTIONS / "right/heap.py", env=only_stubs),
                     "python3 does not work: xcode-select")

    def test_a_scratch_folder_behind_a_link_stays_out_of_messages(self):
        (self.folder / "private/var").mkdir(parents=True)
        (self.folder / "var").symlink_to("private/var")
        report = judge(*ONE, self.write("solution.js", "null.x"),
                       env={"TMPDIR": str(self.folder / "var")})
        self.assertTrue(report["counterexample"]["stderr"].startswith("solution.js:1"), report)
