#include <future>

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
  } catch (const FileTooLarge& error) {
    return clean(error.path1().string()) + ": " +
           console.messages.say("trouble.too-large", error.limit >> 20);
  } catch (const fs::filesystem_error& error) {
    return clean(error.path1().string()) + ": " +
           describe_errno(console.messages, error.code().default_error_condition().value());
  } catch (const std::bad_alloc&) {
    return console.messages.say("error.no-memory");
  } catch (const std::exception& error) {
    return console.messages.say("error.internal", clean(error.what()));
  } catch (const Interrupted& interrupted) {
    die_of(interrupted.signal);
  }
}

/// In a window of our own, `stops_watching` is given.
int run_command(const std::vector<std::string>& words,
                const std::function<bool()>& stops_watching = {}) {
  Console console;
  int status = 0;
  const auto failure = attempt_to(console, [&] {
    Options options = parse_arguments(console, words);
    options.is_in_own_window = static_cast<bool>(stops_watching);
    if (stops_watching) options.stops_watching = stops_watching;
    if (options.command != nullptr) status = options.command(console, options);
  });
  const auto unprinted = attempt_to(console, [&] { console.flush(); });
  for (const auto& message : {failure, unprinted}) {
    if (message) show(standard_error, "babyshark: " + *message + "\n");
  }
  return failure || unprinted ? exit_trouble : status;
}

/// The command that those files call for, when they are dropped on us.
std::vector<std::string> command_for(const std::vector<std::string>& files) {
  const auto is_board = [](const fs::path& file) {
    return file.extension() == ".txt" || file.extension() == ".in";
  };
  std::error_code ignored;
  if (files.size() == 1 && fs::is_directory(files[0], ignored)) return {"group", files[0]};
  if (std::all_of(files.begin(), files.end(), is_board)) return Command{"solve"} + files;
  return files.size() == 1 ? Command{"check", "--watch", files[0]} : Command{"check"} + files;
}

/// We were double-clicked, or files were dropped on us. The window stays for as long as we ask.
int run_in_own_window(std::vector<std::string> files) {
  const Messages messages = {preferred_locale()};
  if (files.empty())
    show(standard_output, messages.say("window.welcome", clean(own_command())) + "\n> ");
  for (int status = 0;;) {
    // The keyboard is not read until this is first asked, as a command may have a question of its
    // own.
    std::future<std::optional<std::string>> typing;
    const auto is_typed = [&] {
      if (!typing.valid()) typing = std::async(std::launch::async, read_typed_line);
      return typing.wait_for(Seconds()) == std::future_status::ready;
    };
    if (!files.empty()) status = run_command(command_for(files), is_typed);
    if (!is_typed() && !files.empty())
      show(standard_output, "\n" + messages.say("window.again") + "\n> ");
    const std::optional<std::string> line = typing.get();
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
