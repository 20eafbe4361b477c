// What a program calls things, going by how its source uses them. These are guesses: they only
// suggest edits, which are then tested.
#pragma once

#include <map>
#include <set>

#include "repair/code.h"

namespace babyshark::repair {

/// As in `sea[r][c]`.
struct GridAccess {
  Span whole, grid, row, col;
};

class Names {
 public:
  explicit Names(const Code& code);

  /// Whether all the variables in that code can be used at the token.
  bool is_visible(Span span, int at) const;
  /// Whether the operand is known to be a number.
  bool is_number(Span operand) const;
  /// Whether it is the row or the column of one of `cells`.
  bool is_coordinate(Span operand) const;
  /// Whether it is among `variables`.
  bool is_variable(Span operand) const;
  /// The number that the token is, or that it is the name of and always keeps. Or else empty.
  std::string_view value_of(int at) const;
  /// Whether the grid holds true and false.
  bool holds_flags(Span grid) const;
  /// Whether a Python statement there can assign to the name without making a new local of it.
  bool can_assign(std::string_view name, int at) const;
  /// How often the program has that word.
  int count(std::string_view word) const;

  /// Each list has one entry for each way that a thing is written.
  std::vector<Span> grids;
  std::vector<std::pair<Span, Span>> cells;  // A row and a column.
  std::vector<Span> numbers;
  std::vector<Span> variables;  // Those of the numbers that are assigned to.
  std::vector<Span> lists;      // And queues. What adds to one follows it, as in `q.push`.
  std::vector<Span> sizes;      // What a grid's cell is ordered against.
  Span board_size;              // Empty if it is not known.

  std::vector<GridAccess> accesses;  // Every one.
  /// By grid, the constants that are stored in it.
  std::map<std::string, std::set<std::string>> marks;

 private:
  void add(std::vector<Span>& list, Span span) const;
  void note_scope(int at);
  void note_operand(Span operand);
  void note_access(const GridAccess& access);
  void add_cell(Span row, Span col);
  void find_copied_cells();
  void find_unpacked_variables();

  const Code& code_;
  std::map<std::string_view, std::set<Span>> scopes_;
  std::map<std::string_view, int> counts_;
};

/// Whether one of the list is written as the span is.
bool is_among(const Code& code, Span span, const std::vector<Span>& list);

/// What a Python statement assigns to, as `a` and `b[0]` in `a, b[0] = pair`.
std::vector<Span> targets_of(const Code& code, Span statement);

/// The grid's cell that the operand is, if it is one.
std::optional<GridAccess> as_access(const Code& code, Span operand);

}  // namespace babyshark::repair
