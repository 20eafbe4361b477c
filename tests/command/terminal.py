"""A real pseudo-terminal, which tmux reads back as a person would see it."""
from harness import run, wait_for


class InTerminal:
    """For a Case."""

    def open_terminal(self, *command, rows=24):
        self.tmux("new-session", "-d", "-x", "80", "-y", rows, "-c", self.folder, *command)
        self.addCleanup(self.tmux, "kill-server")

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
