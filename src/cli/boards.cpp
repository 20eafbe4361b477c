#include "cli/boards.h"

#include "core/read/strict.h"
#include "toolchain/languages.h"
#include "view/errors.h"
#include "view/text.h"

namespace babyshark {

BoardFile::BoardFile(Console& console, const std::string& path)
    : console_(console),
      name_(path == "-" ? "<stdin>" : path),
      file_(path == "-" ? Fd() : open_file(path, Access::read)),
      fd_(path == "-" ? standard_input : file_.get()),
      typed_(is_interactive(fd_)),
      reader_([this](std::span<char> space) { return read(space); }, typed_) {
  if (typed_ && is_interactive(standard_error))
    console.warn(console.messages.say("input.waiting", end_of_input_keys));
}

std::size_t BoardFile::read(std::span<char> space) {
  if (!has_input(fd_)) console_.flush();  // Whoever makes us wait may be waiting for our answers.
  const std::ptrdiff_t count = read_some(fd_, space);
  if (count < 0) throw_errno(name_);
  return count;
}

void BoardFile::refuse(const ReadError& error) const {
  const std::string hint = language_of(name_) != nullptr
                               ? "\n" + console_.messages.say("input.is-a-program", clean(name_))
                               : "";
  throw Refusal{describe(console_.messages, name_, error) + hint};
}

std::optional<Board> BoardFile::next() {
  std::optional<Board> board = reader_.next();
  if (const std::optional<ReadError> doubt = reader_.doubt(); doubt && board)
    console_.warn(describe(console_.messages, name_, *doubt));
  return board;
}

void BoardFile::for_each(const std::function<std::int64_t(const Board&)>& use) {
  while (const std::optional<Board> board = next()) {
    const std::size_t before = console_.printed();
    const std::int64_t seconds = use(*board);
    const std::optional<Claim> claim = reader_.claim();
    if (const auto& error = reader_.error(); error && error->cause == ReadError::Cause::extra_row)
      console_.take_back(before);
    if (claim && claim->seconds != seconds) {
      console_.warn(
          console_.messages.say("error.at", clean(name_), claim->line,
                                console_.messages.say("input.disagrees", claim->seconds, seconds)));
    }
  }
  if (const auto& error = reader_.error()) refuse(*error);
  if (language_of(name_) != nullptr)
    console_.warn(console_.messages.say("input.is-a-program", clean(name_)));
}

Board BoardFile::only_board() {
  std::optional<Board> board = next();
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
    throw Refusal{console_.messages.say("error.at", clean(name_), line(),
                                        console_.messages.say(key, board.size(), limit))};
}

}  // namespace babyshark
