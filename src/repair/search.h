// Finds the few edits with which a program passes the most boards. It takes the best one, and then
// the best one more. Its budget counts runs, so the result is the same on every machine.
// Tested by tests/repair/search_test.cpp.
#pragma once

#include <functional>
#include <set>
#include <span>

#include "repair/edit.h"

namespace babyshark::repair {

/// Worst first.
enum class Result { endless, crash, not_one_number, wrong, right_among_more, right };

struct Attempt {
  Edits edits;
  int board;
};

std::vector<Attempt> on_every_board(const Edits& edits, std::size_t boards);

struct SearchTerms {
  Edits edits;             // In the order to try them.
  std::vector<int> costs;  // Of a run on each board. The first board is the report's.
  int budget;
  std::function<std::vector<Result>(std::span<const Attempt>)> run;
  std::function<bool(const Edit&, const Edit&)> clash;
};

/// No edit in either list is needless.
struct Found {
  Edits passing_all;  // With these it passes every board. Empty if there are none such.
  /// Each of these that is not `Odds::evident` breaks no board, and mends a known mistake or half
  /// of the boards that were still failed. An edit that does less is nearly always a hack.
  Edits convincing;
  /// The first edits that mended several boards and more than they broke, best first and one for a
  /// line. They may point to a fault that no edit mends.
  Edits promising;
  /// The first evident edit, other than of a print, that does no harm.
  const Edit* slip = nullptr;
  int spent = 0;
};

inline constexpr std::size_t most_edits = 4;

Found search(const SearchTerms& terms);

}  // namespace babyshark::repair
