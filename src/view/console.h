// Standard output and standard error.
#pragma once

#include <string>
#include <string_view>

#include "os/terminal.h"
#include "view/messages.h"
#include "view/styled_text.h"

namespace babyshark {

/// A failure already put in words. `main` prints it, and exits with 2.
struct Refusal {
  std::string message;
};

class Console {
 public:
  Messages messages;
  bool has_colour = false;

  void print(std::string_view text);
  void print_styled(const StyledText& text) { print(render(text)); }
  std::string render(const StyledText& text) const {
    return has_colour ? text.for_terminal() : text.plain();
  }

  /// Throws `Interrupted` if the reader has gone, and `Refusal` if the output cannot be written.
  void flush();

  /// The bytes printed so far, and a way to take back later ones that are not flushed yet.
  std::size_t printed() const { return flushed_ + pending_.size(); }
  void take_back(std::size_t printed);

  /// On standard error, after everything printed so far.
  void warn(const std::string& message);

 private:
  std::string pending_;
  std::size_t flushed_ = 0;
};

}  // namespace babyshark
