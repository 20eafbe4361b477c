"""Runs the download in BABYSHARK_DOWNLOAD: on its own system, or under Wine."""
import json
import os
import re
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
        self.env = {"LC_ALL": "en_US.UTF-8",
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
        """The command lines that name a scratch folder, as those of judged programs do."""
        listing = (["powershell", "-NoProfile", "(Get-CimInstance Win32_Process).CommandLine"]
                   if os.name == "nt" else ["ps", "-A", "-ww", "-o", "args="])
        lines = subprocess.run(listing, capture_output=True, check=True).stdout
        # On Windows the scratch folder may be outside ours, or have its 8.3 name.
        own = self.folder.parent.name
        scratch = r"babyshark-\d+\\" if WINDOWS else own + r".*babyshark-\d+/"
        return [line for line in lines.decode(errors="replace").splitlines()
                if re.search(scratch, line)]

    def shark(self, *args, env=None, **options):
        words = [native(arg) if isinstance(arg, Path) else arg for arg in args]
        return run([*LAUNCHER, DOWNLOAD, *words], env={**self.env, **(env or {})},
                   **{"cwd": self.folder, **options})

    def judge(self, *args, **options):
        done = self.shark("check", "--json", *args, **options)
        self.assertEqual(self.scratch(), self.scratch_before)
        self.assertTrue(done.stdout, done.stderr)
        return json.loads(done.stdout)
