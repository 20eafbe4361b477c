// The changes from the learner's program to another version of it. Comments and spacing are none.
// Tested by tests/repair/versions_test.cpp.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "repair/fix.h"
#include "repair/minimize.h"
#include "repair/outline.h"

namespace babyshark::repair {

class Versions {
 public:
  Versions(std::string_view own, std::string_view other, Syntax syntax);

  /// Changes are numbered from 0, in the order of the source.
  Subset all_changes() const;

  /// Of the learner's source. For code that is added, it is the line before.
  int line_of(int change) const { return lines_[change]; }

  /// Those changes, in runs that no other statement or end of a block of the learner's divides.
  std::vector<Subset> hunks_of(const Subset& changes) const;

  /// For each name that only one version has, the changes with it. They may work only together.
  std::vector<Subset> changes_by_name() const;

  /// The share of the learner's tokens that are in statements which no change touches.
  double share_in_common() const;

  /// The learner's source, in its own layout, with those changes.
  Patch patch_with(const Subset& changes) const;

 private:
  /// A piece of either version, or one of each in its place.
  struct Row {
    std::optional<Piece> own, other;
    int change = -1;  // That it is a part of, if any.

    bool is_paired() const { return own && other; }
    const Piece& piece() const { return own ? *own : other.value(); }
  };

  void align(std::span<const Piece> own, std::span<const Piece> other);
  void ignore_line_breaks();
  std::map<int, int> other_ends(std::optional<Piece> Row::*side) const;
  void join_changes(int a, int b);
  void join_dependents();
  void join_blocks();
  void join_moves();
  void number_changes();
  std::string text_with(const Subset& changes) const;

  std::string own_;
  bool is_python_;
  std::string own_step_, other_step_;  // Of indentation.
  std::vector<Row> rows_;
  std::vector<int> lines_;
};

}  // namespace babyshark::repair
