"""The player, as a person would see it."""
from harness import BINARY, TIE, Case, wait_for
from terminal import InTerminal


class Player(InTerminal, Case):
    def setUp(self):
        super().setUp()
        self.write("tie.txt", TIE)
        self.open_terminal("env", "PS1=$ ", "HISTFILE=", "bash", "--norc", "--noediting")
        self.type("stty -g >before")

    def assert_restored(self):
        wait_for(lambda: self.tmux("display", "-p", "#{alternate_on}#{cursor_flag}") == "01\n")
        wait_for(lambda: self.screen().rstrip().endswith("$"), self.screen)
        self.type("clear; stty -g | cmp - before && echo same$((1+1))")
        self.sees("same2")

    def test_keys_on_a_board_from_a_pipe(self):
        self.type(f"cat tie.txt | {BINARY} replay --lang en")
        self.sees("the end")
        self.sees("Answer: 6")
        self.press("g", "0 s  size 2 (0/2)  meal 0/3   paused")
        self.press("Right", "1 s")
        self.press("Down", "3 s  size 2 (1/2)  meal 1/3")
        self.press("n", "grows to size 3")
        self.press("Left", "4 s")
        self.press("Up", "3 s")
        for _ in range(2):
            self.tmux("send-keys", "-")
        self.press("Space", "> 1/s")
        self.press("G", "6 s")
        self.tmux("send-keys", "q")
        self.assert_restored()

    def test_ctrl_c_and_ctrl_z_restore_the_terminal(self):
        self.type(f"{BINARY} replay --lang ko tie.txt")
        self.sees("q 종료")
        self.press("C-z", "Stopped")
        self.assert_restored()
        self.type("fg")
        self.sees("q 종료")
        self.press("G", "답: 6")
        self.tmux("send-keys", "C-c")
        self.assert_restored()

    def test_a_resize_keeps_the_shark_and_the_keys_in_view(self):
        self.type(f"{BINARY} gen dense --size 20 | {BINARY} replay --lang en")
        self.sees("q quit")
        self.press("G", "the end")
        self.assertIn("\n19 ", self.screen())
        self.tmux("resize-window", "-x", "30", "-y", "10")
        wait_for(lambda: " s  size" in self.screen().splitlines()[0], self.screen)
        self.sees("@")
        self.sees("q quit")
