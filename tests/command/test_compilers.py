"""Other systems' compilers, by stand-ins: right programs are taken, and a broken tool is blamed."""
import os
import shutil

from harness import ENV, NO_SEARCH, SOLUTIONS, Case, judge, limit_for, shark

ONE = ("--board", "19/01")  # Its answer is 3.
MAC = {"g++": 'exec clang++ -stdlib=libc++ "$@"', "gcc": 'exec clang "$@"'}


class Compilers(Case):
    def with_tools(self, scripts):
        for name, script in scripts.items():
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return {"PATH": f"{self.folder}/bin:{ENV['PATH']}",
                "XDG_CACHE_HOME": f"{self.folder}/cache"}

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

    def test_clang_and_libcxx_give_the_same_verdicts_and_lines(self):
        env = self.with_tools(MAC)
        for path in [*SOLUTIONS.glob("faults/*.c"), *SOLUTIONS.glob("faults/*.cpp")]:
            with self.subTest(path.name):
                self.meets_expectation(judge(*limit_for(path), path, env=env | NO_SEARCH), path)
        for name in ("grows-when-meals-exceed-size.c", "direction-typo.cpp"):
            self.assertTrue(judge(SOLUTIONS / "faults" / name, env=env)["fix"]["complete"], name)
        for path in [*SOLUTIONS.glob("right/*.c"), *SOLUTIONS.glob("right/*.cpp")]:
            with self.subTest(path.name):
                report = judge("--board", "090/302/101", path, env=env)
                meals = [(meal["row"], meal["col"]) for meal in report["observed"]["meals"]]
                self.assertEqual(meals, [(2, 0), (2, 2), (1, 2)])
                self.assertNotIn("Tracing", " ".join(report["notes"]))

    def test_volatile_variables_and_attributes_are_traced(self):
        source = self.write("a.cpp", """#include <cstdio>
            volatile bool seen[2][2];
            __attribute__((aligned(16))) volatile char mark = 'a';
            __attribute__((noinline)) int one(volatile int n) { return n; }
            int __attribute__((noinline)) main() {
              __attribute__((unused)) volatile double half = 0.5;
              printf("%d", one(1));
            }""")
        for env in ({}, self.with_tools(MAC)):
            report = judge("--board", "19/00", source, env=env)
            self.assertEqual(report["verdict"], "AC")
            self.assertNotIn("Tracing", " ".join(report["notes"]))

    def test_a_bitset_is_traced(self):
        text = (SOLUTIONS / "faults/marks-in-vector-bool.cpp").read_text()
        text = text.replace("<vector>", "<bitset>").replace("vector<bool>", "bitset<400>")
        source = self.write("a.cpp", text.replace("assign(n * n, false)", "reset()"))
        for env in ({}, self.with_tools(MAC)):
            self.meets_expectation(judge(source, env=env | NO_SEARCH), source)

    def test_a_library_that_checks_itself_unless_optimized_as_that_of_gcc_16(self):
        checks = ('case "$*" in *-O[12]*|*-D_GLIBCXX_NO_ASSERTIONS*) ;;\n'
                  '*) set -- -D_GLIBCXX_ASSERTIONS "$@";; esac\n'
                  f'exec {shutil.which("g++")} "$@"')
        source = SOLUTIONS / "faults/rows-only-reserved.cpp"
        env = self.with_tools({"g++": checks}) | NO_SEARCH
        self.meets_expectation(judge(source, env=env), source)

    def test_the_line_that_names_the_cause_is_in_every_form_of_the_report(self):
        warnings = "".join(f"void f{at}() {{ int error; }}\n" for at in range(200))
        for text, cause, line in [
            ("// int main() {}", "reference to `main'", 1),
            (warnings + "int hunt();\nint main() { return hunt(); }", "reference to `hunt()'", 1),
            (warnings + "int main() { return fish; }\n" + warnings.replace("f", "g"), "fish", 201),
            ("#include <algorithm>\nstruct P {} p[2];\n\nint main() { std::sort(p, p + 2); }",
             "error", 4),
        ]:
            source = self.write("kim/16236.cpp", text)
            for env in ({}, self.with_tools(MAC)):
                report, problem, row = (
                    " ".join(shark(*words, env=env).stdout.split()) for words in (
                        ["check", source], ["check", "--format", "gcc", source],
                        ["group", source.parent]))
                for printed in (report, problem, row):
                    self.assertIn(cause, printed.split("does not build.")[-1])
                    self.assertNotIn("unused", printed.split(cause)[0])
                self.assertIn(f"16236.cpp:{line}: error", problem)
                self.assertEqual("There is no main" in report, "`main'" in cause)

    def test_a_tool_that_does_not_start_in_the_sandbox_has_its_ways_out_named(self):
        shell = shutil.copy("/bin/sh", self.write("elsewhere/sh", ""))
        self.write("bin/python3", f'#!{shell}\n[ "$2" = -c ] || exec /usr/bin/python3 "$@"')
        (self.folder / "bin/python3").chmod(0o755)
        done = shark("check", SOLUTIONS / "right/heap.py", env=self.with_tools({}))
        self.refuses(done, "python3 does not work in the sandbox", "apt install", "--no-sandbox")

    def test_await_outside_a_function_makes_a_module(self):
        text = "const fs = await import('fs');\nfs.writeSync(1, '3');\n"
        report = judge(*ONE, self.write("a.js", text))
        self.assertEqual(report["verdict"], "AC", report)
        for first in (text, "with (Math) {}\n\n"):
            source = self.write("a.js", first + "let = = 1")
            self.assertIn("a.js:3: error", shark("check", "--format", "gcc", source).stdout)

    def test_go_finds_its_library_built_and_cannot_change_it(self):
        source = self.write("a.go", 'package main\nimport ("fmt"; "os")\n'
                            'func main() { os.RemoveAll(os.Getenv("GOCACHE")); fmt.Print(3) }')
        go = ('case "$*" in *main.go) ls "$GOCACHE"/*/*-a >/dev/null || exit;; env*) exit;; esac\n'
              f'exec {os.path.realpath(shutil.which("go"))} "$@"')
        env = self.with_tools({"go": go})
        for _ in range(2):
            self.assertEqual(judge(*ONE, source, env=env)["verdict"], "AC")
            self.assertTrue(list(self.folder.glob("cache/babyshark/*/go-cache/*/*-a")))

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
