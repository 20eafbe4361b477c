#include "view/progress.h"

#include "os/terminal.h"
#include "view/text.h"

namespace babyshark {

ProgressLine::ProgressLine(const Console& console, std::string subject)
    : console_(console), subject_(std::move(subject)), visible_(is_terminal(standard_error)) {}

ProgressLine::~ProgressLine() { erase(); }

void ProgressLine::erase() {
  const std::string up =
      lines_above_ > 0 ? "\x1B[" + as_text(std::exchange(lines_above_, 0)) + "A" : "";
  if (visible_) babyshark::show(standard_error, "\r" + up + "\x1B[J");
}

void ProgressLine::show_above(const StyledText& text) {
  if (!visible_) return;
  erase();
  const TerminalSize room = terminal_size(standard_error);
  StyledLines lines = lines_of(text);
  lines.resize(std::clamp(room.rows - 2, 0, static_cast<int>(lines.size())));
  for (StyledText& line : lines) line = cut(line, room.columns - 1);
  lines_above_ = static_cast<int>(lines.size());
  babyshark::show(standard_error, console_.render(to_block(lines)));
}

void ProgressLine::show(Stage stage, std::int64_t runs) {
  if (!visible_ || (runs > 0 && now() < next_)) return;
  next_ = now() + std::chrono::milliseconds(80);
  const std::string line = console_.messages.say_of("stage", budget_of(stage).name) +
                           (runs > 0 ? " " + as_text(runs) : "") + "  " + subject_;
  babyshark::show(standard_error,
                  "\r" + cut(line, terminal_size(standard_error).columns - 1).plain() + "\x1B[K");
}

}  // namespace babyshark
