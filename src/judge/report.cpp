#include "judge/report.h"

#include "core/search.h"

namespace babyshark {
namespace {

/// The routes between the meals were not seen, so each is a shortest one.
Record as_record(const Observed& observed) {
  Board board = observed.board;
  board.set_shark(observed.start.value_or(board.shark()));
  Shark shark = {.size = observed.first_size.value_or(Shark().size)};
  Record record = {{board, shark}};
  std::vector<std::uint8_t> scratch;
  for (const SeenMeal& seen : observed.meals.value_or(std::vector<SeenMeal>{})) {
    std::vector<Cell> path = {board.shark(), seen.cell};
    for (Search search(board, shark.size, scratch); search.spread();) {
      if (std::count(search.ring().begin(), search.ring().end(), seen.cell) > 0)
        path = search.path_to(seen.cell);
    }
    if (++shark.eaten == shark.size) shark = {shark.size + 1, 0};
    shark.size = seen.size.value_or(shark.size);
    const int distance = static_cast<int>(path.size()) - 1;
    record.meals.push_back(
        {seen.cell, board.fish(seen.cell), distance, seen.time.value_or(0), shark, path});
    board.set_fish(seen.cell, 0);
    board.set_shark(seen.next_start.value_or(seen.cell));
  }
  return record;
}

bool shows_on(const JudgedRun& failure, const Mistake& mistake) {
  if (const Symptom* symptom = mistake.symptom())
    return symptom->sign == Symptom::Sign::extra_output ? failure.printed_more
                                                        : failure.was_stopped();
  const Comparison both = compare(failure.board, {&mistake});
  return both.wrong.outcome != both.right_outcome() || both.difference.meals < both.right.count();
}

void add_hunts(Report& report) {
  if (report.observed && report.observed->meals) report.own_hunt = as_record(*report.observed);
  if (!report.failure) return;
  report.right_hunt = record_hunt(report.failure->board);
  if (!report.diagnosis) return;
  for (NamedMistake& named : report.diagnosis->named) {
    named.comparison = compare(named.board, {named.mistake});
    named.shows_on_failure = shows_on(*report.failure, *named.mistake);
  }
}

void add_notes(Report& report) {
  std::vector<Note>& notes = report.notes;
  notes.insert(notes.end(), report.remarks.begin(), report.remarks.end());
  if (report.boards_left_out > 0) {
    report.out_of_budget.push_back(Stage::stressing);
    notes.push_back({"note.fewer-boards", {as_text(report.boards_left_out)}});
  }
  if (report.may_shrink_further) {
    report.out_of_budget.push_back(Stage::shrinking);
    notes.push_back({"note.not-smallest"});
  }
  if (report.diagnosis && report.diagnosis->unfinished)
    report.out_of_budget.push_back(Stage::diagnosing);
  if (report.starts_with_blank_line && !report.failure) notes.push_back({"note.blank-first-line"});
  if (report.unstable) notes.push_back({"note.unstable"});
  if (report.failure && report.failure->printed_more && report.failure->logic_is_right())
    notes.push_back({"note.last-number-right"});
  // What is undefined may cause all the rest, so it comes first.
  if (!report.failure || !report.has_hints) report.warnings.clear();
  if (const std::optional<Finding>& finding = report.finding; finding && !finding->what.empty()) {
    report.warnings.insert(
        report.warnings.begin(),
        Note{report.failure ? "note.sanitizer" : "note.latent-fault",
             {std::to_string(finding->line), finding->what, report.code_on(finding->line)}});
  }
}

}  // namespace

Report report_of(const Setting& setting, const Judgement& judgement, const Explanation& explanation,
                 bool has_hints) {
  Report report = {setting, judgement, explanation};
  report.has_hints = has_hints;
  if (report.failure) report.verdict = report.failure->verdict;
  // A program that builds only with our fixes has a compile error, whatever the fixed copy does.
  if (!report.fixes.empty()) report.verdict_if_fixed = std::exchange(report.verdict, Verdict::CE);
  add_notes(report);
  add_hunts(report);
  return report;
}

}  // namespace babyshark
