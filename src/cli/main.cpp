#include "cli/arguments.h"
#include "cli/settings.h"
#include "core/strings.h"
#include "view/errors.h"
#include "view/text.h"

namespace babyshark {
namespace {

/// Returns what went wrong, if anything, to be said once everything is cleaned up.
std::optional<std::string> attempt_to(Console& console, const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal.message;
  } catch (const fs::filesystem_error& error) {
    return clean(error.path1().string()) + ": " +
           describe_errno(console.voice, error.code().default_error_condition().value());
  } catch (const std::bad_alloc&) {
    return console.voice.say("error.no-memory");
  } catch (const std::exception& error) {
    return console.voice.say("error.internal", clean(error.what()));
  } catch (const Interrupted& interrupted) {
    die_of(interrupted.signal);
  }
}

int run_command(const std::vector<std::string>& words) {
  Console console;
  int status = 0;
  const auto failure = attempt_to(console, [&] {
    const Options options = parse_arguments(console, words);
    if (options.command != nullptr) status = options.command(console, options);
  });
  const auto unprinted = attempt_to(console, [&] { console.flush(); });
  for (const auto& message : {failure, unprinted}) {
    if (message) show(standard_error, "babyshark: " + *message + "\n");
  }
  return failure || unprinted ? exit_trouble : status;
}

/// We were double-clicked, or files were dropped on us. The window stays for as long as we ask.
int run_in_own_window(std::vector<std::string> files) {
  const Voice voice = {locale_tongue()};
  if (files.empty())
    show(standard_output, voice.say("window.welcome", clean(own_command())) + "\n");
  for (int status = 0;;) {
    if (!files.empty()) {
      const auto is_board = [](const fs::path& file) {
        return file.extension() == ".txt" || file.extension() == ".in";
      };
      std::error_code ignored;
      std::vector<std::string> words = {
          files.size() == 1 && fs::is_directory(files[0], ignored) ? "group"
          : std::all_of(files.begin(), files.end(), is_board)      ? "solve"
                                                                   : "check"};
      words.insert(words.end(), files.begin(), files.end());
      status = run_command(words);
      show(standard_output, "\n" + voice.say("window.again") + "\n");
    }
    show(standard_output, "> ");
    const std::optional<std::string> line = read_typed_line();
    if (!line) return status;
    if (const std::string file(trimmed(replaced(*line, "\"", ""))); !file.empty()) files = {file};
  }
}

}  // namespace
}  // namespace babyshark

int main(int argc, char** argv) {
  using namespace babyshark;
  const std::vector<std::string> words = start_up(argc, argv);
  const auto is_dropped = [](const fs::path& word) { return word.is_absolute(); };
  return has_own_window() && std::all_of(words.begin(), words.end(), is_dropped)
             ? run_in_own_window(words)
             : run_command(words);
}
