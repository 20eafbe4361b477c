#include "view/page_data.h"

#include <unordered_map>

#include <nlohmann/json.hpp>

#include "view/cause.h"
#include "view/observed.h"
#include "view/patch.h"
#include "view/question.h"
#include "view/report.h"
#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

using Json = nlohmann::ordered_json;

Json cell_json(std::optional<Cell> cell) { return cell ? Json{cell->row, cell->col} : Json(); }

/// The page puts it in words, in whichever language is chosen then.
Json note_json(const Note& note) { return {{"key", note.key}, {"values", note.values}}; }

/// Most of what a run's steps hold is the same again and again, so each piece is written once.
class Pieces {
 public:
  int index_of(Json piece) {
    const auto [entry, is_new] = indexes_.try_emplace(
        piece.dump(-1, ' ', false, Json::error_handler_t::replace), all.size());
    if (is_new) all.push_back(std::move(piece));
    return entry->second;
  }

  Json all = Json::array();

 private:
  std::unordered_map<std::string, int> indexes_;
};

Json change_json(const Change& change, Pieces& pieces) {
  constexpr std::string_view parts[] = {"shark", "size",      "fish",     "mark",   "number",
                                        "queue", "candidate", "variable", "output", "unfollowed"};
  Json json = {{"part", parts[static_cast<int>(change.part)]}, {"key", change.key}};
  if (!change.value) return json;
  json["value"] = *change.value;
  if (!change.name.empty()) json["name"] = change.name;
  if (!change.function.empty()) json["function"] = change.function;
  if (change.cell) json["cell"] = cell_json(change.cell);
  for (const auto& [text, cell] : change.items)
    json["items"].push_back(pieces.index_of({{"text", text}, {"cell", cell_json(cell)}}));
  return json;
}

/// Its meals, what is said of it, and its changes. All but the first are pieces.
Json step_json(const TimelineStep& step, Pieces& pieces) {
  Json said = {{"line", step.line}};
  if (step.judged) said["judged"] = cell_json(step.judged);
  if (step.from) said["from"] = cell_json(step.from);
  for (const auto& [code, values, held, is_whole] : step.conditions)
    said["conditions"].push_back(
        {{"code", code}, {"values", values}, {"held", held}, {"isWhole", is_whole}});
  for (const Note& remark : step.remarks) said["remarks"].push_back(note_json(remark));
  Json json = {step.meals, pieces.index_of(std::move(said))};
  for (const Change& change : step.changes)
    json.push_back(pieces.index_of(change_json(change, pieces)));
  return json;
}

Json search_json(const TimelineSearch& search, int number) {
  Json reasons = Json::object();
  for (const auto& [cell, list] : search.reasons) {
    for (const auto& [sentence, step] : list)
      reasons[as_text(cell)].push_back({{"sentence", note_json(sentence)}, {"step", step}});
  }
  return {{"number", number},      {"firstStep", search.first_step},
          {"meals", search.meals}, {"chosen", cell_json(search.chosen)},
          {"reasons", reasons},    {"otherwise", note_json(search.otherwise)}};
}

Json timeline_json(const Timeline& timeline) {
  Pieces pieces;
  Json steps = Json::array(), searches = Json::array();
  for (const TimelineStep& step : timeline.steps) steps.push_back(step_json(step, pieces));
  for (const TimelineSearch& search : timeline.searches)
    searches.push_back(search_json(search, static_cast<int>(searches.size()) + 1));
  return {{"board", to_slashed(timeline.board)}, {"isCutShort", timeline.is_cut_short},
          {"pieces", std::move(pieces.all)},     {"steps", std::move(steps)},
          {"searches", std::move(searches)},     {"rightMeals", timeline.right_meals},
          {"causeStep", timeline.cause_step},    {"askedFirst", cell_json(timeline.asked_first)}};
}

