// The boards of a file or of standard input, for the commands. Bad input throws `Refusal`.
#pragma once

#include "babyshark/read.h"
#include "os/disk.h"
#include "view/console.h"

namespace babyshark {

class BoardFile {
 public:
  /// "-" is standard input.
  BoardFile(Console& console, const std::string& path);

  /// `use` prints what it has to say of a board and returns the answer, which is compared with any
  /// that the file claims.
  void for_each(const std::function<std::int64_t(const Board&)>& use);

  Board only_board();
  Board strict_board();

  /// `key` says what to do with a board over `limit` instead.
  void require_size(const Board& board, int limit, std::string_view key) const;

  std::int64_t line() const { return reader_.line(); }
  [[noreturn]] void refuse(const ReadError& error) const;

 private:
  std::optional<Board> next();
  std::size_t read(std::span<char> space);

  Console& console_;
  std::string name_;
  Fd file_;  // Unless it is standard input.
  int fd_;
  bool typed_;
  Reader reader_;
};

/// The operands, or standard input if there are none.
inline std::vector<std::string> or_standard_input(const std::vector<std::string>& paths) {
  return paths.empty() ? std::vector<std::string>{"-"} : paths;
}

}  // namespace babyshark
