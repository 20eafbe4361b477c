#include "core/cause.h"

namespace babyshark {

std::string_view name_of(Cause::Kind kind) {
  using enum Cause::Kind;
  switch (kind) {
    case start_not_found: return "nine-not-found";
    case wrong_start: return "wrong-start";
    case shark_not_moved: return "stays-put";
    case moved_elsewhere: return "moved-elsewhere";
    case queue_kept: return "queue-kept";
    case no_new_search: return "no-new-search";
    case eats_whole_list: return "eats-whole-list";
    case not_seeded: return "not-seeded";
    case start_size: return "start-size";
    case growth_test: return "growth-test";
    case growth_amount: return "growth-amount";
    case growth_missing: return "growth-missing";
    case growth_lost: return "growth-lost";
    case count_not_reset: return "count-not-reset";
    case count_missing: return "count-missing";
    case count_lost: return "count-lost";
    case wrong_count: return "wrong-count";
    case size_overwritten: return "size-overwritten";
    case size_unset: return "size-unset";
    case nine_left: return "nine-left";
    case nine_trail: return "nine-trail";
    case nine_as_food: return "nine-as-food";
    case fish_not_removed: return "fish-stays";
    case cell_overwritten: return "cell-overwritten";
    case shallow_copy: return "shallow-copy";
    case swapped_indexes: return "swapped-indexes";
    case short_loop: return "short-loop";
    case enters_bigger_fish: return "enters-bigger-fish";
    case leaves_the_board: return "leaves-the-board";
    case refuses_cell: return "refuses-cell";
    case never_queued: return "never-queued";
    case stale_marks: return "stale-marks";
    case shared_marks: return "shared-marks";
    case directions: return "directions";
    case depth_first: return "depth-first";
    case level_size: return "level-size";
    case search_cut_short: return "search-cut-short";
    case eats_inedible: return "eats-inedible";
    case overlooks_food: return "overlooks-food";
    case never_passes: return "never-passes";
    case first_fish: return "first-fish";
    case unsorted: return "unsorted";
    case sort_discarded: return "sort-discarded";
    case wrong_order: return "wrong-order";
    case not_reset: return "not-reset";
    case far_candidate: return "far-candidate";
    case mixed_target: return "mixed-target";
    case unreached_fish: return "unreached-fish";
    case nothing_found: return "nothing-found";
    case small_infinity: return "infinity-too-small";
    case stops_early: return "stops-early";
    case wrong_tally: return "wrong-tally";
    case time_capped: return "time-capped";
    case straight_line: return "straight-line";
    case miscounted_distance: return "miscounted-distance";
    case trip_not_reset: return "trip-not-reset";
    case other_distance: return "other-distance";
    case clock_overwritten: return "time-overwritten";
    case time_lost: return "time-lost";
    case time_missing: return "time-missing";
    case wrong_time: return "wrong-time";
    case ignores_input: return "ignores-input";
    case no_size_test: return "no-size-test";
    case extra_output: return "extra-output";
    case wrong_output: return "wrong-output";
    case no_output: return "no-output";
    case not_flushed: return "not-flushed";
    case memory_fault: return "memory-fault";
    case small_array: return "small-array";
    case missing_return: return "missing-return";
    case crash: return "crash";
    case nothing_left: return "nothing-left";
    case exit_status: return "exit-status";
    case endless_loop: return "endless-loop";
    case endless_recursion: return "endless-recursion";
    case stuck_search: return "stuck-search";
    case refused_access: return "refused-access";
    case needs_other_file: return "needs-other-file";
    case answer_to_file: return "answer-to-file";
    case splits_on_crlf: return "splits-on-crlf";
    case revisits_cells: return "revisits-cells";
    case every_route: return "every-route";
    case repeated_search: return "repeated-search";
    case compared_not_assigned: return "compared-not-assigned";
    case assigned_not_compared: return "assigned-not-compared";
    case assigns_to_itself: return "assigns-to-itself";
    case missing_global: return "missing-global";
    case hidden_variable: return "hidden-variable";
    case text_for_number: return "text-for-number";
    case sorts_as_text: return "sorts-as-text";
    case shared_rows: return "shared-rows";
    case prompt_printed: return "prompt-printed";
    case second_reader: return "second-reader";
    case wrong_comparison: return "wrong-comparison";
    case wrong_condition: return "wrong-condition";
    case missing_test: return "missing-test";
    case wrong_constant: return "wrong-constant";
    case off_by_one: return "off-by-one";
    case wrong_operator: return "wrong-operator";
    case wrong_name: return "wrong-name";
    case wrong_cell: return "wrong-cell";
    case wrong_jump: return "wrong-jump";
    case wrong_call: return "wrong-call";
    case missing_statement: return "missing-statement";
    case needless_statement: return "needless-statement";
    case misplaced_statement: return "misplaced-statement";
  }
  return "";
}

Certainty certainty_of(const Cause& cause) {
  using enum Cause::Kind;
  if (cause.is_tested) return Certainty::tested;
  for (const Cause::Kind fact :
       {crash, memory_fault, exit_status, extra_output, missing_return, endless_recursion,
        refused_access, answer_to_file, compared_not_assigned, assigns_to_itself}) {
    if (cause.kind == fact) return Certainty::seen;
  }
  return Certainty::suspected;
}

}  // namespace babyshark
