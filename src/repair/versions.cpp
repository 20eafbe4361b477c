#include "repair/versions.h"

#include <numeric>
#include <set>

#include "core/strings.h"
#include "text/diff.h"

namespace babyshark::repair {
namespace {

bool is_statement(const Piece& piece) { return !piece.code.empty() && piece.depth_change == 0; }

/// 1 for the same words. Less for statements that start alike, or share half of their names and
/// numbers. Otherwise 0.
double likeness(const Piece& a, const Piece& b) {
  if (a.words == b.words) return 1;
  if (!is_statement(a) || !is_statement(b) || a.is_head() != b.is_head()) return 0;
  const auto is_word = [](const std::string& text) { return Token{text}.is_word(); };
  std::multiset<std::string_view> unmatched(a.words.begin(), a.words.end());
  double shared = 0,
         all = 1 + static_cast<double>(std::count_if(a.words.begin(), a.words.end(), is_word));
  for (const std::string& word : b.words) {
    if (!is_word(word)) continue;
    all += 1;
    shared += unmatched.extract(word) ? 2 : 0;
  }
  return shared / all >= 0.5 || a.words[0] == b.words[0] ? shared / all : 0;
}

std::string indentation_step(std::span<const Piece> pieces) {
  for (const Piece& piece : pieces) {
    if (piece.starts_line && !piece.space.empty()) return piece.space;
  }
  return "    ";
}

}  // namespace

Versions::Versions(std::string_view own, std::string_view other, Syntax syntax)
    : own_(own), is_python_(syntax == Syntax::python) {
  const std::string theirs =
      replaced(replaced(std::string(other), "\r\n", "\n"), "\n", has(own, "\r\n") ? "\r\n" : "\n");
  const std::vector<Piece> own_pieces = outline_of(own, syntax);
  const std::vector<Piece> other_pieces = outline_of(theirs, syntax);
  own_step_ = indentation_step(own_pieces);
  other_step_ = indentation_step(other_pieces);
  align(own_pieces, other_pieces);
  ignore_line_breaks();
  join_dependents();
  join_blocks();
  join_moves();
  number_changes();
}

/// Every row that differs is a change of its own.
void Versions::align(std::span<const Piece> own, std::span<const Piece> other) {
  const auto worth = [&](int a, int b) {
    // Braces all look alike, so they count for little, and a block starts only with its head.
    const bool has_other_head =
        own[a].depth_change > 0 && a > 0 && b > 0 && likeness(own[a - 1], other[b - 1]) == 0;
    return has_other_head ? 0 : likeness(own[a], other[b]) * (is_statement(own[a]) ? 1 : 0.1);
  };
  const auto add = [&](std::optional<Piece> ours, std::optional<Piece> theirs) {
    const bool is_same = ours && theirs && ours->words == theirs->words;
    rows_.push_back(
        {std::move(ours), std::move(theirs), is_same ? -1 : static_cast<int>(rows_.size())});
  };
  IndexPair next = {};
  for (const auto [i, j] : find_best_matches(own.size(), other.size(), worth)) {
    while (next.first < i) add(own[next.first++], {});
    while (next.second < j) add({}, other[next.second++]);
    if (i < std::ssize(own)) add(own[next.first++], other[next.second++]);
  }
}

/// A run of changes is none if it only breaks the same words into other lines.
void Versions::ignore_line_breaks() {
  const auto is_changed = [](const Row& row) { return row.change >= 0; };
  for (auto first = rows_.begin(), end = first; first != rows_.end(); first = end) {
    first = std::find_if(first, rows_.end(), is_changed);
    end = std::find_if_not(first, rows_.end(), is_changed);
    std::string ours, theirs;
    for (const Row& row : std::span(first, end)) {
      if (row.own) ours += join(row.own->words, " ") + " ";
      if (row.other) theirs += join(row.other->words, " ") + " ";
    }
    if (ours != theirs) continue;
    for (Row& row : std::span(first, end)) row.change = -1;
  }
  std::erase_if(rows_, [](const Row& row) { return row.change < 0 && !row.own; });
}

void Versions::join_changes(int a, int b) {
  for (Row& row : rows_) {
    if (row.change == b) row.change = a;
  }
}

/// A piece that is added or removed is one change with the changed piece that it goes with.
void Versions::join_dependents() {
  for (const auto side : {&Row::own, &Row::other}) {
    const Row* previous = nullptr;
    for (const Row& row : rows_) {
      if (!(row.*side)) continue;
      if (previous != nullptr && previous->change >= 0 && row.change >= 0 && !row.is_paired() &&
          row.piece().goes_with_previous)
        join_changes(row.change, previous->change);
      previous = &row;
    }
  }
}

/// For each row that starts or ends a block in that version, the row of the block's other end.
std::map<int, int> Versions::other_ends(std::optional<Piece> Row::*side) const {
  std::map<int, int> ends;
  std::vector<int> open;
  for (int at = 0; at < std::ssize(rows_); ++at) {
    const int depth_change = (rows_[at].*side).value_or(Piece{}).depth_change;
    if (depth_change > 0) open.push_back(at);
    if (depth_change >= 0 || open.empty()) continue;
    ends[ends[at] = open.back()] = at;
    open.pop_back();
  }
  return ends;
}

/// A brace that is added or removed is one change with the brace that balances it. So is all of a
/// block that the versions share nothing of.
void Versions::join_blocks() {
  const std::array ends = {other_ends(&Row::own), other_ends(&Row::other)};
  for (int first = 0; first < std::ssize(rows_); ++first) {
    if (rows_[first].change < 0) continue;
    // A shared brace may end different blocks in the two, so the way leads on through the other.
    int last = first;
    for (int side = rows_[first].own ? 0 : 1; ends[side].contains(last); side = 1 - side)
      last = ends[side].at(last);
    if (last <= first || rows_[last].change < 0) continue;
    join_changes(rows_[first].change, rows_[last].change);
    const auto inside = std::span(rows_).subspan(first, last - first);
    if (std::any_of(inside.begin(), inside.end(),
                    [](const Row& row) { return row.change < 0 || row.is_paired(); }))
      continue;
    for (const Row& row : inside) join_changes(rows_[first].change, row.change);
  }
}

/// A statement that is taken out in one place and put in at another is one change.
void Versions::join_moves() {
  std::multimap<std::vector<std::string>, const Row*> removed, added;
  for (const Row& row : rows_) {
    if (row.change >= 0 && !row.is_paired() && is_statement(row.piece()))
      (row.own ? removed : added).emplace(row.piece().words, &row);
  }
  for (const auto& [words, row] : removed) {
    if (removed.count(words) == 1 && added.count(words) == 1)
      join_changes(row->change, added.find(words)->second->change);
  }
}

void Versions::number_changes() {
  std::map<int, int> numbers;
  std::vector<bool> has_own_statement;
  int line = 1;
  for (Row& row : rows_) {
    if (row.own && !row.own->code.empty()) line = row.own->line;
    if (row.change < 0) continue;
    row.change = numbers.emplace(row.change, lines_.size()).first->second;
    if (row.change == std::ssize(lines_)) {
      lines_.push_back(line);
      has_own_statement.push_back(false);
    }
    if (!row.own || !is_statement(*row.own) || has_own_statement[row.change]) continue;
    lines_[row.change] = line;
    has_own_statement[row.change] = true;
  }
}

Subset Versions::all_changes() const {
  Subset all(lines_.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::vector<Subset> Versions::hunks_of(const Subset& changes) const {
  std::vector<Subset> hunks;
  bool is_apart = true;
  for (auto next = changes.begin(); const Row& row : rows_) {
    if (!std::binary_search(changes.begin(), changes.end(), row.change) && row.own &&
        row.own->depth_change <= 0)
      is_apart = true;
    if (next == changes.end() || row.change != *next) continue;
    if (std::exchange(is_apart, false)) hunks.emplace_back();
    hunks.back().push_back(*next++);
  }
  return hunks;
}

std::vector<Subset> Versions::changes_by_name() const {
  std::map<std::string, std::set<int>> own, other;  // The changes that have each word.
  for (const Row& row : rows_) {
    const Piece ours = row.own.value_or(Piece{}), theirs = row.other.value_or(Piece{});
    for (const std::string& word : ours.words) own[word].insert(row.change);
    for (const std::string& word : theirs.words) other[word].insert(row.change);
  }
  std::vector<Subset> groups;
  for (const auto& [words, opposite] : {std::pair(&own, &other), std::pair(&other, &own)}) {
    for (const auto& [word, changes] : *words) {
      if (!opposite->contains(word)) groups.emplace_back(changes.begin(), changes.end());
    }
  }
  return groups;
}

double Versions::share_in_common() const {
  double shared = 0, all = 1;
  for (const Row& row : rows_) {
    const double words =
        row.own && is_statement(*row.own) ? static_cast<double>(row.own->words.size()) : 0;
    all += words;
    shared += row.change < 0 ? words : 0;
  }
  return shared / all;
}

std::string Versions::text_with(const Subset& changes) const {
  const std::string line_end = has(own_, "\r\n") ? "\r\n" : "\n";
  std::string text, indentation;
  std::vector<std::string> steps;  // In Python, the indentation of each open block.
  const auto is_at_line_start = [&] { return text.empty() || text.ends_with('\n'); };
  for (const Row& row : rows_) {
    const bool is_changed = std::binary_search(changes.begin(), changes.end(), row.change);
    const std::optional<Piece>& piece = is_changed ? row.other : row.own;
    if (row.own) text += row.own->comments;
    if (!piece) {
      if (row.own && !row.own->starts_line && !is_at_line_start()) text += row.own->rest;
      continue;
    }
    if (piece->code.empty()) {
      if (piece->depth_change > 0) steps.push_back(is_changed ? own_step_ : piece->space);
      if (piece->depth_change < 0 && !steps.empty()) steps.pop_back();
      continue;
    }
    const Piece& layout = row.piece();
    if (layout.starts_line && !is_at_line_start()) text += line_end;
    std::string space = row.own || !layout.starts_line
                            ? layout.space
                            : replaced(layout.space, other_step_, own_step_);
    if (is_python_) space = join(steps, "");
    // It shared a line with a head that is now on a line of its own, or gone.
    if (!layout.starts_line && is_at_line_start()) space = indentation + own_step_;
    if (is_at_line_start()) indentation = space;
    text += space;
    text += piece->code + (row.own || layout.rest.empty() ? layout.rest : line_end);
  }
  return text;
}

Patch Versions::patch_with(const Subset& changes) const {
  Patch patch = {.result = text_with(changes)};
  const std::vector<std::string> before = lines_with_ends(own_);
  const std::vector<std::string> after = lines_with_ends(patch.result);
  IndexPair next = {};
  for (const auto [i, j] : find_matches(before.size(), after.size(),
                                        [&](int a, int b) { return before[a] == after[b]; })) {
    if (next != IndexPair{i, j})
      patch.hunks.push_back(
          {next.first, i - next.first, {after.begin() + next.second, after.begin() + j}});
    next = {i + 1, j + 1};
  }
  return patch;
}

}  // namespace babyshark::repair
