#include "view/diagnosis.h"

#include "view/cause.h"
#include "view/explain.h"
#include "view/grids.h"
#include "view/story.h"

namespace babyshark {
namespace {

/// Whether the mistake, by itself, would go wrong on the counter-example.
bool shows_in(const Observation& failure, const Mistake& mistake) {
  if (const Symptom* symptom = mistake.symptom())
    return symptom->sign == Symptom::Sign::chatter ? failure.chatty : failure.was_stopped();
  const Record right = record_hunt(failure.board);
  const Attempt wrong = attempt(rules_with({&mistake}), failure.board);
  return wrong.outcome != Outcome{.seconds = right.seconds()} ||
         meals_in_common(right, wrong.record) < right.count();
}

std::string tell_named(const Voice& voice, const NamedMistake& named, const Observation& failure) {
  const std::string text =
      tell_name(voice, named, failure) + " " + tell_mistake(voice, *named.mistake);
  Lines twins;
  for (const Mistake* twin :
       std::span(named.twins).first(std::min<std::size_t>(named.twins.size(), 4)))
    twins.push_back(twin->short_name());
  return twins.empty() ? text : text + " " + voice.say("diagnosis.twins", join(twins, ", "));
}

/// How well the diagnosis fits.
Lines tell_fit(const Voice& voice, const Report& report, const Diagnosis& diagnosis) {
  Lines lines;
  const int runs = diagnosis.passing + diagnosis.failing;
  const auto all_named = [&](bool NamedMistake::*flag) {
    return std::all_of(diagnosis.named.begin(), diagnosis.named.end(), std::mem_fn(flag));
  };
  if (!diagnosis.rivals.empty()) {
    Lines sets;
    for (const Mistakes& set : diagnosis.rivals) {
      Lines ids;
      for (const Mistake* mistake : set) ids.emplace_back(mistake->id);
      if (std::count(sets.begin(), sets.end(), join(ids, " + ")) == 0)
        sets.push_back(join(ids, " + "));
    }
    lines.push_back(voice.say("diagnosis.rivals", join(sets, "; ")));
  } else if (diagnosis.named.empty()) {
    if (diagnosis.habit != Habit::none || report.cause) return {};
    lines.push_back(voice.say(diagnosis.unfinished ? "diagnosis.unfinished" : "diagnosis.unknown",
                              diagnosis.failing, runs));
  } else if (all_named(&NamedMistake::partial)) {
    return {};
  } else if (all_named(&NamedMistake::likely)) {
    lines.push_back(voice.say("diagnosis.inferred", runs));
  } else {
    lines.push_back(
        voice.say(diagnosis.fresh > 0 ? "diagnosis.explains-fresh" : "diagnosis.explains", runs,
                  diagnosis.fresh));
  }
  return lines;
}

void add_simulation(Document& out, const Voice& voice, const NamedMistake& named,
                    const Board& failing, bool with_legend) {
  const Record right = record_hunt(named.board);
  const Attempt wrong = attempt(rules_with({named.mistake}), named.board);
  const std::string label = voice.say("compare.yours");
  const bool own_board = named.board != failing;
  if (named.board.size() <= max_gridded_size) {
    std::vector<Lines> before;
    if (own_board)
      before.push_back(titled(voice, voice.say("diagnosis.own-board"),
                              split_lines(to_text(named.board).substr(2))));
    out.figure(draw_both_orders(voice, right, wrong, label, before), 2);
    if (with_legend) out.prose(voice.paint(Ink::dim, voice.say("legend.orders")), 2);
  } else {
    if (own_board)
      out.figure({voice.say("diagnosis.own-board") + ": " + to_slashed(named.board)}, 2);
    out.figure(list_both_meals(voice, right, wrong, label, 3), 2);
  }
  out.prose(tell_parting(voice, right, wrong), 2);
}

/// A simulation stands in for the real run only where there is none to show.
bool is_simulated(const Report& report, const NamedMistake& named) {
  return named.mistake->deviation() != nullptr && !has_wrong_step(report);
}

}  // namespace

std::string tell_name(const Voice& voice, const NamedMistake& named, const Observation& failure) {
  const std::string_view key = named.likely                        ? "diagnosis.likely"
                               : !named.partial                    ? "diagnosis.named"
                               : shows_in(failure, *named.mistake) ? "diagnosis.partial"
                                                                   : "diagnosis.elsewhere";
  const std::string id(named.mistake->id);
  return voice.paint(Ink::bold, voice.say(key, voice.say_of("title", id) + " (" + id + ")"));
}

std::string tell_hint(const Voice& voice, const NamedMistake& named) {
  return named.cause ? tell_fix(voice, *named.cause) : voice.say_of("hint", named.mistake->id);
}

std::string tell_habit(const Voice& voice, const Diagnosis& diagnosis) {
  constexpr std::array<std::string_view, 5> names = {"", "prints-nothing", "prints-the-same",
                                                     "hangs", "crashes"};
  return voice.say_of("habit", names[static_cast<int>(diagnosis.habit)],
                      diagnosis.passing + diagnosis.failing);
}

bool shows_order(const Report& report, const Diagnosis& diagnosis, const Board& failing) {
  return failing.size() <= max_gridded_size &&
         std::any_of(diagnosis.named.begin(), diagnosis.named.end(),
                     [&](const NamedMistake& named) {
                       return named.board == failing && is_simulated(report, named);
                     });
}

void add_diagnosis(Document& out, const Voice& voice, const Report& report,
                   const Diagnosis& diagnosis, const Observation& failure) {
  const Board& failing = failure.board;
  const auto is_told = [&](const NamedMistake& named) {
    return report.cause && named.cause && named.cause->line() == report.cause->line() &&
           named.cause->kind == report.cause->kind;
  };
  std::vector<NamedMistake> in_order = diagnosis.named;
  std::stable_partition(in_order.begin(), in_order.end(), is_told);
  for (const NamedMistake& named : in_order) {
    out.prose(tell_named(voice, named, failure));
    if (is_simulated(report, named))
      add_simulation(out, voice, named, failing, &named == in_order.data());
    if (is_told(named)) continue;
    if (named.cause) {
      out.prose(tell_place(report, named.cause->line()) + " " + tell_cause(voice, *named.cause), 2);
      out.figure({quote_line(voice, report, named.cause->line())});
    }
    out.prose(voice.say("compare.hint", tell_hint(voice, named)), 2);
  }
  for (const std::string& line : tell_fit(voice, report, diagnosis)) out.prose(line);
}

}  // namespace babyshark