Json own_hunt_json(const Observed& observed, std::span<const SeenMeal> seen_meals,
                   const Record& record) {
  Json meals = Json::array();
  for (const SeenMeal& seen : seen_meals) {
    const Meal& meal = record.meals[meals.size()];
    Lines values;
    if (seen.time) values.push_back(observed.clock_name + " = " + as_text(*seen.time));
    if (seen.size) values.push_back(observed.size_name + " = " + as_text(*seen.size));
    Json path = Json::array();
    for (const Cell cell : meal.path) path.push_back(cell_json(cell));
    meals.push_back({{"row", meal.cell.row},
                     {"col", meal.cell.col},
                     {"time", meal.time},
                     {"size", meal.shark.size},
                     {"eaten", seen.count.value_or(meal.shark.eaten)},
                     {"path", path},
                     {"rest", cell_json(seen.next_start)},
                     {"line", seen.line},
                     {"values", join(values, ", ")}});
  }
  return {{"meals", meals},
          {"start", cell_json(record.start.board.shark())},
          {"size", record.start.shark.size},
          {"rightMeals", observed.right_meals},
          {"isCutShort", observed.is_cut_short}};
}

/// What it gave in place of the answer.
std::string tell_own_outcome(const Messages& messages, const JudgedRun& run) {
  return run.was_stopped() ? tell_verdict(messages, run.verdict).plain()
                           : tell_outcome(messages, run.outcome);
}

Json text_json(Locale locale, const Report& report, bool is_whole) {
  const Messages messages = {locale, report.cells};
  const std::optional<JudgedRun>& run = report.failure ? report.failure : report.only_run;
  Lines difference = report.observed ? tell_observed(messages, *report.observed) : Lines{};
  Lines cause;
  if (report.cause) {
    cause = {tell_cause(messages, *report.cause)};
    for (const Note& note : report.cause->evidence) cause.push_back(tell_note(messages, note));
    difference.push_back(tell_place(messages, report, report.cause->line()) + " " + cause[0]);
  }
  Document change;
  if (report.fix) {
    change.prose(messages.say("change.title"));
    change.figure(draw_patch(report, report.fix->patch));
  }
  return {{"verdict", tell_verdict(messages, report).plain()},
          {"lead", compose_lead(messages, report).html()},
          {"details", is_whole ? compose_details(messages, report).html() : ""},
          {"change", change.html()},
          {"question", is_whole && calls_for_question(report) ? as_question(messages, report) : ""},
          {"outcome", run && !report.awaits_limit ? tell_own_outcome(messages, *run) : ""},
          {"difference", join(difference, " ")},
          {"cause", join(cause, " ")}};
}

Json opening_json(Locale locale, const std::optional<Board>& board, const Mistakes& mistakes) {
  Lines names;
  for (const Mistake* mistake : mistakes) names.push_back(mistake->short_name());
  return {{"board", board ? Json(to_slashed(*board)) : Json()},
          {"mistakes", names},
          {"locale", locale == Locale::korean ? "ko" : "en"}};
}

std::string for_script(const Json& json) {
  return replaced(json.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
}

}  // namespace

std::string page_json(Locale locale, const Board& board, const Mistakes& mistakes) {
  return for_script(opening_json(locale, board, mistakes));
}

std::string page_json(Locale locale, const Report& report, bool is_whole) {
  Json json =
      opening_json(locale, report.board(), report.diagnosis ? report.diagnosis->model : Mistakes{});
  Json& fields = json["report"] = {{"file", clean(report.file)},
                                   {"accepted", report.is_accepted()},
                                   {"awaitsLimit", report.awaits_limit},
                                   {"maySearchForFix", report.may_search_for_fix},
                                   {"line", report.blamed_line()},
                                   {"causeLine", report.cause ? report.cause->line() : 0},
                                   {"source", split_lines(replaced(report.source, "\r", ""))},
                                   {"en", text_json(Locale::english, report, is_whole)},
                                   {"ko", text_json(Locale::korean, report, is_whole)}};
  if (report.only_run)
    fields["output"] = {{"out", report.only_run->run.out}, {"err", report.only_run->run.err}};
  if (report.observed && report.observed->meals && report.own_hunt)
    fields["hunt"] = own_hunt_json(*report.observed, *report.observed->meals, *report.own_hunt);
  if (report.fix) fields["fixed"] = replaced(report.fix->patch.result, "\r", "");
  if (report.timeline) fields["timeline"] = timeline_json(*report.timeline);
  return for_script(json);
}

}  // namespace babyshark
