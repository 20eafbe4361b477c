"""What has been released keeps working. These lists may grow, and nothing in them may change."""
import json
import re

from harness import ROOT, SOLUTIONS, Case, judge, shark

FLAGS = {
    "solve": "--strict",
    "explain": "--meal --mistake --json",
    "replay": "--mistake --html --force",
    "check": "--as --time-limit --memory-limit --output-limit --jobs --tests --board --why "
             "--stress --seed --fix --against --no-hints --no-sandbox --watch --save --html "
             "--force --format --json",
    "group": "--members --include --exclude --only --time-limit --jobs --no-hints "
             "--allow-unconfined --no-sandbox --html --csv --force --format --json",
    "mistakes": "",
    "gen": "--size --count --seed --trip",
    "export": "--format --force",
}
MISTAKES = """
    tie-by-search-order tie-left-before-top tie-by-straight-line tie-by-row-only tie-last-wins
    position-before-distance fixed-meal-order ignores-walls straight-line-target
    straight-line-time one-second-per-meal start-cell-blocks eats-own-marker start-not-found
    shark-not-moved row-column-swapped direction-missing stack-for-queue clock-overwritten
    trip-off-by-one last-search-counted equal-is-food equal-blocks empty-is-food
    fish-not-removed unreachable-is-free unreachable-hangs unreachable-forgotten small-infinity
    stops-at-time-cap wrong-start-size grows-late grows-every-meal grows-by-fish-size
    counter-not-reset crash-when-nothing-left search-revisits-cells search-per-fish debug-output
""".split()


class Promises(Case):
    def test_the_ids_of_mistakes(self):
        self.assertCountEqual(re.findall(r"(?m)^[a-z-]+$", shark("mistakes").stdout), MISTAKES)

    def test_flags_are_in_the_help_and_the_man_page(self):
        manual = (ROOT / "packaging/babyshark.1").read_text().replace("\\-", "-")
        for verb, own in FLAGS.items():
            flags = own.split() + ["--lang", "--color", "--version", "--help"]
            self.assertEqual(re.findall(r"(?m)^  (--[a-z-]+)", shark(verb, "--help").stdout), flags)
            for word in [f".SS {verb}", *flags]:
                self.assertIn(word, manual)
        self.assertRegex(shark("--version").stdout, r"^babyshark \d+\.\d+\.\d+\n$")

    def test_json_fields_are_these_and_are_documented(self):
        report = judge(SOLUTIONS / "single/equal-is-food.c")
        hunt = json.loads(
            shark("explain", "--json", "--mistake", "equal-blocks", stdin="19/00").stdout)
        manual = (ROOT / "docs/json.md").read_text()
        for record, fields in [
            (report, "file language verdict error boards time_ms memory_kb counterexample "
                     "unstable compiler_output notes mistakes diagnosis out_of_budget observed "
                     "mended cause fix waste work against sandbox"),
            (report["sandbox"], "enabled unconfined"),
            (report["cause"], "line lines cell kind certainty summary evidence hint input"),
            (judge(ROOT / "examples/first_try.py")["fix"],
             "patch complete causes boards passed passed_before"),
            (report["observed"], "meals kind meal line clock_name size_name remarks"),
            (report["observed"]["meals"][0], "row col line time size"),
            (report["counterexample"], "input expected output stderr exit signal"),
            (report["mistakes"][0],
             "id variant twins likely summary hint input expected got meal partial line"),
            (report["diagnosis"], "passing failing fresh rivals"),
            (hunt, "seconds n start meals end left sealed mistaken"),
            (hunt["meals"][0], "row col fish distance time size eaten path"),
            (hunt["mistaken"], "outcome seconds meal meals"),
        ]:
            self.assertEqual(list(record), fields.split())
            for field in record:
                self.assertIn(f"`{field}`", manual)
