// The standard streams, and the terminal or console that they may lead to.
#pragma once

#include <optional>
#include <string_view>

#include "os/system.h"

namespace babyshark {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Whether a person is at the other end.
bool is_interactive(int fd);

/// Whether it is a terminal that understands escape sequences.
bool is_terminal(int fd);

struct TerminalSize {
  int rows = 24;
  int columns = 80;
};

TerminalSize terminal_size(int fd);

/// Writes UTF-8 text so that whoever is there can read it. False, with errno set, if it cannot.
bool show(int fd, std::string_view text);

/// Whether a read would return without waiting.
bool has_input(int fd);

/// The keys that end typed input, as people write them.
extern const std::string_view end_of_input_keys;

/// Whether our window was opened for us alone, and so closes when we exit.
bool has_own_window();

/// Without its end. Empty if there is no more input.
std::optional<std::string> read_typed_line();

/// The terminal's other screen, with keys unechoed and unbuffered, for as long as this lives.
class Screen {
 public:
  Screen();
  ~Screen();

  /// What was typed, with special keys as a VT100 sends them, and Ctrl-D for the end of input.
  /// It returns nothing when the time is up, or the screen needs drawing again. Throws
  /// `Interrupted`.
  std::string wait_for_keys(std::optional<std::chrono::milliseconds> most);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

inline constexpr std::string_view to_other_screen = "\x1B[?1049h\x1B[?25l";
inline constexpr std::string_view to_usual_screen = "\x1B[?25h\x1B[?1049l";

}  // namespace babyshark
