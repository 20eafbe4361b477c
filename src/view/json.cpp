#include "view/json.h"

#include <nlohmann/json.hpp>

#include "babyshark/solve.h"
#include "text/encoding.h"
#include "view/cause.h"
#include "view/diagnosis.h"
#include "view/observed.h"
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

Json cause_json(const Voice& voice, const std::optional<Cause>& cause) {
  if (!cause) return nullptr;
  Lines evidence;
  for (const Note& note : cause->evidence) evidence.push_back(tell_note(voice, note));
  return {{"line", cause->line()},
          {"lines", cause->lines},
          {"kind", name_of(cause->kind)},
          {"summary", tell_cause(voice, *cause)},
          {"evidence", evidence},
          {"hint", tell_fix(voice, *cause)},
          {"input", cause->board ? Json(to_text(*cause->board)) : Json()}};
}

Json mistake_json(const Voice& voice, const NamedMistake& named) {
  const Mistake& mistake = *named.mistake;
  const Attempt wrong = attempt(rules_with({&mistake}), named.board);
  const bool simulated = mistake.deviation() != nullptr;
  return {
      {"id", mistake.id},
      {"variant", mistake.variant()},
      {"twins", names_of(named.twins)},
      {"likely", named.likely},
      {"summary", tell_mistake(voice, mistake)},
      {"hint", tell_hint(voice, named)},
      {"input", to_text(named.board)},
      {"expected", solve(named.board)},
      {"got", simulated && wrong.outcome.kind == Outcome::Kind::answer ? Json(wrong.outcome.seconds)
                                                                       : Json()},
      {"meal",
       simulated ? Json(meals_in_common(record_hunt(named.board), wrong.record) + 1) : Json()},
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

Json observed_json(const Voice& voice, const Observed& observed) {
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
          {"kind", unless(observed.kind == Observed::Kind::none, name_of(observed.kind))},
          {"meal", unless(observed.meal == 0, observed.meal)},
          {"line", unless(observed.line == 0, observed.line)},
          {"clock_name", unless(observed.clock_name.empty(), observed.clock_name)},
          {"size_name", unless(observed.size_name.empty(), observed.size_name)},
          {"remarks", tell_observed(voice, observed)}};
}

Json sandbox_json(const Report& report) {
  if (report.trouble) return nullptr;
  return {{"enabled", report.confinement.is_on}, {"unconfined", gaps_in(report.confinement)}};
}

Json fields_of(const Voice& voice, const Report& report) {
  Json json = {
      {"file", decode(report.file)},
      {"language", report.language.empty() ? Json() : Json(report.language)},
      {"verdict", report.trouble ? Json() : Json(name_of(report.verdict))},
      {"error", report.trouble ? Json(tell_note(voice, *report.trouble)) : Json()},
      {"boards", report.boards},
      {"time_ms", std::chrono::round<std::chrono::milliseconds>(report.worst_time).count()},
      {"memory_kb", report.worst_memory_kb},
      {"counterexample", nullptr},
      {"unstable", report.unstable},
      {"compiler_output", report.compiler_output},
      {"notes", Json::array()},
      {"mistakes", Json::array()},
      {"diagnosis", report.diagnosis ? diagnosis_json(*report.diagnosis) : Json()},
      {"out_of_budget", Json::array()},
      {"observed", report.observed ? observed_json(voice, *report.observed) : Json()},
      {"mended", report.verdict_if_fixed ? Json(name_of(*report.verdict_if_fixed)) : Json()},
      {"cause", cause_json(voice, report.cause)},
      {"waste", cause_json(voice, report.waste)},
      {"sandbox", sandbox_json(report)}};
  for (const Stage stage : report.out_of_budget)
    json["out_of_budget"].push_back(budget_of(stage).name);
  if (const std::optional<Observation>& seen = report.failure) {
    json["counterexample"] = {
        {"input", to_text(seen->board)},
        {"expected", seen->expected},
        {"output", seen->run.out},
        {"stderr", seen->run.err},
        {"exit", seen->run.end == Usage::End::exited ? Json(seen->run.code) : Json()},
        {"signal", seen->run.end == Usage::End::signalled ? Json(seen->run.code) : Json()}};
  }
  if (report.failure && report.failure->endless)
    json["notes"].push_back(tell_result(voice, report));
  for (const Note& note : report.all_notes()) json["notes"].push_back(tell_note(voice, note));
  if (report.diagnosis) {
    for (const NamedMistake& named : report.diagnosis->named)
      json["mistakes"].push_back(mistake_json(voice, named));
  }
  return json;
}

/// In ASCII, it survives any code page, and holds nothing that a terminal acts on.
std::string as_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string report_json(Tongue tongue, const Report& report, std::optional<Cell> asked) {
  Json json = fields_of({tongue}, report);
  if (asked) json["why"] = Json::array();
  for (const CellAnswer& answer : answers_about({tongue}, report, asked))
    json["why"].push_back({{"search", answer.search},
                           {"meal", answer.meal},
                           {"program", answer.program},
                           {"rules", answer.rules}});
  return as_line(json);
}

std::string member_json(Tongue tongue, const Entry& entry) {
  Json json = {{"member", entry.member}};
  json.update(fields_of({tongue}, entry.attempts.empty() ? Report{} : entry.attempts[0]));
  if (entry.attempts.empty()) json["file"] = json["verdict"] = json["sandbox"] = nullptr;
  json["other_attempts"] = Json::array();
  for (std::size_t i = 1; i < entry.attempts.size(); ++i)
    json["other_attempts"].push_back(fields_of({tongue}, entry.attempts[i]));
  return as_line(json);
}

}  // namespace babyshark
