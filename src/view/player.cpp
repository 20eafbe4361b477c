#include "view/player.h"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <chrono>

#include "os/system.h"

namespace babyshark {
namespace {

using Clock = std::chrono::steady_clock;

/// The terminal's other screen, with keys unechoed and unbuffered, for as long as this lives.
class Screen {
 public:
  explicit Screen(int keyboard) : keyboard_(keyboard) {
    tcgetattr(keyboard, &before_);
    termios raw = before_;
    raw.c_lflag &= ~(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &raw);
    write_all(STDOUT_FILENO, "\x1B[?1049h\x1B[?25l");
  }
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() {
    write_all(STDOUT_FILENO, "\x1B[?25h\x1B[?1049l");
    tcsetattr(keyboard_, TCSAFLUSH, &before_);
  }

 private:
  int keyboard_;
  termios before_ = {};
};

class Player {
 public:
  Player(Console& console, const Film& film, int keyboard)
      : console_(console), film_(film), keyboard_(keyboard) {}

  void run() {
    const Signals signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
    std::optional<Screen> screen(std::in_place, keyboard_);
    for (auto due = Clock::now() + pace(); !quit_;) {
      draw();
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(due - Clock::now()).count();
      std::array<pollfd, 2> events = {{{keyboard_, POLLIN}, {signals.fd(), POLLIN}}};
      if (poll(events.data(), events.size(), playing_ ? std::max(0, static_cast<int>(wait)) : -1) ==
          0) {
        playing_ = ++frame_ < film_.last_frame();
        due = Clock::now() + pace();
      }
      if (events[0].revents != 0) {
        read_keys();
        due = std::min(due, Clock::now() + pace());
      }
      if (const int signal = signals.take(); signal == SIGTSTP) {
        screen.reset();
        suffer(signal);
        screen.emplace(keyboard_);
      } else if (signal != 0 && signal != SIGWINCH) {
        throw Interrupted{signal};
      }
    }
  }

 private:
  static constexpr std::array<int, 7> moves_a_second = {1, 2, 4, 8, 16, 32, 64};

  Clock::duration pace() const { return std::chrono::milliseconds(1000 / moves_a_second[speed_]); }

  void draw() {
    const Voice& voice = console_.voice;
    const TerminalSize room = terminal_size(STDOUT_FILENO);
    Lines lines = film_.draw(frame_, {room.rows - 1, room.columns - 1});
    lines[0] += "   " + (playing_ ? voice.say("replay.playing", moves_a_second[speed_])
                                  : voice.say(frame_ < film_.last_frame() ? "replay.paused"
                                                                          : "replay.over"));
    if (std::ssize(lines) + 1 < room.rows)
      lines.push_back(voice.paint(Ink::dim, voice.say("legend.board")));
    lines.resize(std::min<std::size_t>(lines.size(), room.rows - 1));
    lines.push_back(voice.paint(Ink::dim, voice.say("replay.keys")));
    for (std::string& line : lines) line = "\x1B[2K" + cut(line, room.columns - 1);
    console_.print("\x1B[H" + join(lines, "\r\n") + "\x1B[J");
    console_.flush();
  }

  void read_keys() {
    std::array<char, 256> buffer;
    const ssize_t count = read(keyboard_, buffer.data(), buffer.size());
    quit_ = count <= 0;
    for (std::string_view keys(buffer.data(), std::max<ssize_t>(count, 0)); !keys.empty();) {
      std::size_t length = keys[0] == '\xE3' ? 3 : 1;
      if (keys.starts_with("\x1B[") || keys.starts_with("\x1BO"))
        length = std::min(keys.find_first_not_of("0123456789;", 2), keys.size() - 1) + 1;
      const std::string_view key = keys.substr(0, length);
      press(key.size() > 2 && key[0] == '\x1B' ? "^" + std::string(key.substr(2))
                                               : std::string(key));
      keys.remove_prefix(key.size());
    }
  }

  /// "^A" stands for the escape sequence that ends in A. The letters also work in Hangul mode.
  void press(const std::string& key) {
    const auto is = [&](auto... names) { return ((key == names) || ...); };
    const auto go = [&](int frame) {
      frame_ = std::clamp(frame, 0, film_.last_frame());
      playing_ = false;
    };
    if (is("q", "Q", "ㅂ", "\x04")) quit_ = true;
    if (is("^C", "l", ".")) go(frame_ + 1);
    if (is("^D", "h", ",")) go(frame_ - 1);
    if (is("^B", "n", "ㅜ")) go(film_.next_meal(frame_));
    if (is("^A", "p", "ㅔ")) go(film_.previous_meal(frame_));
    if (is("^H", "^1~", "g")) go(0);
    if (is("^F", "^4~", "G")) go(film_.last_frame());
    if (is("+", "=")) speed_ = std::min(speed_ + 1, moves_a_second.size() - 1);
    if (is("-") && speed_ > 0) --speed_;
    if (is(" ")) {
      if (frame_ == film_.last_frame()) frame_ = 0;
      playing_ = !playing_ && film_.last_frame() > 0;
    }
  }

  Console& console_;
  const Film& film_;
  int keyboard_;
  int frame_ = 0;
  std::size_t speed_ = 2;
  bool playing_ = film_.last_frame() > 0;
  bool quit_ = false;
};

}  // namespace

void play(Console& console, const Film& film) {
  if (is_terminal(STDOUT_FILENO)) {
    Fd keyboard(open("/dev/tty", O_RDONLY | O_CLOEXEC));
    if (keyboard.get() < 0) keyboard = Fd(dup(STDOUT_FILENO));  // A terminal that controls no one.
    return Player(console, film, keyboard.get()).run();
  }
  console.print(console.voice.say("legend.board") + "\n");
  for (int frame = 0; frame <= film.last_frame(); ++frame) {
    Lines lines = film.draw(frame, {1000, 1000});
    if (lines.back().empty()) lines.pop_back();
    console.print("\n" + to_block(lines));
  }
}

}  // namespace babyshark
