#include "view/observed.h"

#include "core/search.h"
#include "judge/watch/parting.h"
#include "view/explain.h"
#include "view/grids.h"
#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// The meals around the first wrong one, or all if none is wrong.
Lines list_seen_meals(const Voice& voice, const Observed& observed, std::span<const SeenMeal> meals,
                      const Record& right) {
  const int done = meals_in_common(meals, right);
  const int count = static_cast<int>(meals.size());
  const bool all = observed.kind == Observed::Kind::none;
  const int first = all || done <= 4 ? 0 : done - 3;
  const int last = all ? count : std::min(count, done + 2);
  const auto row = [&](const std::string& number, const std::string& cell, const std::string& time,
                       const std::string& size, const std::string& remark) {
    Lines cells = {number, cell};
    if (!observed.clock_name.empty()) cells.push_back(time);
    if (!observed.size_name.empty()) cells.push_back(size);
    cells.resize(4);
    cells.push_back(remark);
    return cells;
  };
  const auto bold = [&](const std::string& text) {
    return voice.paint(Ink::bold, cut(clean(text), 24));
  };
  const auto known = [](std::optional<int> value) { return value ? as_text(*value) : "?"; };
  std::vector<Lines> rows = {row(bold(voice.say("column.meal")), bold(voice.say("column.cell")),
                                 bold(observed.clock_name), bold(observed.size_name), "")};
  if (first > 0) rows.push_back({"..."});
  for (int i = first; i < last; ++i) {
    rows.push_back(row(as_text(i + 1), as_text(meals[i].cell), known(meals[i].time),
                       known(meals[i].size),
                       i < done    ? voice.paint(Ink::green, voice.say("seen.right"))
                       : i == done ? voice.paint(Ink::red, voice.say("seen.wrong"))
                                   : ""));
  }
  if (last < count) rows.push_back({"..."});
  return table(rows, "rlrrl");
}

/// A large board is cut down to the part around the cell that differs.
Lines draw_searches(const Voice& voice, const SeenSearch& search, const Moment& moment) {
  const Board& board = moment.board;
  const int side = std::min(board.size(), 7);
  const Cell odd = search.odd.value_or(board.shark());
  const auto corner = [&](int at) { return std::clamp(at - side / 2, 0, board.size() - side); };
  const Window window = {{corner(odd.row), corner(odd.col)}, side, side};
  const auto draw = [&](const std::vector<std::optional<int>>& values, bool numbers,
                        std::span<const Cell> stale) {
    return draw_grid(voice, window, 4, [&](Cell cell) {
      const std::optional<int> value = values[index_of(board, cell)];
      const std::string text = value ? (numbers ? as_text(*value) : "o")
                               : std::count(stale.begin(), stale.end(), cell) > 0 ? "x"
                               : is_passable(board.fish(cell), moment.shark.size) ? "-"
                                                                                  : "#";
      return cell == search.odd ? voice.paint(Ink::red, text + "*") : text + " ";
    });
  };
  Lines lines = side_by_side(
      {titled(voice, voice.say("seen.your-grid", clean(search.variable)),
              draw(search.marks, search.has_distances, search.stale)),
       titled(voice, voice.say("seen.true-grid"), draw(survey(moment).distance, true, {}))},
      page_width);
  lines.push_back(voice.paint(
      Ink::dim, voice.say(search.has_distances ? "legend.seen-distances" : "legend.seen-marks") +
                    (search.stale.empty() ? "" : "   " + voice.say("legend.seen-stale"))));
  return lines;
}

}  // namespace

std::string_view name_of(Observed::Kind kind) {
  constexpr std::array<std::string_view, 11> names = {"",       "start", "fish",        "clock",
                                                      "size",   "place", "stops-early", "goes-on",
                                                      "output", "hang",  "crash"};
  return names[static_cast<int>(kind)];
}

Lines tell_observed(const Voice& voice, const Observed& observed) {
  Lines lines;
  for (const Remark& remark : observed.remarks) lines.push_back(tell_note(voice, remark.note));
  return lines;
}

void add_observed(Document& out, const Voice& voice, const Report& report,
                  const Observed& observed) {
  const Record right = record_hunt(observed.board);
  out.prose(voice.paint(Ink::bold, voice.say("seen.title")));
  if (observed.meals && !observed.meals->empty())
    out.figure(list_seen_meals(voice, observed, *observed.meals, right), 2);
  else if (observed.meals)
    out.prose(voice.say("seen.no-meals"), 2);

  // Sentences run on, until one has a line to quote.
  Lines sentences;
  int quoted = 0;
  for (const Remark& remark : observed.remarks) {
    sentences.push_back(tell_note(voice, remark.note));
    if (remark.line == 0 || remark.line == std::exchange(quoted, remark.line)) continue;
    out.prose(join(std::exchange(sentences, {}), " "));
    out.figure({voice.paint(Ink::dim, pad_left(as_text(remark.line), 5) + " | ") +
                voice.paint(Ink::cyan, cut(clean(report.code_on(remark.line)), page_width - 8))});
  }
  if (!sentences.empty()) out.prose(join(sentences, " "));
  if (observed.search)
    out.figure(draw_searches(voice, *observed.search, right.after(observed.meal - 1)), 2);
}

Record as_record(const Observed& observed) {
  Record record = {{observed.board}};
  Board board = observed.board;
  Shark shark;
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
    board.set_shark(seen.cell);
  }
  return record;
}

}  // namespace babyshark
