#include "view/json.h"

#include <nlohmann/json.hpp>

#include "text/encoding.h"
#include "view/against.h"
#include "view/cause.h"
#include "view/diagnosis.h"
#include "view/observed.h"
#include "view/patch.h"
#include "view/story.h"
#include "view/verdict.h"
#include "view/why.h"

namespace babyshark {
namespace {

using Json = nlohmann::ordered_json;

Json names_of(const Mistakes& set) {
  Json names = Json::array();
  for (const Mistake* mistake : set) names.push_back(mistake->short_name());
  return names;
}

Json cause_json(const Messages& messages, const std::optional<Cause>& cause) {
  if (!cause) return nullptr;
  Lines evidence;
  for (const Note& note : cause->evidence) evidence.push_back(tell_note(messages, note));
  const CellPlace place = place_in(messages.cells, cause->line());
  return {{"line", cause->line()},
          {"lines", cause->lines},
          {"cell", place.cell != 0 ? Json{{"number", place.cell}, {"line", place.line}} : Json()},
          {"kind", name_of(cause->kind)},
          {"certainty", name_of(certainty_of(*cause))},
          {"summary", tell_cause(messages, *cause)},
          {"evidence", evidence},
          {"hint", tell_fix(messages, *cause)},
          {"input", cause->board ? Json(to_text(*cause->board)) : Json()}};
}

Json fix_json(const Messages& messages, const Report& report, const Fix& fix) {
  Json causes = Json::array();
  for (const Cause& cause : fix.causes) causes.push_back(cause_json(messages, cause));
  return {{"patch", unified_diff(decode(report.patch_path), decode_file(report.saved), fix.patch)},
          {"complete", report.has_complete_fix()},
          {"causes", causes},
          {"boards", fix.boards},
          {"passed", fix.is_complete ? fix.boards : fix.passed},
          {"passed_before", fix.is_complete ? Json() : Json(fix.passed_before)}};
}

Json mistake_json(const Messages& messages, const NamedMistake& named) {
  const Mistake& mistake = *named.mistake;
  const Comparison& both = named.comparison.value();
  const Attempt& wrong = both.wrong;
  const bool simulated = mistake.deviation() != nullptr;
  return {
      {"id", mistake.id},
      {"variant", mistake.variant()},
      {"twins", names_of(named.twins)},
      {"likely", named.likely},
      {"summary", tell_mistake(messages, mistake)},
      {"hint", tell_hint(messages, named)},
      {"input", to_text(named.board)},
      {"expected", both.right.seconds()},
      {"got", simulated && wrong.outcome.kind == Outcome::Kind::answer ? Json(wrong.outcome.seconds)
                                                                       : Json()},
      {"meal", simulated ? Json(both.difference.meals + 1) : Json()},
      {"partial", named.partial},
      {"line", named.cause ? Json(named.cause->line()) : Json()}};
}

Json diagnosis_json(const Diagnosis& diagnosis) {
  Json json = {{"passing", diagnosis.passing},
               {"failing", diagnosis.failing},
               {"fresh", diagnosis.fresh},
               {"rivals", Json::array()}};
  for (const Mistakes& set : diagnosis.rivals) json["rivals"].push_back(names_of(set));
  return json;
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json observed_json(const Messages& messages, const Observed& observed) {
  const auto unless = [](bool unknown, const auto& value) {
    return unknown ? Json() : Json(value);
  };
  Json meals = observed.meals ? Json::array() : Json();
  for (const SeenMeal& meal : observed.meals.value_or(std::vector<SeenMeal>{})) {
    meals.push_back({{"row", meal.cell.row},
                     {"col", meal.cell.col},
                     {"line", meal.line},
                     {"time", or_null(meal.time)},
                     {"size", or_null(meal.size)}});
  }
  return {{"meals", meals},
          {"kind", unless(observed.kind == WrongStep::none, name_of(observed.kind))},
          {"meal", unless(observed.meal == 0, observed.meal)},
          {"line", unless(observed.line == 0, observed.line)},
          {"clock_name", unless(observed.clock_name.empty(), observed.clock_name)},
          {"size_name", unless(observed.size_name.empty(), observed.size_name)},
          {"remarks", tell_observed(messages, observed)}};
}

Json sandbox_json(const Report& report) {
  if (report.trouble) return nullptr;
  return {{"enabled", report.confinement.is_on}, {"unconfined", gaps_in(report.confinement)}};
}

Json failure_json(const std::optional<JudgedRun>& seen) {
  if (!seen) return nullptr;
  return {{"input", to_text(seen->board)},
          {"expected", seen->expected},
          {"output", seen->run.out},
          {"stderr", seen->run.err},
          {"exit", seen->run.end == Usage::End::exited ? Json(seen->run.code) : Json()},
          {"signal", seen->run.end == Usage::End::signalled ? Json(seen->run.code) : Json()}};
}

Json against_json(const Messages& messages, const Against& against) {
  Json needed = Json::array();
  for (const auto& [line, failure] : against.needed)
    needed.push_back({{"line", line}, {"counterexample", failure_json(failure)}});
  return {{"file", decode(against.file)},
          {"verdict", name_of(against.verdict)},
          {"counterexample", failure_json(against.failure)},
          {"summary", tell_against(messages, against)},
          {"changes", needed.empty() ? Json() : Json(against.changes)},
          {"needed", needed}};
}

Json work_json(const SearchWork& work) {
  return {{"input", to_text(work.board)},
          {"explored", work.explored},
          {"least", work.least},
          {"cut_short", work.is_cut_short}};
}

Json fields_of(Locale locale, const Report& report) {
  const Messages messages = {locale, report.cells};
  Json json = {
      {"file", decode(report.file)},
      {"language", report.language.empty() ? Json() : Json(report.language)},
      {"verdict", report.trouble ? Json() : Json(name_of(report.verdict))},
      {"error", report.trouble ? Json(tell_note(messages, *report.trouble)) : Json()},
      {"boards", report.boards},
      {"time_ms", std::chrono::round<std::chrono::milliseconds>(report.worst_time).count()},
      {"memory_kb", report.worst_memory_kb},
      {"counterexample", failure_json(report.failure)},
      {"unstable", report.unstable},
      {"compiler_output", report.compiler_output},
      {"notes", Json::array()},
      {"mistakes", Json::array()},
      {"diagnosis", report.diagnosis ? diagnosis_json(*report.diagnosis) : Json()},
      {"out_of_budget", Json::array()},
      {"observed", report.observed ? observed_json(messages, *report.observed) : Json()},
      {"mended", report.verdict_if_fixed ? Json(name_of(*report.verdict_if_fixed)) : Json()},
      {"cause", cause_json(messages, report.cause)},
      {"fix", report.fix ? fix_json(messages, report, *report.fix) : Json()},
      {"waste", cause_json(messages, report.waste)},
      {"work", report.work ? work_json(*report.work) : Json()},
      {"against", report.against ? against_json(messages, *report.against) : Json()},
      {"sandbox", sandbox_json(report)}};
  for (const Stage stage : report.out_of_budget)
    json["out_of_budget"].push_back(budget_of(stage).name);
  for (const Note& note : report.all_notes()) json["notes"].push_back(tell_note(messages, note));
  if (report.diagnosis) {
    for (const NamedMistake& named : report.diagnosis->named)
      json["mistakes"].push_back(mistake_json(messages, named));
  }
  return json;
}

/// In ASCII, it survives any code page, and holds nothing that a terminal acts on.
std::string as_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string report_json(Locale locale, const Report& report,
                        const std::optional<CellHistory>& history) {
  const Messages messages = {locale, report.cells};
  Json json = fields_of(locale, report);
  if (history) {
    json["why"] = Json::array();
    for (const CellInSearch& each : history->searches)
      json["why"].push_back({{"search", each.search},
                             {"meal", each.meal},
                             {"program", tell_program(messages, each)},
                             {"rules", tell_rules(messages, history->cell, each)}});
  }
  return as_line(json);
}

std::string member_json(Locale locale, const MemberResult& result) {
  Json json = {{"member", result.member}};
  json.update(fields_of(locale, result.attempts.empty() ? Report{} : result.attempts[0]));
  if (result.attempts.empty()) json["file"] = json["verdict"] = json["sandbox"] = nullptr;
  json["other_attempts"] = Json::array();
  for (std::size_t i = 1; i < result.attempts.size(); ++i)
    json["other_attempts"].push_back(fields_of(locale, result.attempts[i]));
  return as_line(json);
}

}  // namespace babyshark
