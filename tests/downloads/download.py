"""Runs the download in BABYSHARK_DOWNLOAD: on its own system, or under Wine."""
import json
import os
import subprocess
from pathlib import Path

from harness import Case, run

DOWNLOAD = Path(os.environ["BABYSHARK_DOWNLOAD"]).resolve()
WINDOWS = DOWNLOAD.suffix == ".exe"
WINE = WINDOWS and os.name != "nt"
LAUNCHER = ["wine"] if WINE else []


def native(path):
    """As the download's system spells it."""
    return "Z:" + str(path).replace("/", "\\") if WINE else str(path)


def wine_tools(*folders):
    return ";".join(native(Path(os.environ["BABYSHARK_WINE_TOOLS"], name)) for name in folders)


class DownloadCase(Case):
    """With a temporary folder of a hostile name, in which nothing may be left."""

    def setUp(self):
        super().setUp()
        self.temp = self.folder / "임시 [폴더] (1)"
        self.temp.mkdir()
        # Wine keeps our PATH, TMP and TEMP from its programs, and takes these in their place.
        prefix = "WINE" * WINE
        self.env = {"LC_ALL": "en_US.UTF-8", "MARK": str(self.folder),
                    **{prefix + name: native(self.temp) for name in ("TMP", "TEMP")}}
        if not WINDOWS:
            self.env["TMPDIR"] = str(self.temp)
        if WINE:
            self.env["WINEPATH"] = wine_tools("", "Library/lib/jvm/bin", "Library/mingw-w64/bin")
        self.scratch_before = self.scratch()

    def scratch(self):
        others = [Path(os.environ["WINEPREFIX"], "drive_c/ProgramData")] if WINE else []
        return [path for folder in (self.temp, *others) for path in folder.glob("babyshark-*")]

    def survivors(self):
        """The processes that inherited our mark, where the system shows that."""
        found = subprocess.run(["sh", "-c", 'grep -lsaF MARK="$0" /proc/*/environ', self.folder],
                               capture_output=True, text=True).stdout if WINE else ""
        return found.split()

    def shark(self, *args, env=None, **options):
        words = [native(arg) if isinstance(arg, Path) else arg for arg in args]
        return run([*LAUNCHER, DOWNLOAD, *words], env={**self.env, **(env or {})},
                   **{"cwd": self.folder, **options})

    def judge(self, *args, **options):
        done = self.shark("check", "--json", *args, **options)
        self.assertEqual(self.scratch(), self.scratch_before)
        self.assertTrue(done.stdout, done.stderr)
        return json.loads(done.stdout)
