import resource

from harness import BUILD, TIE, Case, run, shark


class Export(Case):
    def test_pairs(self):
        self.succeeds(shark("export", self.folder / "new/tests"))
        inputs = sorted(self.folder.glob("new/tests/*.in"))
        self.assertGreater(len(inputs), 110)
        answers = [path.with_suffix(".out").read_text() for path in inputs]
        self.assertEqual(self.succeeds(shark("--strict", *inputs)), "".join(answers))

    def test_numbered(self):
        self.succeeds(shark("export", self.folder / "named"))
        self.succeeds(shark("export", "--format", "numbered", self.folder / "numbered"))
        for suffix in (".in", ".out"):
            named = sorted(self.folder.glob(f"named/*{suffix}"))
            self.assertEqual({path.name: path.read_text()
                              for path in self.folder.glob(f"numbered/*{suffix}")},
                             {f"{at}{suffix}": path.read_text()
                              for at, path in enumerate(named, 1)})

    def test_the_icpc_package_checks_itself(self):
        package = self.folder / "babyshark"
        self.succeeds(shark("export", "--format", "icpc", package))
        self.assertIn("name: ", (package / "problem.yaml").read_text())
        self.assertIn("problemname", (package / "problem_statement/problem.en.tex").read_text())
        self.assertRegex((package / "problem.yaml").read_text(), r"(?m)^uuid: [0-9a-f-]{36}$")
        self.assertEqual((package / ".timelimit").read_text(), "2\n")
        self.assertIn("CJK KR", (package / "problem_statement/problem.ko.tex").read_text())
        html = (package / "problem_statement/problem.html").read_text()
        self.assertRegex(html, "(?s)<h2>Baby Shark</h2>.*2 ≤ N ≤ 20.*<h2>출력</h2>")
        self.assertNotRegex(html, r"[\\${}]")
        validator, solution = self.folder / "validator", self.folder / "solution"
        self.succeeds(run(["c++", package / "input_validators/validator.cpp", "-o", validator]))
        self.succeeds(run(["c++", package / "submissions/accepted/solution.cpp", "-o", solution]))

        inputs = [*package.glob("data/sample/*.in"), *package.glob("data/secret/*.in")]
        self.assertEqual({path.parent.name for path in inputs}, {"sample", "secret"})
        self.succeeds(shark("--strict", *inputs))
        for path in inputs:
            self.assertEqual(run([validator], path.read_text()).returncode, 42)
            self.assertEqual(run([solution], path.read_text()).stdout,
                             path.with_suffix(".ans").read_text())
        for bad in ("", TIE[:-1], TIE + "\n", TIE.replace("\n", "\r\n"), TIE.replace("2", "7"),
                    TIE.replace("2", "9"), TIE.replace("9", "0"), "0" + TIE, "1\n9\n"):
            self.assertEqual(run([validator], bad).returncode, 43, bad)
            self.assertEqual(shark("--strict", stdin=bad).returncode, 2, bad)

    def test_overwrites_only_when_told_and_only_its_own_names(self):
        self.succeeds(shark("export", self.folder))
        first = min(self.folder.glob("*.out"))
        answer = first.read_text()
        first.write_text("edited")
        mine = self.write("mine.in", TIE)
        self.refuses(shark("export", self.folder), "--force")
        self.refuses(shark("export", f"{self.folder}/nope/.."), "--force")
        self.assertEqual(first.read_text(), "edited")
        self.succeeds(shark("export", "--force", self.folder))
        self.assertEqual((first.read_text(), mine.read_text()), (answer, TIE))

    def test_a_failure_changes_nothing(self):
        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
        self.refuses(shark("export", self.folder / "a/b", preexec_fn=small_disk), "too large")
        self.assertEqual(list(self.folder.iterdir()), [])

        before = [self.write("data", "in the way"), self.write("problem.yaml", "mine")]
        self.refuses(shark("export", "--format", "icpc", "--force", self.folder), "data")
        self.assertEqual((sorted(self.folder.iterdir()), before[1].read_text()), (before, "mine"))

        if (BUILD / "babyshark.html").exists():
            done = shark("replay", "--force", "--html", before[1], stdin=TIE, preexec_fn=small_disk)
            self.refuses(done, "too large")
            self.assertEqual((sorted(self.folder.iterdir()), before[1].read_text()),
                             (before, "mine"))
