#include "view/errors.h"

#include <cerrno>
#include <system_error>

#include "view/text.h"

namespace babyshark {

std::string describe(const Voice& voice, const std::string& file, const ReadError& error) {
  std::string message = voice.say("error.at", clean(file), error.line,
                                  describe_cause(voice, error, clean(error.token)));
  if (error.text.empty()) return message;
  return message + "\n" + pad_left(as_text(error.line), 5) + " | " + clean(error.text);
}

std::string describe_errno(const Voice& voice, int cause) {
  switch (cause) {
    case ENOENT: return voice.say("errno.missing");
    case EACCES: return voice.say("errno.denied");
    case EISDIR: return voice.say("errno.folder");
    case ENOTDIR: return voice.say("errno.not-folder");
    case ENOSPC: return voice.say("errno.full");
    case EFBIG: return voice.say("errno.too-large");
    default: return std::generic_category().message(cause);
  }
}

}  // namespace babyshark
