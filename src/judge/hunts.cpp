#include "judge/hunts.h"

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

}  // namespace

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

}  // namespace babyshark
