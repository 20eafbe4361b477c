"""Each system's sandbox gives what docs/sandbox.md says, and the report says what it lacks."""
from confinement import ONE, Confinement
from download import WINDOWS, WINE, DownloadCase, native

GAPS = ["writes", "reads", "network"] if WINE else ["reads", "network"] if WINDOWS else []


class Sandbox(Confinement, DownloadCase):
    native = staticmethod(native)

    def test_files_the_network_and_the_environment(self):
        self.assert_confined_but_for(GAPS)

    def test_the_report_says_what_is_not_confined(self):
        text = self.shark("check", *ONE, self.write("a.py", "print(1)")).stdout
        self.assertEqual("the sandbox cannot stop" in " ".join(text.split()), bool(GAPS), text)
