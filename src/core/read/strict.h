// What a test for the original problem must look like.
#pragma once

#include "babyshark/read.h"

namespace babyshark {

/// Why a board that starts on `line` is past the original limits, if it is.
std::optional<ReadError> check_original_limits(const Board& board, std::int64_t line);

/// Exactly one board, within the original limits, in the canonical form.
std::variant<Board, ReadError> read_strict(const Reader::Source& source);

}  // namespace babyshark
