#include "view/errors.h"

#include <cerrno>
#include <system_error>

#include "view/text.h"

namespace babyshark {

std::string describe(const Messages& messages, const std::string& file, const ReadError& error) {
  std::string message = messages.say("error.at", clean(file), error.line,
                                     describe_cause(messages, error, clean(error.token)));
  if (error.text.empty()) return message;
  return message + "\n" + pad_left(as_text(error.line), 5).plain() + " | " + clean(error.text);
}

std::string describe_errno(const Messages& messages, int cause) {
  switch (cause) {
    case ENOENT: return messages.say("errno.missing");
    case EACCES: return messages.say("errno.denied");
    case EISDIR: return messages.say("errno.folder");
    case ENOTDIR: return messages.say("errno.not-folder");
    case ENOSPC: return messages.say("errno.full");
    case EFBIG: return messages.say("errno.too-large");
    default: return std::generic_category().message(cause);
  }
}

}  // namespace babyshark
