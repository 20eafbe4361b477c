#include "view/hunt_json.h"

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

void write_wrong_hunt(const Comparison& comparison, const Sink& sink) {
  const Attempt& wrong = comparison.wrong;
  const int common = comparison.difference.meals;
  const bool same =
      wrong.outcome == comparison.right_outcome() && comparison.difference.kind == WrongStep::none;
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

void write_hunt_json(Hunt hunt, std::int64_t seconds, const std::optional<Comparison>& comparison,
                     const Sink& sink) {
  const Board& board = hunt.board();
  sink("{" + field("seconds", seconds) + field("n", board.size()) +
       "\"start\":" + to_json(board.shark()) + ",\"meals\":[");
  for (bool first = true; const std::optional<Meal> meal = hunt.next(); first = false)
    write_meal(*meal, first, sink);
  sink(R"(],"end":")" + std::string(name_of(hunt.ending())) + "\"," +
       field("left", count_fish(board)) + "\"sealed\":[");
  bool first = true;
  for (const Cell cell : cells_of(board)) {
    if (is_edible(board.fish(cell), hunt.shark().size))
      sink((std::exchange(first, false) ? "" : ",") + to_json(cell));
  }
  sink("]");
  if (comparison) write_wrong_hunt(*comparison, sink);
  sink("}");
}

}  // namespace babyshark
