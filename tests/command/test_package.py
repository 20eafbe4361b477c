"""The packages, and both ways of using the library from another project."""
import os
import shutil
from pathlib import Path

from harness import BUILD, ROOT, SOLUTIONS, TIE, Case, run

NO_DEPENDENCIES = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
                   for name in ("fmt", "nlohmann_json", "GTest", "rapidcheck")]


class Package(Case):
    def use_library(self, *flags):
        build = self.folder / "user"
        self.succeeds(run(["cmake", "-G", "Ninja", "-S", ROOT / "examples/library", "-B", build,
                           *NO_DEPENDENCIES, *flags]))
        self.succeeds(run(["cmake", "--build", build]))
        self.assertEqual(run([build / "meals"], TIE).stdout, "2 0 at 3\n2 2 at 5\n1 2 at 6\n6\n")

    def use_command(self, prefix):
        def shark(*args):
            return run([prefix / "bin/babyshark", *args], TIE, cwd=self.folder)
        self.assertEqual(shark().stdout, "6\n")
        self.assertIn("Answer: 6", shark("explain").stdout)
        self.assertIn("Mistake: ", shark("check", SOLUTIONS / "single/ignores-walls.c").stdout)
        if (BUILD / "babyshark.html").exists():
            self.succeeds(shark("replay", "--html", "page.html"))
            self.assertIn("090/302/101", (self.folder / "page.html").read_text())

    def test_deb_and_tarball(self):
        self.succeeds(run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder]))
        (deb,), (tarball,) = self.folder.glob("*.deb"), self.folder.glob("*.tar.gz")
        self.assertIn("libc6", self.succeeds(run(["dpkg-deb", "--field", deb, "Depends"])))
        self.succeeds(run(["lintian", "--fail-on", "error", deb]))
        self.succeeds(run(["dpkg-deb", "--extract", deb, self.folder / "deb"]))
        notices = self.folder / "deb/usr/share/doc/babyshark/THIRD-PARTY-LICENSES.txt"
        self.assertRegex(notices.read_text(), "(?s)fmt.*nlohmann")
        for name in ("LGPL-2.1", "Apache-2.0"):
            self.assertIn(Path("/usr/share/common-licenses", name).read_text(), notices.read_text())
        self.use_command(self.folder / "deb/usr")
        self.succeeds(run(["tar", "xf", tarball, "--one-top-level=tar", "--strip-components=1"],
                          cwd=self.folder))
        self.use_command(self.folder / "tar")

    def test_install_and_find_package(self):
        prefix = self.folder / "prefix"
        self.succeeds(run(["cmake", "--install", BUILD, "--prefix", prefix]))
        self.assertEqual(sorted(path.name for path in prefix.glob("include/babyshark/*")),
                         ["board.h", "hunt.h", "read.h", "solve.h"])
        self.use_library(f"-DCMAKE_PREFIX_PATH={prefix}")
        manual = run(["man", "--warnings", "-l", prefix / "share/man/man1/babyshark.1.gz"])
        self.assertIn("EXIT STATUS", manual.stdout)
        self.assertNotIn("warning", manual.stderr)

    def test_fetch_content(self):
        copy = self.folder / "copy"
        for part in ("include", "src/core"):
            shutil.copytree(ROOT / part, copy / part)
        shutil.copy(ROOT / "CMakeLists.txt", copy)
        git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "The library alone"]):
            self.succeeds(run([*git, *step]))
        self.use_library(f"-DBABYSHARK_URL=file://{copy}")

    def test_an_old_node_gives_way_to_a_current_one(self):
        for name, script in [("old/node", '[ "$1" = --version ] && echo v12.22.9'), ("old/npm", ""),
                             ("old/micromamba", 'mkdir -p "$4" && cp -r "$NEW" "$4/bin"'),
                             ("new/node", "echo v22")]:
            self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)
        script = f"source scripts/common.sh; build={self.folder}; install_node; node --version"
        done = run(["bash", "-c", script], cwd=ROOT, env={
            "PATH": f"{self.folder}/old:{os.environ['PATH']}", "NEW": f"{self.folder}/new"})
        self.assertEqual(done.stdout, "v22\n", done.stderr)
        self.assertIn("Node 18 or later, and found v12", done.stderr)

    def test_completion(self):
        env = {"PATH": f"{BUILD}:{os.environ['PATH']}"}
        for line, expected in [("ex", "explain export"), ("check --no-h", "--no-hints"),
                               ("gen ma", "maze"), ("check --as py", "python pypy"),
                               ("replay --mistake equal-b", "equal-blocks"),
                               ("--lang ko gr", "group"), ("--lang ko group --cs", "--csv"),
                               ("group --format gi", "github"), ("export --format p", "pairs"),
                               ("check -- babysh", "babyshark")]:
            words = ["babyshark", *line.split()]
            bash = (f"source babyshark.bash; COMP_WORDS=({' '.join(words)});"
                    f"COMP_CWORD={len(words) - 1}; _babyshark babyshark {words[-1]} {words[-2]};"
                    'printf "%s\\n" "${COMPREPLY[@]}"')
            zsh = (f"words=({' '.join(words)}); CURRENT={len(words)}; PREFIX={words[-1]};"
                   "compadd() { print -l -- ${(M)@:#$PREFIX*} }; _files() { : };"
                   "_describe() { compadd ${${(P)2}%%:*} }; f() { source ./babyshark.zsh }; f")
            for shell in [["bash", "-c", bash], ["zsh", "-fc", zsh]][:1 if " -- " in line else 2]:
                done = run(shell, env=env, cwd=ROOT / "packaging")
                self.assertEqual(done.stdout.split(), expected.split(), done.stderr)
