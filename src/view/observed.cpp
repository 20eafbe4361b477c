#include "view/observed.h"

#include "core/search.h"
#include "view/explain.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// The meals around the first wrong one, or all if none is wrong.
Lines list_seen_meals(const Voice& voice, const Observed& observed,
                      std::span<const SeenMeal> meals) {
  const int done = observed.right_meals;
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
                       i == done ? voice.paint(Ink::red, voice.say("seen.wrong")) : ""));
  }
  if (last < count || observed.is_cut_short) rows.push_back({"..."});
  return table(rows, "rlrrl");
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
  for (const Note& remark : observed.remarks) lines.push_back(tell_note(voice, remark));
  return lines;
}

void add_observed(Document& out, const Voice& voice, const Report& report,
                  const Observed& observed) {
  if (observed.meals && !observed.meals->empty()) {
    out.prose(voice.paint(Ink::bold, voice.say("seen.title")));
    out.figure(list_seen_meals(voice, observed, *observed.meals), 2);
  }
  if (report.cause || observed.remarks.empty()) return;
  out.prose(voice.say("seen.symptom") + " " + join(tell_observed(voice, observed), " "));
}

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

}  // namespace babyshark
