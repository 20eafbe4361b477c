#include "view/player.h"

#include <array>
#include <chrono>

namespace babyshark {
namespace {

using Clock = std::chrono::steady_clock;

class Player {
 public:
  Player(Console& console, const Animation& animation) : console_(console), animation_(animation) {}

  void run() {
    using namespace std::chrono;
    Screen screen;
    for (auto due = Clock::now() + pace(); !quit_;) {
      draw();
      const milliseconds wait = std::max(0ms, ceil<milliseconds>(due - Clock::now()));
      const std::string keys = screen.wait_for_keys(playing_ ? std::optional(wait) : std::nullopt);
      if (!keys.empty()) {
        press_all(keys);
        due = std::min(due, Clock::now() + pace());
      } else if (playing_ && Clock::now() >= due) {
        playing_ = ++frame_ < animation_.last_frame();
        due = Clock::now() + pace();
      }
    }
  }

 private:
  static constexpr std::array<int, 7> moves_a_second = {1, 2, 4, 8, 16, 32, 64};

  Clock::duration pace() const { return std::chrono::milliseconds(1000 / moves_a_second[speed_]); }

  void draw() {
    const Messages& messages = console_.messages;
    const TerminalSize room = terminal_size(standard_output);
    StyledLines lines = animation_.draw(frame_, {room.rows - 1, room.columns - 1});
    lines[0] += "   " + (playing_ ? messages.say("replay.playing", moves_a_second[speed_])
                                  : messages.say(frame_ < animation_.last_frame() ? "replay.paused"
                                                                                  : "replay.over"));
    if (std::ssize(lines) + 1 < room.rows)
      lines.push_back(styled(Style::dim, messages.say("legend.board")));
    lines.resize(std::min<std::size_t>(lines.size(), room.rows - 1));
    lines.push_back(styled(Style::dim, messages.say("replay.keys")));
    Lines drawn;
    for (const StyledText& line : lines)
      drawn.push_back("\x1B[2K" + console_.render(cut(line, room.columns - 1)));
    console_.print("\x1B[H" + join(drawn, "\r\n") + "\x1B[J");
    console_.flush();
  }

  void press_all(std::string_view keys) {
    while (!keys.empty()) {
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
      frame_ = std::clamp(frame, 0, animation_.last_frame());
      playing_ = false;
    };
    if (is("q", "Q", "ㅂ", "\x04")) quit_ = true;
    if (is("^C", "l", ".")) go(frame_ + 1);
    if (is("^D", "h", ",")) go(frame_ - 1);
    if (is("^B", "n", "ㅜ")) go(animation_.next_meal(frame_));
    if (is("^A", "p", "ㅔ")) go(animation_.previous_meal(frame_));
    if (is("^H", "^1~", "g")) go(0);
    if (is("^F", "^4~", "G")) go(animation_.last_frame());
    if (is("+", "=")) speed_ = std::min(speed_ + 1, moves_a_second.size() - 1);
    if (is("-") && speed_ > 0) --speed_;
    if (is(" ")) {
      if (frame_ == animation_.last_frame()) frame_ = 0;
      playing_ = !playing_ && animation_.last_frame() > 0;
    }
  }

  Console& console_;
  const Animation& animation_;
  int frame_ = 0;
  std::size_t speed_ = 2;
  bool playing_ = animation_.last_frame() > 0;
  bool quit_ = false;
};

}  // namespace

void play(Console& console, const Animation& animation) {
  if (is_terminal(standard_output)) return Player(console, animation).run();
  console.print(console.messages.say("legend.board") + "\n");
  for (int frame = 0; frame <= animation.last_frame(); ++frame) {
    StyledLines lines = animation.draw(frame, {1000, 1000});
    if (lines.back().empty()) lines.pop_back();
    console.print_styled("\n" + to_block(lines));
  }
}

}  // namespace babyshark
