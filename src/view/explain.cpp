#include "view/explain.h"

#include "view/grids.h"
#include "view/story.h"

namespace babyshark {
namespace {

StyledText paragraph(const StyledText& text) { return to_block(wrap(text, page_width)); }

StyledLines list_meals(const Messages& messages, const Record& record) {
  std::vector<Row> rows = {
      heading_row(messages, {"meal", "cell", "fish", "distance", "clock", "size", "progress"})};
  rows.reserve(record.meals.size() + 1);
  const StyledText grows = styled(Style::green, messages.say("explain.grows"));
  for (const Meal& meal : record.meals) {
    rows.push_back({as_text(rows.size()), as_text(meal.cell), as_text(meal.fish),
                    as_text(meal.distance), as_text(meal.time), as_text(meal.shark.size),
                    as_text(meal.shark.eaten) + "/" + as_text(meal.shark.size),
                    meal.shark.eaten == 0 ? grows : ""});
  }
  return table(rows, "rlrrrrrl");
}

StyledLines rank_food(const Messages& messages, const Board& board, const Survey& seen) {
  std::vector<Row> rows = {heading_row(messages, {"rank", "distance", "row", "col", "fish"})};
  for (const auto [distance, cell] : seen.food) {
    const int rank = static_cast<int>(rows.size());
    rows.push_back({as_text(rank), as_text(distance), as_text(cell.row), as_text(cell.col),
                    as_text(board.fish(cell)),
                    rank == 1           ? styled(Style::green, messages.say("explain.eaten"))
                    : rank <= seen.tied ? messages.say("explain.tied")
                                        : ""});
  }
  for (const Cell cell : seen.sealed) {
    rows.push_back({"-", "-", as_text(cell.row), as_text(cell.col), as_text(board.fish(cell)),
                    messages.say("explain.sealed")});
  }
  return table(rows, "rrrrrl");
}

StyledLines board_panel(const Messages& messages, const Moment& moment) {
  return titled(messages.say("explain.board"), draw_board(moment));
}

/// One line lower, to line up with a board that has a ruler.
StyledLines under_ruler(StyledLines lines) {
  lines.insert(lines.begin(), "");
  return lines;
}

}  // namespace

StyledText explain_hunt(const Messages& messages, const Record& record) {
  const StyledLines order = titled(messages.say("explain.order"), draw_order(record));
  return to_block(board_panel(messages, record.start)) +
         styled(Style::dim, messages.say("legend.board")) + "\n\n" + to_block(order) +
         styled(Style::dim, messages.say("legend.order")) + "\n\n" +
         (record.meals.empty() ? "" : to_block(list_meals(messages, record)) + "\n") +
         paragraph(tell_ending(messages, record)) +
         styled(Style::bold, messages.say("explain.answer", record.seconds())) + "\n";
}

StyledText explain_meal(const Messages& messages, const Record& record, int meal,
                        const Survey& seen) {
  const Moment before = record.after(meal - 1);
  const Meal& eaten = record.meals[meal - 1];
  Lines path;
  for (const Cell cell : eaten.path) path.push_back(as_text(cell));
  const StyledLines panels =
      side_by_side({board_panel(messages, before),
                    titled(messages.say("explain.distances"), draw_distances(before, seen)),
                    titled(messages.say("explain.route"), draw_route(before, eaten.path))},
                   page_width);
  return paragraph(messages.say("explain.before", meal, record.count(), before.time,
                                before.board.shark(), before.shark.size, before.shark.eaten)) +
         "\n" + to_block(panels) + styled(Style::dim, messages.say("legend.board")) + "\n" +
         styled(Style::dim, messages.say("legend.distances")) + "\n\n" +
         to_block(rank_food(messages, before.board, seen)) + "\n" +
         paragraph(tell_choice(messages, seen)) +
         paragraph(messages.say("explain.path", join(path, " "))) +
         paragraph(messages.say("explain.after", eaten.time, eaten.shark.size, eaten.shark.eaten));
}

StyledLines draw_both_orders(const Messages& messages, const Comparison& comparison,
                             const std::string& label, std::vector<StyledLines> before) {
  const int divergence = comparison.difference.meals + 1;
  const auto add = [&](const std::string& title, const Record& record, const Outcome outcome) {
    const StyledLines order = draw_order(record, divergence);
    const bool ruled = !before.empty() && before.front().size() == order.size() + 2;
    before.push_back(
        titled(title + ": " + tell_outcome(messages, outcome), ruled ? under_ruler(order) : order));
  };
  add(messages.say("compare.right"), comparison.right, comparison.right_outcome());
  add(label, comparison.wrong.record, comparison.wrong.outcome);
  return side_by_side(before, page_width - 2);
}

StyledLines list_both_meals(const Messages& messages, const Comparison& comparison,
                            const std::string& label, int rows) {
  const Record& right = comparison.right;
  const Attempt& wrong = comparison.wrong;
  const int common = comparison.difference.meals;
  const int first = std::max(0, common - rows / 3);
  const int last = std::min(first + rows, std::max(right.count(), wrong.record.count()));
  const auto panel = [&](const std::string& title, const Record& record, const Outcome outcome) {
    std::vector<Row> cells = {heading_row(messages, {"meal", "cell", "distance", "clock", "size"})};
    for (int i = first; i < std::min(last, record.count()); ++i) {
      const Meal& meal = record.meals[i];
      cells.push_back({(i == common ? "*" : "") + as_text(i + 1), as_text(meal.cell),
                       as_text(meal.distance), as_text(meal.time), as_text(meal.shark.size)});
    }
    if (record.count() > last) cells.push_back({"..."});
    return titled(title + ": " + tell_outcome(messages, outcome), table(cells, "rlrrr"));
  };
  return side_by_side({panel(messages.say("compare.right"), right, comparison.right_outcome()),
                       panel(label, wrong.record, wrong.outcome)},
                      page_width - 2);
}

StyledText explain_mistakes(const Messages& messages, const Comparison& comparison,
                            const Mistakes& mistakes) {
  const std::string label = messages.say("compare.wrong");
  StyledText text;
  StyledText hints;
  for (const Mistake* mistake : mistakes) {
    text += paragraph(styled(Style::bold, tell_title(messages, *mistake)) + ". " +
                      tell_mistake(messages, *mistake));
    hints += paragraph(messages.say("compare.hint", messages.say_of("hint", mistake->id)));
  }
  if (const std::string symptoms = tell_symptoms(messages, mistakes); !symptoms.empty())
    return text + paragraph(messages.say("divergence.symptom", symptoms)) + hints;
  return text + "\n" +
         to_block(draw_both_orders(messages, comparison, label,
                                   {board_panel(messages, comparison.right.start)})) +
         styled(Style::dim, messages.say("legend.board")) + "\n" +
         styled(Style::dim, messages.say("legend.orders")) + "\n\n" +
         to_block(list_both_meals(messages, comparison, label, 12)) + "\n" +
         paragraph(tell_divergence(messages, comparison)) + hints;
}

}  // namespace babyshark
