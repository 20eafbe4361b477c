"""The layering that docs/architecture.md shows."""
import re

from harness import ROOT, Case

PURE = ["core", "text", "gen", "mistakes", "trace", "observe", "steps", "blame", "repair",
        "judge"]
MACHINE = ["core", "text", "os", "run"]
MAY_INCLUDE = {
    **{layer: chain[:at + 1] for chain in (PURE, MACHINE) for at, layer in enumerate(chain)},
    "trace": ["core", "trace"],
    "blame": ["core", "observe", "blame"],
    "steps": ["core", "text", "observe", "steps"],
    "repair": ["core", "text", "gen", "repair"],
    "group": ["core", "text", "group"],
    "languages": ["core", "text", "trace", "languages"],
    "toolchain": [*MACHINE, "languages", "toolchain"],
    "view": [*PURE, "os", "view"],
    "cli": [*PURE, *MACHINE, "group", "languages", "toolchain", "view", "cli"],
}


def sources(layers):
    for layer in layers:
        for path in (ROOT / "src" / layer).rglob("*"):
            if path.suffix in (".h", ".cpp"):
                yield layer, path, re.sub(r"//.*", "", path.read_text())


def embedded_files():
    """Those that are built with a learner's program, and not with ours."""
    folder = ROOT / "src/languages"
    names = re.findall(r"\$\{here\}/([\w/.]+)", (folder / "CMakeLists.txt").read_text())
    return [folder / name for name in names]


def without_strings(line):
    return re.sub(r'"(\\.|[^"\\])*"', '""', line[0])


class Layers(Case):
    def test_includes_run_one_way(self):
        self.assertCountEqual([path.name for path in (ROOT / "src").iterdir()], MAY_INCLUDE)
        for layer, path, text in sources(MAY_INCLUDE):
            for folder in re.findall(r'#include "(\w+)/', text):
                self.assertIn(folder, MAY_INCLUDE[layer] + ["babyshark"], path)
        for path in ROOT.glob("include/babyshark/*"):
            self.assertNotRegex(path.read_text(), r'#include "(?!babyshark/)')

    def test_the_judge_has_no_system_no_clock_and_no_exceptions(self):
        for _, path, text in sources([*PURE[1:], "group", "languages"]):
            if path in embedded_files():
                continue
            text = re.sub(r'(?m)^(?!#include).*', without_strings, text)
            self.assertNotRegex(
                text, r"#include <((?!utf8/|dtl/)\S+\.h\w*|filesystem|\w*stream|cstdio|thread)>"
                r"|chrono::\w+_clock\b|\b(throw|try|catch)\b", path)

    def test_only_a_systems_own_files_know_of_it(self):
        for layer, path, text in sources(["os", "run", "toolchain", "view", "cli"]):
            self.assertNotRegex(text, r"#if.*(_WIN32|__APPLE__|__linux__)", path)
            is_own = layer in ("os", "run") and {"posix", "windows"} & set(path.parts)
            if not is_own:
                self.assertNotRegex(
                    text, r'#include (<(?!fmt/)\S+\.h>|"\w+/(posix|windows)/)', path)

    def test_the_view_neither_searches_nor_simulates(self):
        for _, path, text in sources(["view"]):
            self.assertNotRegex(
                text, r"\b(solve|record_hunt|survey|attempt|predict|compare|Search)\(", path)

    def test_no_algorithm_mentions_a_mistakes_id(self):
        ids = set(re.findall(r"(?m)^does\.(.*)", (ROOT / "src/view/messages.txt").read_text()))
        self.assertIn("small-infinity", ids)
        for _, path, text in sources(MAY_INCLUDE):
            if path != ROOT / "src/mistakes/mistakes.cpp":
                self.assertEqual(ids & set(re.findall(r'"([a-z-]+)"', text)), set(), path)

    def test_files_that_comments_cite_exist(self):
        for _, path, _ in sources(MAY_INCLUDE):
            for cited in re.findall(r"\b(?:tests|docs)/[\w/]+\.\w+", path.read_text()):
                self.assertTrue((ROOT / cited).exists(), f"{path}: {cited}")
