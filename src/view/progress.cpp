#include "view/progress.h"

#include <unistd.h>

#include "os/system.h"
#include "view/console.h"
#include "view/text.h"

namespace babyshark {

ProgressLine::ProgressLine(const Voice& voice, std::string subject)
    : voice_(voice), subject_(std::move(subject)), visible_(is_terminal(STDERR_FILENO)) {}

ProgressLine::~ProgressLine() {
  if (visible_) write_all(STDERR_FILENO, "\r\x1B[K");
}

void ProgressLine::show(Stage stage, std::int64_t runs) {
  if (!visible_ || (runs > 0 && now() < next_)) return;
  next_ = now() + std::chrono::milliseconds(80);
  const std::string line = voice_.say_of("stage", budget_of(stage).name) +
                           (runs > 0 ? " " + as_text(runs) : "") + "  " + subject_;
  write_all(STDERR_FILENO, "\r" + cut(line, terminal_size(STDERR_FILENO).columns - 1) + "\x1B[K");
}

}  // namespace babyshark
