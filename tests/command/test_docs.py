"""The commands in the docs' console blocks print what the docs say, where "..." is any text.

With BABYSHARK_REWRITE_DOCS=1, blocks that differ are rewritten instead.
"""
import os
import re

from harness import BUILD, ENV, ROOT, Case, run

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


class Docs(Case):
    def replay(self, match, page):
        command, shown = match.groups()
        env = {"PATH": f"{BUILD}:{ENV['PATH']}",
               "LC_ALL": "ko_KR.UTF-8" if ".ko." in page.name else "C", "LANGUAGE": ""}
        printed = run(["sh", "-c", f"({command}) 2>&1"], env=env, cwd=self.folder).stdout
        pattern = ".*".join(map(re.escape, shown.split("...")))
        if re.fullmatch(pattern, printed, re.S):
            return match[0]
        if "BABYSHARK_REWRITE_DOCS" not in os.environ:
            self.assertEqual(shown, printed, f"{page.name}: {command}")
        return f"$ {command}\n{printed}"

    def test_commands(self):
        (self.folder / "examples").symlink_to(ROOT / "examples")
        blocks = 0
        for page in PAGES:
            def replay_block(block):
                return re.sub(r"(?m)^\$ (.*)\n((?:(?!\$ |```).*\n)*)",
                              lambda match: self.replay(match, page), block[0])
            text, count = re.subn(r"(?s)```console\n.*?```", replay_block, page.read_text())
            blocks += count
            if text != page.read_text():
                page.write_text(text)
        self.assertGreater(blocks, 15)

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([a-zA-Z.][^)#:]*)[#)]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
