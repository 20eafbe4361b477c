#include "view/progress.h"

#include "os/terminal.h"
#include "view/text.h"

namespace babyshark {

ProgressLine::ProgressLine(const Voice& voice, std::string subject)
    : voice_(voice), subject_(std::move(subject)), visible_(is_terminal(standard_error)) {}

ProgressLine::~ProgressLine() {
  if (visible_) babyshark::show(standard_error, "\r\x1B[K");
}

void ProgressLine::show(Stage stage, std::int64_t runs) {
  if (!visible_ || (runs > 0 && now() < next_)) return;
  next_ = now() + std::chrono::milliseconds(80);
  const std::string line = voice_.say_of("stage", budget_of(stage).name) +
                           (runs > 0 ? " " + as_text(runs) : "") + "  " + subject_;
  babyshark::show(standard_error,
                  "\r" + cut(line, terminal_size(standard_error).columns - 1) + "\x1B[K");
}

}  // namespace babyshark
