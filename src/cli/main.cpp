#include <unistd.h>

#include "cli/arguments.h"
#include "view/errors.h"
#include "view/text.h"

namespace babyshark {
namespace {

/// Returns what went wrong, if anything, for `main` to say once everything is cleaned up.
std::optional<std::string> attempt_to(Console& console, const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal.message;
  } catch (const fs::filesystem_error& error) {
    return clean(error.path1().native()) + ": " +
           describe_errno(console.voice, error.code().value());
  } catch (const std::bad_alloc&) {
    return console.voice.say("error.no-memory");
  } catch (const std::exception& error) {
    return console.voice.say("error.internal", clean(error.what()));
  } catch (const Interrupted& interrupted) {
    suffer(interrupted.signal);
    _exit(exit_trouble);
  }
}

}  // namespace
}  // namespace babyshark

int main(int argc, char** argv) {
  using namespace babyshark;
  std::signal(SIGPIPE, SIG_IGN);  // These two come back as errors, so that we clean up first.
  std::signal(SIGXFSZ, SIG_IGN);

  Console console;
  int status = 0;
  const auto failure = attempt_to(console, [&] {
    const Options options = parse_arguments(console, {argv + 1, argv + argc});
    if (options.command != nullptr) status = options.command(console, options);
  });
  const auto unprinted = attempt_to(console, [&] { console.flush(); });
  for (const auto& message : {failure, unprinted}) {
    if (message) write_all(STDERR_FILENO, "babyshark: " + *message + "\n");
  }
  return failure || unprinted ? exit_trouble : status;
}
