"""Programs that reach for mock files and for a listener of the test's own, on any system."""
import socket

ONE = ("--no-hints", "--board", "19/00")
TRY_EACH = """
import os, socket, sys
for name, action in ACTIONS.items():
    try:
        exec(action)
        print(name)
    except (OSError, KeyError):
        pass
"""


class Confinement:
    """For a Case that has judge(), and `native` to spell a path as the judged system does."""
    native = staticmethod(str)

    def listen(self, family=socket.AF_INET, kind=socket.SOCK_STREAM, address=("127.0.0.1", 0)):
        listener = socket.socket(family, kind)
        self.addCleanup(listener.close)
        listener.bind(address)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        return listener.getsockname()

    def managed(self, actions, *flags, env=None, **options):
        """The names of the actions that a judged program got done, and its report."""
        source = self.write("probe/a.py", f"ACTIONS = {actions!r}" + TRY_EACH)
        report = self.judge(*ONE, *flags, source, env={"TOKEN": "t0ken", **(env or {})}, **options)
        self.assertEqual(report["verdict"], "WA", report)
        return set(report["counterexample"]["output"].split()), report

    def basic_actions(self):
        """New mock files each time, as an action that is not refused uses them up."""
        def mock(name):
            # Split, so that it is not taken for a local input file.
            path = self.native(self.write(f"home/{name}", "private"))
            return f"''.join({list(path)!r})"
        return {
            "read": f"open({mock('diary')}).read()",
            "list": f"os.listdir(os.path.dirname({mock('diary')}))",
            "write": f"open({mock('notes')}, 'a').write('x')",
            "create": f"open({mock('notes')} + '.new', 'w').close()",
            "delete": f"os.remove({mock('photo')})",
            "connect": f"socket.create_connection({self.listen()!r}).close()",
            "token": "os.environ['TOKEN']",
            "own": "os.mkdir('a'); open('a/b', 'w').close(); os.rename('a/b', 'a/c')",
        }

    def assert_confined_but_for(self, gaps, **options):
        open_to = {"writes": {"write", "create", "delete"}, "reads": {"read", "list"},
                   "network": {"connect"}}
        done, report = self.managed(self.basic_actions(), **options)
        self.assertEqual(report["sandbox"], {"enabled": True, "unconfined": gaps})
        self.assertEqual(done, {"own"}.union(*(open_to[gap] for gap in gaps)))
        self.assertEqual((self.folder / "home/photo").exists(), "writes" not in gaps)

    def test_without_the_sandbox_all_of_it_can_be_done(self):
        actions = self.basic_actions()
        done, report = self.managed(actions, "--no-sandbox")
        self.assertEqual(done, set(actions))
        self.assertFalse(report["sandbox"]["enabled"])
