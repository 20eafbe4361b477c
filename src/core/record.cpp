#include "core/record.h"

#include "core/search.h"

namespace babyshark {

Moment Record::after(int count) const {
  Moment moment = start;
  for (const Meal& meal : std::span(meals).first(count)) {
    const Cell left = moment.board.shark();
    moment.board.set_shark(meal.cell);
    if (fish_stay) moment.board.set_fish(left, start.board.fish(left));
    moment.shark = meal.shark;
    moment.time = meal.time;
  }
  return moment;
}

Record record_hunt(const Board& board) {
  Record record = {{board}};
  Hunt hunt(board);
  while (std::optional<Meal> meal = hunt.next()) record.meals.push_back(std::move(*meal));
  record.ending = hunt.ending();
  return record;
}

Survey survey(const Moment& moment) {
  const Board& board = moment.board;
  Survey seen;
  seen.distance.resize(board.cells().size());
  std::vector<std::uint8_t> marks;
  Search search(board, moment.shark.size, marks);
  for (int distance = 0; distance == 0 || search.spread(); ++distance) {
    for (const Cell cell : search.ring()) seen.distance[index_of(board, cell)] = distance;
  }

  for (const Cell cell : cells_of(board)) {
    if (!is_edible(board.fish(cell), moment.shark.size)) continue;
    if (const std::optional<int> distance = seen.distance[index_of(board, cell)]) {
      seen.food.push_back({*distance, cell});
    } else {
      seen.sealed.push_back(cell);
    }
  }
  std::sort(seen.food.begin(), seen.food.end());

  using enum Survey::Rule;
  const auto& food = seen.food;
  for (const Survey::Food& fish : food) seen.tied += fish.distance == food[0].distance ? 1 : 0;
  if (seen.tied == 1) seen.rule = food.size() == 1 ? only : nearest;
  if (seen.tied > 1) seen.rule = food[0].cell.row < food[1].cell.row ? topmost : leftmost;
  return seen;
}

std::vector<Survey> survey_each_meal(const Record& record) {
  std::vector<Survey> surveys;
  surveys.reserve(record.meals.size());
  for (int meals = 0; meals < record.count(); ++meals)
    surveys.push_back(survey(record.after(meals)));
  return surveys;
}

}  // namespace babyshark
