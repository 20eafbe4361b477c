// Which cell of the board each event is about. Each number of the input remembers its cell through
// every copy, and an index into a grid, a set or a map names one too. Names are never evidence.
#pragma once

#include <set>

#include "babyshark/board.h"
#include "trace/trace.h"

namespace babyshark {

/// The two numbers by which an event names a cell. They are the same event on a flat board.
struct Coordinates {
  EventId row = 0;
  EventId col = 0;
};

class CellMap {
 public:
  /// Cost: O(events).
  CellMap(const Trace& trace, const Board& board);

  /// Whether the board's numbers were seen to come in.
  bool has_input() const { return last_input_ != 0; }
  EventId last_input() const { return last_input_; }
  /// The end of the round, or else of the line, that took the last of them.
  EventId input_end() const { return input_end_; }

  /// The cell that this value is, or once was, the content of.
  std::optional<Cell> content(EventId id) const { return decode(content_[id]); }
  /// The cell of the program's own board that this load, store or removal is at.
  std::optional<Cell> board_cell(EventId id) const { return decode(board_cell_[id]); }
  /// The cell that it looks up or marks in any grid, set or map. It may be off the board.
  std::optional<Cell> indexed(EventId id) const;
  /// Empty where `indexed` is.
  std::optional<Coordinates> coordinates(EventId id) const;

  /// The two indexes of a load or a store in a grid of rows, in the order in which they are
  /// written.
  std::optional<Coordinates> written_keys(EventId id) const;
  /// The object that holds the rows, or else the container itself.
  int grid_of(EventId id) const;

  Cell cell_at(Coordinates at) const;

 private:
  void find_input(const Board& board);
  void find_tables();
  void find_layout();
  void follow_contents();
  std::optional<Coordinates> keys_of(EventId id) const;
  std::optional<Coordinates> parts_of(EventId key) const;
  std::optional<Cell> decode(int index) const {
    return index >= 0 ? std::optional(Cell{index / size_, index % size_}) : std::nullopt;
  }

  const Trace& trace_;
  int size_;
  EventId last_input_ = 0, input_end_ = 0;
  std::vector<std::int16_t> content_, board_cell_;  // By event: the cell's index, or -1.
  std::set<int> boards_;                            // The objects that hold the board.
  std::set<int> tables_;                 // Those that hold only constants, such as the directions.
  std::set<int> row_sites_, col_sites_;  // Where the board's indexes are computed.

  // How the board's cells are indexed:
  Cell offset_;  // Of the first, as in a padded board.
  bool transposed_ = false;
  int flat_width_ = 0;  // If it has one index.
};

}  // namespace babyshark
