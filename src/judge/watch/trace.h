// The events of a watched run (core/events.h), as the history of every number that it held.
#pragma once

#include <climits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "babyshark/board.h"
#include "core/events.h"

namespace babyshark {

struct Step {
  StepKind kind;
  int site;
};

/// What is no number, or is no longer there.
inline constexpr int absent = INT_MIN;

struct Write {
  int step;
  Cell at;  // The indexes. A single one is the column.
  int value;

  friend bool operator==(const Write&, const Write&) = default;
};

/// The numbers of one variable that differ only in their indexes, as do all of `fish[i].size`.
/// A set of pairs is a field with two indexes, which holds 1 for each member.
struct Field {
  int indexes = 0;
  bool is_set = false;
  bool shrinks = false;  // It is a list or a set that has lost members.
  std::vector<Write> writes;

  friend bool operator==(const Field&, const Field&) = default;
};

/// One number, by its field's key and its indexes. It is the same in every run of a program.
struct Slot {
  std::string field;
  Cell at;

  /// As the learner would write it: "shark[0]".
  std::string name() const;

  bool operator<(const Slot& other) const {
    return std::tie(field, at) < std::tie(other.field, other.at);
  }
};

/// The variable's own name, from a field's key.
std::string variable_of(const std::string& field);

class Trace {
 public:
  /// Whatever is not well-formed is left out. Cost: O(length of a value) for each change of it.
  explicit Trace(std::string_view events);

  int length() const { return static_cast<int>(steps.size()); }
  int line(int step) const { return steps[step].site / sites_per_line; }

  /// The slot's last write up to the end of that step.
  std::optional<Write> read(const Slot& slot, int step) const;
  int value(const Slot& slot, int step) const {
    return read(slot, step).value_or(Write{0, {}, absent}).value;
  }
  std::span<const Write> writes(const Slot& slot) const;
  std::span<const Write> writes(const std::string& field) const;

  /// The first step in (from, to) that is at this site.
  std::optional<int> next_visit(int site, int from, int to) const;

  std::vector<Step> steps;
  std::map<std::string, Field> fields;
  /// Plain variables, and the members of whatever is small enough to stand for a few of them.
  std::map<Slot, std::vector<Write>> slots;
  std::set<int> loops;  // Their sites.
  bool capped = false;

 private:
  std::map<int, std::vector<int>> visits_;
};

}  // namespace babyshark
