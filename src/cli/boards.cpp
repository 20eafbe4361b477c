#include "cli/boards.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "core/read/strict.h"
#include "toolchain/languages.h"
#include "view/errors.h"
#include "view/text.h"

namespace babyshark {

BoardFile::BoardFile(Console& console, const std::string& path)
    : console_(console),
      name_(path == "-" ? "<stdin>" : path),
      fd_(path == "-" ? Fd(dup(STDIN_FILENO)) : open_file(path, O_RDONLY)),
      typed_(isatty(fd_.get()) != 0),
      reader_([this](std::span<char> space) { return read(space); }, typed_) {
  if (fd_.get() < 0)
    throw fs::filesystem_error("", name_, std::make_error_code(std::errc::bad_file_descriptor));
  if (typed_ && isatty(STDERR_FILENO) != 0) console.warn(console.voice.say("input.waiting"));
}

std::size_t BoardFile::read(std::span<char> space) {
  // Whoever makes us wait may be waiting for our answers.
  if (pollfd ready = {fd_.get(), POLLIN}; poll(&ready, 1, 0) == 0) {
    console_.flush();
    poll(&ready, 1, -1);
  }
  const ssize_t count = ::read(fd_.get(), space.data(), space.size());
  if (count < 0) throw_errno(name_);
  return count;
}

void BoardFile::refuse(const ReadError& error) const {
  const std::string hint = language_of(name_) != nullptr
                               ? "\n" + console_.voice.say("input.is-a-program", clean(name_))
                               : "";
  throw Refusal{describe(console_.voice, name_, error) + hint};
}

void BoardFile::for_each(const std::function<std::int64_t(const Board&)>& use) {
  while (const std::optional<Board> board = reader_.next()) {
    const std::size_t before = console_.printed();
    const std::int64_t seconds = use(*board);
    const std::optional<Claim> claim = reader_.claim();
    if (const auto& error = reader_.error(); error && error->cause == ReadError::Cause::extra_row)
      console_.take_back(before);
    if (claim && claim->seconds != seconds) {
      console_.warn(
          console_.voice.say("error.at", clean(name_), claim->line,
                             console_.voice.say("input.disagrees", claim->seconds, seconds)));
    }
  }
  if (const auto& error = reader_.error()) refuse(*error);
}

Board BoardFile::only_board() {
  std::optional<Board> board = reader_.next();
  if (!typed_ && reader_.next())
    refuse({.cause = ReadError::Cause::second_board, .line = reader_.line()});
  if (!board || reader_.error()) refuse(reader_.error().value_or(ReadError{}));
  return std::move(*board);
}

Board BoardFile::strict_board() {
  auto result = read_strict([this](std::span<char> space) { return read(space); });
  if (const ReadError* error = std::get_if<ReadError>(&result)) refuse(*error);
  return std::get<Board>(std::move(result));
}

void BoardFile::require_size(const Board& board, int limit, std::string_view key) const {
  if (board.size() > limit)
    throw Refusal{console_.voice.say("error.at", clean(name_), line(),
                                     console_.voice.say(key, board.size(), limit))};
}

void require_distinct(const Voice& voice, const std::string& input, const std::string& output) {
  std::error_code ignored;
  if (fs::is_regular_file(output, ignored) && fs::equivalent(input, output, ignored))
    throw Refusal{voice.say("usage.overwrites-input", clean(output))};
}

}  // namespace babyshark
