#include "cli/watch.h"

#include "run/background.h"
#include "toolchain/source.h"
#include "view/text.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// A file is small, so it is simply read this often. That works on every system and network drive,
/// and for editors that save by putting a new file in its place.
constexpr auto look_every = 5ms;

struct Contents {
  std::string text;
  std::error_code error;  // Why it cannot be read. A check then says so.

  friend bool operator==(const Contents&, const Contents&) = default;
};

Contents contents_of(const fs::path& file) try {
  // Opening a pipe would wait for a writer.
  if (fs::exists(file) && !fs::is_regular_file(file)) return {};
  return {read_file(file, most_bytes_of(file))};
} catch (const fs::filesystem_error& error) {
  return {"", error.code()};
}

void keep_failure(std::vector<Board>& boards, const Board& board) {
  constexpr std::size_t most = 4;
  std::erase(boards, board);
  boards.insert(boards.begin(), board);
  if (boards.size() > most) boards.pop_back();
}

}  // namespace

int watch_file(Console& console, const Options& options, const fs::path& file,
               const CheckOnce& check_once) {
  const Messages& messages = console.messages;
  const auto tell = [&](std::string_view key) {
    show(standard_error, "\n" + messages.say(key, clean(file.string())) + "\n");
  };
  const Interrupts interrupts;
  std::vector<Board> failures;
  int status = exit_trouble;
  std::optional<Background> checking;
  const auto start = [&] {
    checking.emplace([&] {
      const Report report = check_once(failures);
      if (report.failure) keep_failure(failures, report.failure->board);
      status = exit_code_of(report);
      tell(options.is_in_own_window ? "window.watching" : "watch.waiting");
    });
  };

  Contents checked = contents_of(file), last = checked;
  Seconds changed_at{};
  start();
  while (!options.stops_watching()) {
    std::this_thread::sleep_for(look_every);
    interrupts.throw_if_raised();
    if (checking && checking->is_done()) {
      checking->join();
      checking.reset();
    }
    const Contents seen = contents_of(file);
    if (std::exchange(last, seen) != seen) changed_at = now();
    // An editor may empty, lock or remove the file first. If it writes in pieces, each ends a
    // check.
    const Seconds settling = seen.text.empty() ? 500ms : 0ms;
    if (seen == checked || now() - changed_at < settling) continue;
    checking.reset();
    checked = seen;
    const bool is_gone = seen.error == std::errc::no_such_file_or_directory;
    tell(is_gone ? "watch.missing" : "watch.changed");
    if (!is_gone) start();
  }
  checking.reset();
  return status;
}

}  // namespace babyshark
