#include "observe/cell_map.h"

#include <map>
#include <numeric>

#include "core/grid.h"
#include "core/strings.h"

namespace babyshark {
namespace {

/// Bounded, so that arithmetic on cells cannot overflow.
int index_in(const Trace& trace, EventId id) {
  constexpr int far_off = 9999;
  return std::clamp(trace.number(id).value_or(0), -far_off, far_off);
}

bool has_key(const Trace& trace, EventId id) {
  const int operands = trace[id].operand_count;
  return (trace.is(id, SiteKind::load) && operands >= 2) ||
         (trace.is(id, SiteKind::store) && operands == 3);
}

/// The key that a load, a store, a test of membership or a set's add() looks at, or 0.
EventId key_of(const Trace& trace, EventId id) {
  if (has_key(trace, id)) return trace.operand(id, 1);
  const std::string& name = trace.site(id).name;
  if (trace.is(id, SiteKind::compare)) return name.ends_with("in") ? trace.operand(id, 0) : 0;
  const bool is_lookup =
      trace.is(id, SiteKind::call) && trace[id].operand_count == 2 &&
      is_any_of(name, {"contains", "containsKey", "count", "find", "has", "includes"});
  return is_lookup ? trace.operand(id, 1) : 0;
}

/// The numbers that a string was put together from.
void add_spelt_numbers(const Trace& trace, EventId id, std::vector<EventId>& numbers, int depth) {
  const EventId origin = trace.origin(id);
  if (trace[origin].value.type == Value::Type::number) return numbers.push_back(id);
  if (trace.object(id) != 0 && trace.numbers_in(id).size() == 2) {
    for (const EventId number : trace.numbers_in(id)) numbers.push_back(number);
  } else if (depth > 0 && (trace.is(origin, SiteKind::arith) || trace.is(origin, SiteKind::call))) {
    for (const EventId part :
         trace.operands(origin).first(std::min(trace[origin].operand_count, 5)))
      add_spelt_numbers(trace, part, numbers, depth - 1);
  }
}

}  // namespace

CellMap::CellMap(const Trace& trace, const Board& board)
    : trace_(trace), size_(board.size()), content_(trace.size(), -1), board_cell_(content_) {
  find_input(board);
  const EventId round = trace.enclosing(last_input_, SiteKind::round);
  input_end_ = round != 0 ? trace[round].end : trace.line_end(last_input_);
  find_tables();
  find_layout();
  follow_contents();
}

/// The input is whatever some site gives in the board's own order, with or without N before it.
void CellMap::find_input(const Board& board) {
  const std::size_t count = board.cells().size();
  std::vector<std::vector<EventId>> by_site(trace_.sites.size());
  for (EventId id = 1; id < trace_.size(); ++id) {
    std::vector<EventId>& given = by_site[trace_[id].site];
    if (given.size() <= count && trace_.number(id) && !trace_.is(id, SiteKind::round))
      given.push_back(id);
  }
  std::vector<int> all(count);
  std::iota(all.begin(), all.end(), 0);
  std::vector<int> without_shark = all;
  std::erase(without_shark, index_of(board, board.shark()));

  const auto take = [&](std::span<const EventId> given, const std::vector<int>& indexes,
                        int shark) {
    const auto is_cell = [&](int index, EventId id) {
      const Cell cell = *decode(index);
      return trace_.number(id) == (cell == board.shark() ? shark : board.fish(cell));
    };
    if (given.size() < indexes.size() ||
        !std::equal(indexes.begin(), indexes.end(), given.begin(), is_cell))
      return false;
    for (std::size_t i = 0; i < indexes.size(); ++i) {
      const EventId origin = trace_.origin(given[i]);
      if (trace_.is(origin, SiteKind::constant) || content_[origin] >= 0) continue;
      content_[origin] = static_cast<std::int16_t>(indexes[i]);
      last_input_ = std::max(last_input_, origin);
    }
    return true;
  };
  for (const std::span<const EventId> given : by_site) {
    if (!take(given, all, shark_digit) && !given.empty()) take(given.subspan(1), all, shark_digit);
  }
  // The board may be filled from those by arithmetic or a cast, with the 9 left out or made 0.
  for (const std::span<const EventId> given : by_site) {
    const bool is_beside_input = !given.empty() && given[0] < last_input_ && count_fish(board) > 0;
    const SiteKind kind = is_beside_input ? trace_[given[0]].kind : SiteKind{};
    if ((kind == SiteKind::store || kind == SiteKind::push) && given.size() <= count &&
        !take(given, all, 0))
      take(given, without_shark, 0);
  }
}

void CellMap::find_tables() {
  std::set<int> others;
  for (EventId id = 1; id < trace_.size(); ++id) {
    if (!has_key(trace_, id)) continue;
    const bool is_fixed = trace_.is(id, SiteKind::load) && !content(trace_.origin(id)) &&
                          trace_.number(trace_.operand(id, 1)) < 8;
    (is_fixed ? tables_ : others).insert(trace_[id].container);
  }
  for (const int other : others) tables_.erase(other);
}

/// Takes the layout that most loads and stores of input agree with.
void CellMap::find_layout() {
  std::map<std::tuple<bool, Cell>, int> square_votes;
  std::map<std::tuple<int, int>, int> flat_votes;  // By the width, and the first cell's index.
  constexpr std::size_t enough_votes = 2000;
  std::vector<EventId> uses;
  for (EventId id = 1; id < trace_.size() && uses.size() < enough_votes; ++id) {
    const std::optional<Cell> cell = content(trace_.origin(id));
    if (!cell || !has_key(trace_, id) || trace_.is(trace_.operand(id, 1), SiteKind::constant))
      continue;
    uses.push_back(id);
    if (const std::optional<Coordinates> keys = keys_of(id)) {
      const Cell at = {index_in(trace_, keys->row), index_in(trace_, keys->col)};
      for (const bool is_transposed : {false, true}) {
        const Cell offset = (is_transposed ? Cell{at.col, at.row} : at) - *cell;
        // Python counts a negative index from the end, which is no layout.
        if (offset.row >= 0 && offset.col >= 0) ++square_votes[{is_transposed, offset}];
      }
    } else if (const std::optional<int> key = trace_.number(trace_.operand(id, 1))) {
      for (const int padding : {0, 1}) {
        const int width = size_ + 2 * padding;
        if (*key == (cell->row + padding) * width + cell->col + padding)
          ++flat_votes[{width, padding}];
      }
    }
  }
  const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
  const auto square = std::max_element(square_votes.begin(), square_votes.end(), fewer);
  const auto flat = std::max_element(flat_votes.begin(), flat_votes.end(), fewer);
  if (square != square_votes.end()) {
    std::tie(transposed_, offset_) = square->first;
    // With `r * n + c` for a key in some places, a plain number is one in others.
    const auto is_packed = [&](EventId id) {
      return trace_[trace_.operand(id, 1)].value.type == Value::Type::number && keys_of(id) &&
             !written_keys(id);
    };
    if (offset_ == Cell{} && !transposed_ && std::any_of(uses.begin(), uses.end(), is_packed))
      flat_width_ = size_;
  } else if (flat != flat_votes.end() && 2 * flat->second > std::ssize(uses) + size_) {
    flat_width_ = std::get<0>(flat->first);
    offset_ = {std::get<1>(flat->first), std::get<1>(flat->first)};
  }

  for (const EventId id : uses) {
    const std::optional<Coordinates> at = coordinates(id);
    if (at && cell_at(*at) == content(trace_.origin(id))) boards_.insert(grid_of(id));
  }
  for (int object = 1; object < std::ssize(trace_.objects); ++object) {
    if (boards_.contains(trace_.objects[object].copy_of)) boards_.insert(object);
  }
}

void CellMap::follow_contents() {
  std::map<int, std::int16_t> cell_by_place;  // Where the input was first put, in rows or in a map.
  const Board extent(size_, {});
  for (EventId id = 1; id < trace_.size(); ++id) {
    const Event& event = trace_[id];
    if (content_[id] < 0) content_[id] = content_[event.source];
    const std::optional<Coordinates> at = has_key(trace_, id) ? coordinates(id) : std::nullopt;
    if (at && boards_.contains(grid_of(id))) {
      row_sites_.insert(trace_[trace_.origin(at->row)].site);
      col_sites_.insert(trace_[trace_.origin(at->col)].site);
      if (extent.contains(cell_at(*at)))
        board_cell_[id] = static_cast<std::int16_t>(index_of(extent, cell_at(*at)));
    } else if (const auto known = cell_by_place.find(event.place); known != cell_by_place.end()) {
      board_cell_[id] = known->second;
    }
    const bool is_row =
        trace_.is(id, SiteKind::part) && trace_.objects[event.container].type != "tuple" &&
        !trace_.is(id + 1, SiteKind::list) && trace_.site(id).kind != SiteKind::list;
    const bool is_put = is_row || (trace_.is(id, SiteKind::store) && has_key(trace_, id));
    if (is_put && event.container != 0 && content_[id] >= 0 && id < input_end_)
      cell_by_place.emplace(event.place, content_[id]);
    if (board_cell_[id] >= 0 && trace_.is(id, SiteKind::load)) content_[id] = board_cell_[id];
  }
}

/// The load that gave the row which this event indexes, or 0.
static EventId row_load(const Trace& trace, EventId id) {
  EventId row = trace.operand(id, 0);
  for (int copies = 0; copies < 3 && !trace.is(row, SiteKind::load); ++copies)
    row = trace[row].source;
  return trace.is(row, SiteKind::load) && has_key(trace, row) ? row : 0;
}

int CellMap::grid_of(EventId id) const {
  const EventId row = row_load(trace_, id);
  return trace_[row != 0 ? row : id].container;
}

std::optional<Coordinates> CellMap::parts_of(EventId key) const {
  const EventId origin = trace_.origin(key);
  if (trace_[key].value.type == Value::Type::number) {  // As in r * n + c.
    if (!trace_.is(origin, SiteKind::arith, "+")) return std::nullopt;
    for (const int side : {0, 1}) {
      const EventId product = trace_.operand(origin, side);
      const EventId col = trace_.operand(origin, 1 - side);
      const EventId width = trace_.operand(product, 1);
      if (trace_.is(product, SiteKind::arith, "*") && trace_.number(width) >= size_ &&
          trace_.number(trace_.operand(product, 0)) && trace_.number(col))
        return Coordinates{trace_.operand(product, 0), col};
    }
    return std::nullopt;
  }
  std::vector<EventId> numbers;
  add_spelt_numbers(trace_, key, numbers, 3);
  if (numbers.size() != 2 || !trace_.number(numbers[0]) || !trace_.number(numbers[1]))
    return std::nullopt;
  return Coordinates{numbers[0], numbers[1]};
}

/// In the order in which the program writes them.
std::optional<Coordinates> CellMap::keys_of(EventId id) const {
  const EventId key = key_of(trace_, id);
  if (key == 0) return std::nullopt;
  const EventId row = has_key(trace_, id) ? row_load(trace_, id) : 0;
  if (row == 0 && has_key(trace_, id) && trace_.object(id) != 0 &&
      trace_.numbers_in(id).size() != 2)
    return std::nullopt;
  if (row == 0) return parts_of(key);
  const EventId outer = trace_.operand(row, 1);
  // With a fixed index, as in `moves[k][0]`, it is a list of pairs.
  const bool is_grid = trace_.number(outer) && trace_.number(key) &&
                       !trace_.is(outer, SiteKind::constant) && !trace_.is(key, SiteKind::constant);
  return is_grid ? std::optional(Coordinates{outer, key}) : std::nullopt;
}

std::optional<Coordinates> CellMap::written_keys(EventId id) const {
  return has_key(trace_, id) && row_load(trace_, id) != 0 ? keys_of(id) : std::nullopt;
}

std::optional<Coordinates> CellMap::coordinates(EventId id) const {
  std::optional<Coordinates> at = keys_of(id);
  if (!at) {
    const EventId key = key_of(trace_, id);
    const bool is_flat = flat_width_ > 0 && trace_[key].value.type == Value::Type::number &&
                         !trace_.is(key, SiteKind::constant) &&
                         !tables_.contains(trace_[id].container);
    return is_flat ? std::optional(Coordinates{key, key}) : std::nullopt;
  }
  if (transposed_) std::swap(at->row, at->col);
  // Marks may be kept by (x, y) beside a board that is kept by [y][x].
  const int first = trace_[trace_.origin(at->row)].site;
  const int second = trace_[trace_.origin(at->col)].site;
  if (!boards_.contains(grid_of(id)) && col_sites_.contains(first) && row_sites_.contains(second) &&
      !row_sites_.contains(first))
    std::swap(at->row, at->col);
  return at;
}

Cell CellMap::cell_at(Coordinates at) const {
  const auto value = [&](EventId id) { return index_in(trace_, id); };
  if (at.row == at.col && flat_width_ > 0)
    return Cell{value(at.row) / flat_width_, value(at.row) % flat_width_} - offset_;
  return Cell{value(at.row), value(at.col)} - offset_;
}

std::optional<Cell> CellMap::indexed(EventId id) const {
  const std::optional<Coordinates> at = coordinates(id);
  return at ? std::optional(cell_at(*at)) : std::nullopt;
}

}  // namespace babyshark
