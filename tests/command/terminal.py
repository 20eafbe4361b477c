"""A real pseudo-terminal, which tmux reads back as a person would see it."""
import os
from pathlib import Path

from harness import live_paths, run, wait_for


def working_in(folder):
    """The ids of the processes whose current folder is in this one, where /proc tells."""
    found = []
    for link in live_paths("/proc", "[0-9]*/cwd"):
        try:
            if Path(os.readlink(link)).is_relative_to(folder.resolve()):
                found.append(link.parent.name)
        except OSError:
            pass  # It has just ended, or is another user's.
    return found


class InTerminal:
    """For a Case."""

    def open_terminal(self, *command, rows=24):
        self.tmux("new-session", "-d", "-x", "80", "-y", rows, "-c", self.folder, *command)
        self.addCleanup(self.close_terminal)

    def close_terminal(self):
        """A check may still be writing in the test's folder, which is about to be removed."""
        self.tmux("kill-server")
        wait_for(lambda: not working_in(self.folder), lambda: working_in(self.folder))

    def tmux(self, *args):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder / "socket", *args]
        return run(command, env={"LC_ALL": "C.UTF-8", "TMUX": ""}).stdout

    def type(self, line):
        self.tmux("send-keys", line, "Enter")

    def press(self, key, expected):
        self.tmux("send-keys", key)
        self.sees(expected)

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def sees(self, text):
        wait_for(lambda: text in self.screen(), self.screen)
