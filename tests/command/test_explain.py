import json
import resource
import unicodedata

from harness import BINARY, TIE, Case, run, shark


def width(line):
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in line)


class Explain(Case):
    def test_json(self):
        first, second = shark("explain", "--json", stdin="19/02\n14/49").stdout.splitlines()
        self.assertEqual(json.loads(first), {
            "seconds": 1, "n": 2, "start": [0, 1], "end": "too-big", "left": 1, "sealed": [],
            "meals": [{"row": 0, "col": 0, "fish": 1, "distance": 1, "time": 1, "size": 2,
                       "eaten": 1, "path": [[0, 1], [0, 0]]}]})
        self.assertEqual([json.loads(second)[key] for key in ("end", "sealed")],
                         ["sealed-off", [[0, 0]]])

    def test_json_with_a_mistake(self):
        hunt = json.loads(
            shark("explain", "--json", "--mistake", "tie-by-search-order", stdin=TIE).stdout)
        self.assertEqual(len(hunt["mistaken"].pop("meals")), 3)
        self.assertEqual(hunt["mistaken"], {"outcome": "answer", "seconds": 8, "meal": 1})

    def test_json_streams(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (16 << 20, 16 << 20))
        board = shark("gen", "dense", "--size", "700").stdout
        done = run(["sh", "-c", f"{BINARY} explain --json | tail -c 60"], board, preexec_fn=limit)
        self.assertIn('"end":"no-fish"', done.stdout)

    def test_a_full_board_fits_100_columns(self):
        board = shark("gen", "dense", "--size", "20").stdout
        for flags in ([], ["--meal", "30"], ["--mistake", "equal-blocks"]):
            for locale in ("en", "ko"):
                text = self.succeeds(shark("explain", "--lang", locale, *flags, stdin=board))
                self.assertLessEqual(max(map(width, text.splitlines())), 100)

    def test_columns_line_up_under_hangul(self):
        lines = shark("explain", "--lang", "ko", stdin=TIE).stdout.splitlines()
        head = next(i for i, line in enumerate(lines) if line.startswith("순서"))
        self.assertEqual(width(lines[head]), width(lines[head + 1]))

    def test_refusals(self):
        self.refuses(shark("explain", "--meal", "4", stdin=TIE), "has 3 meals")
        self.refuses(shark("explain", "--meal", "0", stdin=TIE), "has 3 meals")
        self.refuses(shark("explain", "--mistake", "nope", stdin=TIE), "babyshark mistakes")
        large = shark("gen", "mixed", "--size", "41").stdout
        for verb in ("explain", "replay"):
            self.refuses(shark(verb, stdin=large), "up to 40", "--json")
            self.refuses(shark(verb, stdin="2\n1 9\n"), "1 of 2 rows")

    def test_language_and_colour(self):
        def explained(*flags, **env):
            return shark("explain", *flags, stdin=TIE, env={"LC_ALL": "", "LANGUAGE": "", **env})
        self.assertIn("답: 6", explained(LANG="ko_KR.UTF-8", LC_MESSAGES="").stdout)
        self.assertIn("Answer: 6", explained(LANG="ko_KR.UTF-8", LC_ALL="C").stdout)
        self.assertIn("Answer: 6", explained("--lang=en", LC_ALL="ko_KR.UTF-8").stdout)
        self.assertIn("답: 6", explained(LC_ALL="fr_FR.UTF-8", LANGUAGE="fr:ko").stdout)
        self.assertNotIn("\x1b", explained().stdout)
        self.assertIn("\x1b[", explained("--color", "always", NO_COLOR="1").stdout)

    def test_replay_prints_plain_frames_without_a_terminal(self):
        text = self.succeeds(shark("replay", stdin=TIE))
        self.assertEqual(text.count(" s  size "), 7)
        self.assertNotIn("\x1b", text)

    def test_mistakes_that_clash_are_refused(self):
        both = "straight-line-time,one-second-per-meal"
        self.refuses(shark("explain", "--mistake", both, stdin=TIE), "no program has both")
        self.succeeds(shark("explain", "--mistake", "equal-blocks,grows-late", stdin=TIE))

    def test_a_tie_on_the_bottom_row_is_not_put_on_the_top_one(self):
        for flags in (["--meal", "1"], ["--mistake", "tie-by-search-order"]):
            self.assertNotRegex(shark("explain", *flags, stdin=TIE).stdout, r"top\s+row")

    def test_every_mistake_can_be_shown(self):
        ids = [line for line in shark("mistakes").stdout.splitlines() if line and " " not in line]
        self.assertIn("equal-blocks", ids)
        for mistake in ids:
            self.assertIn("Hint: ", self.succeeds(shark("mistakes", mistake)))
            frames = shark("replay", "--mistake", mistake, stdin=TIE).stdout
            self.assertIn("With the mistake", frames)
