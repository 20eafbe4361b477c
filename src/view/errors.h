// Errors, in words.
#pragma once

#include "babyshark/read.h"
#include "view/messages.h"

namespace babyshark {

/// The cause alone. `token` is the error's own, made safe for where it will be shown.
inline std::string describe_cause(const Messages& messages, const ReadError& error,
                                  const std::string& token) {
  const auto key = [&] {
    switch (error.cause) {
      using enum ReadError::Cause;
      case no_board: return "read.no-board";
      case binary_data: return "read.binary-data";
      case too_much_text: return "read.too-much-text";
      case bad_size: return "read.bad-size";
      case bad_cell: return "read.bad-cell";
      case row_length: return "read.row-length";
      case row_too_long: return "read.row-too-long";
      case missing_rows: return "read.missing-rows";
      case extra_row: return "read.extra-row";
      case no_shark: return "read.no-shark";
      case second_shark: return "read.second-shark";
      case stray_number: return "read.stray-number";
      case board_count: return "read.board-count";
      case second_board: return "read.second-board";
      case fish_too_big: return "read.fish-too-big";
      case not_canonical: return "read.not-canonical";
      case empty_cell: return "read.empty-cell";
      case blank_margin: return "read.blank-margin";
      case headings: return "read.headings";
      case headings_dropped: return "read.headings-dropped";
    }
    __builtin_unreachable();
  };
  return messages.say(key(), token, error.found, error.expected);
}

/// File, line and cause, and then the line itself.
std::string describe(const Messages& messages, const std::string& file, const ReadError& error);

std::string describe_errno(const Messages& messages, int cause);

}  // namespace babyshark
