// The line to change, and what in the trace shows it. docs/tracing.md lists the kinds.
#pragma once

#include "babyshark/board.h"
#include "core/runs.h"

namespace babyshark {

struct Cause {
  /// `view` has a summary and a hint for each, under the name that `name_of` gives.
  enum class Kind {
    // Where the shark is:
    start_not_found,
    wrong_start,
    shark_not_moved,
    moved_elsewhere,
    queue_kept,
    no_new_search,
    eats_whole_list,
    not_seeded,
    // Its size:
    start_size,
    growth_test,
    growth_amount,
    growth_missing,
    growth_lost,
    count_not_reset,
    count_missing,
    count_lost,
    wrong_count,
    size_overwritten,
    size_unset,
    // The board:
    nine_left,
    nine_trail,
    nine_as_food,
    fish_not_removed,
    cell_overwritten,
    shallow_copy,
    swapped_indexes,
    short_loop,
    // The search:
    enters_bigger_fish,
    leaves_the_board,
    refuses_cell,
    never_queued,
    stale_marks,
    shared_marks,
    directions,
    depth_first,
    level_size,
    search_cut_short,
    // The choice:
    eats_inedible,
    overlooks_food,
    never_passes,
    first_fish,
    unsorted,
    sort_discarded,
    wrong_order,
    not_reset,
    far_candidate,
    mixed_target,
    unreached_fish,
    nothing_found,
    small_infinity,
    stops_early,
    wrong_tally,
    time_capped,
    // The time:
    straight_line,
    miscounted_distance,
    trip_not_reset,
    other_distance,
    clock_overwritten,
    time_lost,
    time_missing,
    wrong_time,
    // The output, and the end:
    ignores_input,
    no_size_test,
    extra_output,
    wrong_output,
    no_output,
    not_flushed,
    crash,
    nothing_left,
    exit_status,
    memory_fault,
    small_array,
    missing_return,
    endless_loop,
    endless_recursion,
    stuck_search,
    // What is no fault of logic. The judge finds these without a trace:
    refused_access,
    needs_other_file,
    answer_to_file,
    splits_on_crlf,
    // Too much work:
    revisits_cells,
    every_route,
    repeated_search,
    // Only a tested edit finds the rest. Slips in the use of a language:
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
  };

  Kind kind;
  std::vector<int> lines;      // From one to three, all different. The first is the one to change.
  std::vector<Note> evidence;  // Sentences, each of which rests on events.
  /// False where this line is only involved, and another may be at fault. `audit` gives no such
  /// cause, and tells its evidence as part of the symptom.
  bool is_certain = true;
  std::optional<Board> board;  // That the evidence is from.
  int event = 0;  // Of that run: where the fault takes effect, if that is not on these lines.
  bool is_tested = false;  // The program did better with this line changed.

  int line() const { return lines.front(); }
};

std::string_view name_of(Cause::Kind kind);

enum class Certainty { tested, seen, suspected };

Certainty certainty_of(const Cause& cause);

/// Whether it says only what kind of edit mends the line, and nothing of the hunt.
inline bool is_generic(Cause::Kind kind) { return kind >= Cause::Kind::wrong_comparison; }

/// Whether it makes a search start from the wrong cell.
inline bool is_about_place(Cause::Kind kind) { return kind <= Cause::Kind::not_seeded; }

}  // namespace babyshark
