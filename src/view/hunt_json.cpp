#include "view/hunt_json.h"

#include "babyshark/solve.h"
#include "view/story.h"

namespace babyshark {
namespace {

std::string field(std::string_view name, std::int64_t value) {
  return "\"" + std::string(name) + "\":" + as_text(value) + ",";
}

void write_meal(const Meal& meal, bool first, const Sink& sink) {
  sink((first ? "{" : ",{") + field("row", meal.cell.row) + field("col", meal.cell.col) +
       field("fish", meal.fish) + field("distance", meal.distance) + field("time", meal.time) +
       field("size", meal.shark.size) + field("eaten", meal.shark.eaten) + "\"path\":[");
  for (const Cell& cell : meal.path) sink((&cell == meal.path.data() ? "" : ",") + to_json(cell));
  sink("]}");
}

void write_attempt(const Board& board, const Mistakes& mistakes, const Sink& sink) {
  const Attempt wrong = attempt(rules_with(mistakes), board);
  const Record right = record_hunt(board);
  const int common = meals_in_common(right, wrong.record);
  const bool same = wrong.outcome == Outcome{.seconds = right.seconds()} &&
                    wrong.record.count() == right.count() && common == right.count();
  const bool answers = wrong.outcome.kind == Outcome::Kind::answer;
  sink(R"(,"mistaken":{"outcome":")" + std::string(name_of(wrong.outcome.kind)) +
       R"(","seconds":)" + (answers ? as_text(wrong.outcome.seconds) : "null") + R"(,"meal":)" +
       (same ? "null" : as_text(common + 1)) + R"(,"meals":[)");
  for (const Meal& meal : wrong.record.meals)
    write_meal(meal, &meal == wrong.record.meals.data(), sink);
  sink("]}");
}

}  // namespace

std::string to_json(Cell cell) { return "[" + as_text(cell.row) + "," + as_text(cell.col) + "]"; }

std::int64_t write_hunt_json(const Board& board, const Mistakes& mistakes, const Sink& sink) {
  const std::int64_t seconds = solve(board);
  sink("{" + field("seconds", seconds) + field("n", board.size()) +
       "\"start\":" + to_json(board.shark()) + ",\"meals\":[");
  Hunt hunt(board);
  for (bool first = true; const std::optional<Meal> meal = hunt.next(); first = false)
    write_meal(*meal, first, sink);
  sink(R"(],"end":")" + std::string(name_of(hunt.ending())) + "\"," +
       field("left", count_fish(hunt.board())) + "\"sealed\":[");
  bool first = true;
  for (const Cell cell : cells_of(board)) {
    if (is_edible(hunt.board().fish(cell), hunt.shark().size))
      sink((std::exchange(first, false) ? "" : ",") + to_json(cell));
  }
  sink("]");
  if (!mistakes.empty()) write_attempt(board, mistakes, sink);
  sink("}");
  return seconds;
}

}  // namespace babyshark
