#include "view/observed.h"

#include "view/explain.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// The meals around the first wrong one, or all if none is wrong.
StyledLines list_seen_meals(const Messages& messages, const Observed& observed,
                            std::span<const SeenMeal> meals) {
  const int done = observed.right_meals;
  const int count = static_cast<int>(meals.size());
  const bool all = observed.kind == WrongStep::none;
  const int first = all || done <= 4 ? 0 : done - 3;
  const int last = all ? count : std::min(count, done + 2);
  const auto row = [&](const StyledText& number, const StyledText& cell, const StyledText& time,
                       const StyledText& size, const StyledText& remark) {
    Row cells = {number, cell};
    if (!observed.clock_name.empty()) cells.push_back(time);
    if (!observed.size_name.empty()) cells.push_back(size);
    cells.resize(4);
    cells.push_back(remark);
    return cells;
  };
  const auto bold = [&](const std::string& text) {
    return styled(Style::bold, cut(clean(text), 24));
  };
  const auto known = [](std::optional<int> value) { return value ? as_text(*value) : "?"; };
  const std::string_view first_wrong = observed.difference == WrongStep::size    ? "seen.wrong-size"
                                       : observed.difference == WrongStep::clock ? "seen.wrong-time"
                                                                                 : "seen.wrong";
  std::vector<Row> rows = {row(bold(messages.say("column.meal")), bold(messages.say("column.cell")),
                               bold(observed.clock_name), bold(observed.size_name), "")};
  if (first > 0) rows.push_back({"..."});
  for (int i = first; i < last; ++i) {
    rows.push_back(row(as_text(i + 1), as_text(meals[i].cell), known(meals[i].time),
                       known(meals[i].size),
                       i == done ? styled(Style::red, messages.say(first_wrong)) : ""));
  }
  if (last < count || observed.is_cut_short) rows.push_back({"..."});
  if (observed.kind == WrongStep::stops_early && last == count && !observed.is_cut_short)
    rows.push_back(row("", "", "", "", styled(Style::red, messages.say("seen.stops"))));
  return table(rows, "rlrrl");
}

}  // namespace

std::string_view name_of(WrongStep kind) {
  constexpr std::array<std::string_view, 11> names = {"",       "start", "fish",        "clock",
                                                      "size",   "place", "stops-early", "goes-on",
                                                      "output", "hang",  "crash"};
  return names[static_cast<int>(kind)];
}

Lines tell_observed(const Messages& messages, const Observed& observed) {
  Lines lines;
  for (const Note& remark : observed.remarks) lines.push_back(tell_note(messages, remark));
  return lines;
}

void add_observed(Document& out, const Messages& messages, const Report& report,
                  const Observed& observed) {
  if (observed.meals && !observed.meals->empty()) {
    out.prose(styled(Style::bold, messages.say("seen.title")));
    out.figure(list_seen_meals(messages, observed, *observed.meals), 2);
  }
  if (observed.meals && observed.meals->empty() && observed.kind == WrongStep::stops_early)
    out.prose(messages.say("seen.no-meals"));
  if (report.cause || observed.remarks.empty()) return;
  out.prose(messages.say("seen.symptom") + " " + join(tell_observed(messages, observed), " "));
}

}  // namespace babyshark
