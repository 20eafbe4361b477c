#include "view/console.h"

#include <cerrno>

#include "view/errors.h"

namespace babyshark {

void Console::print(std::string_view text) {
  if (pending_.size() >= 1 << 16) flush();
  pending_ += text;
}

void Console::flush() {
  const bool written = show(standard_output, pending_);
  const int cause = errno;
  flushed_ += pending_.size();
  pending_.clear();
  if (written) return;
  if (cause == EPIPE) throw Interrupted{broken_pipe};
  throw Refusal{messages.say("error.cannot-print", describe_errno(messages, cause))};
}

void Console::take_back(std::size_t printed) {
  if (printed >= flushed_) pending_.resize(printed - flushed_);
}

void Console::warn(const std::string& message) {
  flush();
  show(standard_error, "babyshark: " + message + "\n");
}

}  // namespace babyshark
