// The line to change, and what in the trace shows it. docs/json.md lists the kinds.
#pragma once

#include "babyshark/board.h"
#include "core/runs.h"

namespace babyshark {

struct Cause {
  /// `view` has a summary and a hint for each, under the name that `name_of` gives.
  enum class Kind {
    // The rule that a traced run breaks first:
    ignores_input,
    wrong_start,
    not_reset,
    wrong_size,
    nine_left,
    wrong_board,
    enters_bigger_fish,
    leaves_the_board,
    directions,
    refuses_cell,
    search_cut_short,
    depth_first,
    first_fish,
    eats_inedible,
    unreached_fish,
    wrong_order,
    stops_early,
    straight_line,
    wrong_time,
    // The output, and the end:
    extra_output,
    wrong_output,
    no_output,
    crash,
    exit_status,
    memory_fault,
    small_array,
    missing_return,
    endless_loop,
    endless_recursion,
    // What is no fault of logic. The judge finds these without a trace:
    refused_access,
    needs_other_file,
    answer_to_file,
    splits_on_crlf,
    // Too much work:
    revisits_cells,
    every_route,
    repeated_search,
    // Only an edit finds the rest. Known mistakes, and slips in the use of a language:
    small_infinity,
    swapped_indexes,
    unsorted,
    sort_discarded,
    compared_not_assigned,
    assigned_not_compared,
    assigns_to_itself,
    missing_global,
    hidden_variable,
    text_for_number,
    sorts_as_text,
    shared_rows,
    prompt_printed,
    second_reader,
    // And those that say no more than what kind of edit it is:
    wrong_comparison,
    wrong_condition,
    missing_test,
    wrong_constant,
    off_by_one,
    wrong_operator,
    wrong_name,
    wrong_cell,
    wrong_jump,
    wrong_call,
    missing_statement,
    needless_statement,
    misplaced_statement,
    needed_change,  // Of another version.
  };

  Kind kind;
  std::vector<int> lines;      // From one to three, all different. The first is the one to change.
  std::vector<Note> evidence;  // Sentences, each of which rests on events.
  std::optional<Board> board;  // That the evidence is from.
  int event = 0;  // Of that run: the one whose values the evidence quotes, or else where it shows.
  std::string_view hint;   // The key of one that says more than its kind's, or empty.
  bool is_tested = false;  // The program did better with this line changed.

  int line() const { return lines.front(); }

  /// Unless it is 0 or is there already, or there are three.
  void add_line(int line);
};

std::string_view name_of(Cause::Kind kind);

enum class Certainty { tested, seen, suspected };

Certainty certainty_of(const Cause& cause);

/// Whether it says only what kind of edit mends the line, and nothing of the hunt.
inline bool is_generic(Cause::Kind kind) { return kind >= Cause::Kind::wrong_comparison; }

}  // namespace babyshark
