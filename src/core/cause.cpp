#include "core/cause.h"

#include <algorithm>

namespace babyshark {

void Cause::add_line(int line) {
  constexpr std::size_t most_lines = 3;
  if (line > 0 && lines.size() < most_lines && std::count(lines.begin(), lines.end(), line) == 0)
    lines.push_back(line);
}

std::string_view name_of(Cause::Kind kind) {
  using enum Cause::Kind;
  switch (kind) {
    case ignores_input: return "ignores-input";
    case wrong_start: return "wrong-start";
    case wrong_size: return "wrong-size";
    case wrong_board: return "wrong-board";
    case nine_left: return "nine-left";
    case swapped_indexes: return "swapped-indexes";
    case enters_bigger_fish: return "enters-bigger-fish";
    case leaves_the_board: return "leaves-the-board";
    case refuses_cell: return "refuses-cell";
    case directions: return "directions";
    case depth_first: return "depth-first";
    case search_cut_short: return "search-cut-short";
    case eats_inedible: return "eats-inedible";
    case first_fish: return "first-fish";
    case unsorted: return "unsorted";
    case sort_discarded: return "sort-discarded";
    case wrong_order: return "wrong-order";
    case not_reset: return "not-reset";
    case unreached_fish: return "unreached-fish";
    case small_infinity: return "infinity-too-small";
    case stops_early: return "stops-early";
    case straight_line: return "straight-line";
    case wrong_time: return "wrong-time";
    case extra_output: return "extra-output";
    case wrong_output: return "wrong-output";
    case no_output: return "no-output";
    case memory_fault: return "memory-fault";
    case small_array: return "small-array";
    case missing_return: return "missing-return";
    case crash: return "crash";
    case exit_status: return "exit-status";
    case endless_loop: return "endless-loop";
    case endless_recursion: return "endless-recursion";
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
    case needed_change: return "needed-change";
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
