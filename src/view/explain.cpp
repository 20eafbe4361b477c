#include "view/explain.h"

#include "view/grids.h"
#include "view/story.h"

namespace babyshark {
namespace {

std::string paragraph(const std::string& text) { return to_block(wrap(text, page_width)); }

Lines list_meals(const Voice& voice, const Record& record) {
  std::vector<Lines> rows = {
      heading_row(voice, {"meal", "cell", "fish", "distance", "clock", "size", "progress"})};
  rows.reserve(record.meals.size() + 1);
  const std::string grows = voice.paint(Ink::green, voice.say("explain.grows"));
  for (const Meal& meal : record.meals) {
    rows.push_back({as_text(rows.size()), as_text(meal.cell), as_text(meal.fish),
                    as_text(meal.distance), as_text(meal.time), as_text(meal.shark.size),
                    as_text(meal.shark.eaten) + "/" + as_text(meal.shark.size),
                    meal.shark.eaten == 0 ? grows : ""});
  }
  return table(rows, "rlrrrrrl");
}

Lines rank_food(const Voice& voice, const Board& board, const Survey& seen) {
  std::vector<Lines> rows = {heading_row(voice, {"rank", "distance", "row", "col", "fish"})};
  for (const auto [distance, cell] : seen.food) {
    const int rank = static_cast<int>(rows.size());
    rows.push_back({as_text(rank), as_text(distance), as_text(cell.row), as_text(cell.col),
                    as_text(board.fish(cell)),
                    rank == 1           ? voice.paint(Ink::green, voice.say("explain.eaten"))
                    : rank <= seen.tied ? voice.say("explain.tied")
                                        : ""});
  }
  for (const Cell cell : seen.sealed) {
    rows.push_back({"-", "-", as_text(cell.row), as_text(cell.col), as_text(board.fish(cell)),
                    voice.say("explain.sealed")});
  }
  return table(rows, "rrrrrl");
}

Lines board_panel(const Voice& voice, const Moment& moment) {
  return titled(voice, voice.say("explain.board"), draw_board(voice, moment));
}

/// One line lower, to line up with a board that has a ruler.
Lines under_ruler(Lines lines) {
  lines.insert(lines.begin(), "");
  return lines;
}

}  // namespace

std::string explain_hunt(const Voice& voice, const Record& record) {
  const Lines order = titled(voice, voice.say("explain.order"), draw_order(voice, record));
  return to_block(board_panel(voice, record.start)) +
         voice.paint(Ink::dim, voice.say("legend.board")) + "\n\n" + to_block(order) +
         voice.paint(Ink::dim, voice.say("legend.order")) + "\n\n" +
         (record.meals.empty() ? "" : to_block(list_meals(voice, record)) + "\n") +
         paragraph(tell_ending(voice, record)) +
         voice.paint(Ink::bold, voice.say("explain.answer", record.seconds())) + "\n";
}

std::string explain_meal(const Voice& voice, const Record& record, int meal) {
  const Moment before = record.after(meal - 1);
  const Meal& eaten = record.meals[meal - 1];
  const Survey seen = survey(before);
  Lines path;
  for (const Cell cell : eaten.path) path.push_back(as_text(cell));
  const Lines panels = side_by_side(
      {board_panel(voice, before),
       titled(voice, voice.say("explain.distances"), draw_distances(voice, before, seen)),
       titled(voice, voice.say("explain.route"), draw_route(voice, before, eaten.path))},
      page_width);
  return paragraph(voice.say("explain.before", meal, record.count(), before.time,
                             before.board.shark(), before.shark.size, before.shark.eaten)) +
         "\n" + to_block(panels) + voice.paint(Ink::dim, voice.say("legend.board")) + "\n" +
         voice.paint(Ink::dim, voice.say("legend.distances")) + "\n\n" +
         to_block(rank_food(voice, before.board, seen)) + "\n" +
         paragraph(tell_choice(voice, seen)) +
         paragraph(voice.say("explain.path", join(path, " "))) +
         paragraph(voice.say("explain.after", eaten.time, eaten.shark.size, eaten.shark.eaten));
}

Lines draw_both_orders(const Voice& voice, const Record& right, const Attempt& wrong,
                       const std::string& label, std::vector<Lines> before) {
  const int parting = meals_in_common(right, wrong.record) + 1;
  const auto add = [&](const std::string& title, const Record& record, const Outcome outcome) {
    const Lines order = draw_order(voice, record, parting);
    const bool ruled = !before.empty() && before.front().size() == order.size() + 2;
    before.push_back(titled(voice, title + ": " + tell_outcome(voice, outcome),
                            ruled ? under_ruler(order) : order));
  };
  add(voice.say("compare.right"), right, {.seconds = right.seconds()});
  add(label, wrong.record, wrong.outcome);
  return side_by_side(before, page_width - 2);
}

Lines list_both_meals(const Voice& voice, const Record& right, const Attempt& wrong,
                      const std::string& label, int rows) {
  const int common = meals_in_common(right, wrong.record);
  const int first = std::max(0, common - rows / 3);
  const int last = std::min(first + rows, std::max(right.count(), wrong.record.count()));
  const auto panel = [&](const std::string& title, const Record& record, const Outcome outcome) {
    std::vector<Lines> cells = {heading_row(voice, {"meal", "cell", "distance", "clock", "size"})};
    for (int i = first; i < std::min(last, record.count()); ++i) {
      const Meal& meal = record.meals[i];
      cells.push_back({(i == common ? "*" : "") + as_text(i + 1), as_text(meal.cell),
                       as_text(meal.distance), as_text(meal.time), as_text(meal.shark.size)});
    }
    if (record.count() > last) cells.push_back({"..."});
    return titled(voice, title + ": " + tell_outcome(voice, outcome), table(cells, "rlrrr"));
  };
  return side_by_side({panel(voice.say("compare.right"), right, {.seconds = right.seconds()}),
                       panel(label, wrong.record, wrong.outcome)},
                      page_width - 2);
}

std::string explain_mistakes(const Voice& voice, const Record& right, const Mistakes& mistakes) {
  const Attempt wrong = attempt(rules_with(mistakes), right.start.board);
  const std::string label = voice.say("compare.wrong");
  std::string text;
  std::string hints;
  for (const Mistake* mistake : mistakes) {
    text += paragraph(voice.paint(Ink::bold, std::string(mistake->id)) + ": " +
                      tell_mistake(voice, *mistake));
    hints += paragraph(voice.say("compare.hint", voice.say_of("hint", mistake->id)));
  }
  if (const std::string symptoms = tell_symptoms(voice, mistakes); !symptoms.empty())
    return text + paragraph(voice.say("parting.symptom", symptoms)) + hints;
  return text + "\n" +
         to_block(draw_both_orders(voice, right, wrong, label, {board_panel(voice, right.start)})) +
         voice.paint(Ink::dim, voice.say("legend.board")) + "\n" +
         voice.paint(Ink::dim, voice.say("legend.orders")) + "\n\n" +
         to_block(list_both_meals(voice, right, wrong, label, 12)) + "\n" +
         paragraph(tell_parting(voice, right, wrong)) + hints;
}

}  // namespace babyshark
