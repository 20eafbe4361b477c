"""Every message exists in both languages, and is used."""
import re

from harness import ROOT, Case, shark

VERBS = ("solve", "explain", "replay", "check", "group", "mistakes", "gen", "export")


def read_messages():
    messages = {}
    for line in (ROOT / "src/view/messages.txt").read_text().splitlines():
        if line.startswith("  "):
            messages[list(messages)[-1]][line[2:4]].append(line[5:])
        elif line and not line.startswith("#"):
            assert line not in messages, f"{line} is there twice"
            messages[line] = {"en": [], "ko": []}
    return messages


MESSAGES = read_messages()
SOURCE = "".join(path.read_text() for pattern in ("src/**/*.cpp", "src/**/*.h", "web/**/*.*")
                 for path in ROOT.glob(pattern))
STRINGS = set(re.findall(r'"([\w.-]+)"', SOURCE))
# Keys that are put together from a group and a name.
GROUPS = set(re.findall(r'say_of\(\s*"([\w.]+)"', SOURCE) + re.findall(r"`([\w-]+)\.\$", SOURCE))


class Messages(Case):
    def test_both_languages_take_the_same_values(self):
        for key, phrase in MESSAGES.items():
            english, korean = ("".join(phrase[locale]) for locale in ("en", "ko"))
            self.assertTrue(english and korean, key)
            self.assertEqual(*(set(re.findall(r"{(\d)", text)) for text in (english, korean)), key)
            if re.search("[a-z]", english):
                self.assertRegex(korean, "[가-힣]", key)

    def test_no_key_is_missing(self):
        heads = {key.split(".")[0] for key in MESSAGES}
        wanted = {text for text in STRINGS - GROUPS - {"input.paste"}
                  if "." in text and text.split(".")[0] in heads
                  and not text.endswith((".", ".txt", ".js", ".h"))}
        ids = re.findall(r"(?m)^[a-z-]+$", shark("mistakes").stdout)
        wanted |= {f"{group}.{name}" for group in ("title", "does", "hint") for name in ids}
        wanted |= {f"{group}.{line.split()[0]}" for group in ("family", "family-title")
                   for line in shark("gen").stdout.splitlines()}
        kinds = re.findall(r'return "([\w-]+)"', (ROOT / "src/core/cause.cpp").read_text())
        wanted |= {f"{group}.{kind}" for group in ("cause", "fix") for kind in kinds}
        for row in re.findall(r"heading_row\(\s*messages,\s*{(.*?)}", SOURCE, re.S):
            wanted |= {f"column.{name}" for name in re.findall(r'"(\w+)"', row)}
        for verb in VERBS:
            wanted |= {f"{group}.{verb}" for group in ("about", "synopsis", "examples")}
            flags = re.findall(r"(?m)^  --([a-z-]+)", shark(verb, "--help").stdout)[:-4]
            wanted |= {f"flag.{verb}.{flag}" for flag in flags}
        self.assertEqual(wanted - set(MESSAGES), set())

    def test_no_key_is_unused(self):
        def used(key):
            group, name = key.rsplit(".", 1)
            named = name in STRINGS or f"--{name}" in STRINGS or group == "term"
            return key in STRINGS or (named and (group in GROUPS or key.split(".")[0] in GROUPS))
        self.assertEqual([key for key in MESSAGES if not used(key)], [])
