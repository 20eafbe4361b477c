#include "steps/marks.h"

#include "core/grid.h"
#include "core/strings.h"
#include "steps/board.h"
#include "steps/held.h"
#include "steps/layout.h"

namespace babyshark {
namespace {

using Part = Change::Part;

/// The writes of its searches to one grid, set or map.
struct Writes {
  Part part = Part::mark;
  std::vector<std::pair<EventId, Cell>> events;
};

/// The cell that this event marks, in a grid or a set other than the board.
std::optional<Cell> marked_cell(const Inquiry& in, EventId id, int board_object) {
  const Trace& trace = in.trace;
  std::optional<Cell> cell;
  if (trace.is(id, SiteKind::push) &&
      has(lower_case(trace.objects[trace[id].container].type), "set")) {
    cell = in.subject(id);
  } else if (trace.is(id, SiteKind::store) && trace.number(id) &&
             in.cells.grid_of(id) != board_object) {
    cell = in.cells.indexed(id);
  }
  return cell && in.hunt.run.board.contains(*cell) ? cell : std::nullopt;
}

std::map<std::string, Writes> writes_by_name(const Inquiry& in) {
  std::map<std::string, Writes> all;
  const int board_object = main_board(in);
  for (const TracedSearch& search : in.hunt.searches) {
    for (EventId id = search.begin(); id < search.end(); ++id) {
      const std::optional<Cell> cell = marked_cell(in, id, board_object);
      if (!cell) continue;
      Writes& writes = all[container_name(in.trace, id)];
      writes.events.emplace_back(id, *cell);
      if (in.trace.is(id, SiteKind::store) && !in.trace.is_constant(id)) writes.part = Part::number;
    }
  }
  return all;
}

/// Each value, by its indexes or the numbers in its key. That of a set's item is empty.
using Entries = std::map<std::vector<int>, std::string_view>;

Entries entries_in(std::string_view held, int size) {
  const std::size_t padded = size + 2;
  Entries entries;
  int row = 0;
  const bool is_flat = held.starts_with('[') && !held.starts_with("[[");
  for (const std::string_view item :
       items_in(held, is_flat ? padded * (original_max_size + 2) : padded)) {
    const auto [key, value] = key_and_value(item);
    int col = 0;
    if (is_flat) {
      entries[{row}] = item;
    } else if (held.starts_with('[')) {
      for (const std::string_view inner : items_in(item, padded)) entries[{row, col++}] = inner;
    } else {
      entries[numbers_held(key.empty() ? item : key)] = key.empty() ? "" : value;
    }
    ++row;
  }
  return entries;
}

/// False if it cannot be told which entry is which cell's.
bool add_marks(const Inquiry& in, const Variable& grid, const Writes& writes,
               std::vector<Change>& changes) {
  constexpr std::size_t enough_samples = 40;
  const Board& board = in.hunt.run.board;
  std::vector<Sample> samples;
  std::optional<std::string_view> blank;  // What the first write replaced.
  std::set<std::string_view> written;
  for (const auto& [event, cell] :
       std::span(writes.events).first(std::min(writes.events.size(), enough_samples))) {
    const Entries before = entries_in(grid.at(event - 1), board.size());
    Sample& sample = samples.emplace_back(Sample{cell});
    for (const auto& [key, value] :
         entries_in(grid.at(in.trace.line_end(event) - 1), board.size())) {
      const auto old = before.find(key);
      if (old != before.end() && old->second == value) continue;
      if (written.empty() && old != before.end()) blank = old->second;
      written.insert(value);
      sample.entries.push_back(key);
    }
  }
  const std::optional<Layout> layout = find_layout(samples);
  if (written.empty()) return true;
  if (!layout || std::any_of(written.begin(), written.end(), has_items)) return false;

  std::map<Cell, std::string_view> shown;
  for (const auto& [since, text] : grid.history) {
    std::map<Cell, std::string_view> marks;
    for (const auto& [key, value] : entries_in(text, board.size())) {
      const std::optional<Cell> cell = layout->cell_of(key);
      if (cell && board.contains(*cell) && value != blank &&
          (writes.part == Part::number || written.contains(value)))
        marks[*cell] = value;
    }
    for (const Cell cell : cells_of(board)) {
      const auto old = shown.find(cell), now = marks.find(cell);
      if (now != marks.end() ? old != shown.end() && old->second == now->second
                             : old == shown.end())
        continue;
      changes.push_back({.event = since,
                         .part = writes.part,
                         .key = index_of(board, cell),
                         .name = grid.name,
                         .cell = cell});
      if (now != marks.end()) changes.back().value = now->second;
    }
    shown = std::move(marks);
  }
  return true;
}

}  // namespace

std::vector<Change> mark_changes(const Inquiry& in, std::span<const Variable> variables) {
  const std::map<std::string, Writes> all = writes_by_name(in);
  std::map<Part, std::string> busiest;
  for (const auto& [name, writes] : all) {
    if (!busiest.contains(writes.part) ||
        all.at(busiest[writes.part]).events.size() < writes.events.size())
      busiest[writes.part] = name;
  }
  std::vector<Change> changes;
  for (const auto& [part, name] : busiest) {
    const EventId first = all.at(name).events[0].first;
    const std::optional<Variable> grid =
        find_variable(variables, name, in.trace.sites[in.trace.site(first).function].name, first);
    if (!grid || !add_marks(in, *grid, all.at(name), changes))
      changes.push_back(unfollowed(part, name));
  }
  return changes;
}

}  // namespace babyshark
