#include "view/diagnosis.h"

#include "view/cause.h"
#include "view/explain.h"
#include "view/grids.h"
#include "view/story.h"

namespace babyshark {
namespace {

StyledText tell_named(const Messages& messages, const NamedMistake& named) {
  const StyledText text = tell_name(messages, named) + " " + tell_mistake(messages, *named.mistake);
  Lines twins;
  for (const Mistake* twin :
       std::span(named.twins).first(std::min<std::size_t>(named.twins.size(), 4)))
    twins.push_back(twin->short_name());
  return twins.empty() ? text : text + " " + messages.say("diagnosis.twins", join(twins, ", "));
}

/// How well the diagnosis fits.
Lines tell_fit(const Messages& messages, const Report& report, const Diagnosis& diagnosis) {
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
    lines.push_back(messages.say("diagnosis.rivals", join(sets, "; ")));
  } else if (diagnosis.named.empty()) {
    if (diagnosis.habit != Habit::none || report.cause) return {};
    lines.push_back(
        messages.say(diagnosis.unfinished ? "diagnosis.unfinished" : "diagnosis.unknown",
                     diagnosis.failing, runs));
  } else if (all_named(&NamedMistake::partial)) {
    return {};
  } else if (all_named(&NamedMistake::likely)) {
    lines.push_back(messages.say("diagnosis.inferred", runs));
  } else {
    lines.push_back(
        messages.say(diagnosis.fresh > 0 ? "diagnosis.explains-fresh" : "diagnosis.explains", runs,
                     diagnosis.fresh));
  }
  return lines;
}

void add_simulation(Document& out, const Messages& messages, const NamedMistake& named,
                    const Board& failing, bool with_legend) {
  if (!named.comparison) return;
  const Comparison& comparison = *named.comparison;
  const std::string label = messages.say("compare.yours");
  const bool own_board = named.board != failing;
  if (named.board.size() <= max_gridded_size) {
    std::vector<StyledLines> before;
    if (own_board)
      before.push_back(
          titled(messages.say("diagnosis.own-board"), lines_of(to_text(named.board).substr(2))));
    out.figure(draw_both_orders(messages, comparison, label, before), 2);
    if (with_legend) out.prose(styled(Style::dim, messages.say("legend.orders")), 2);
  } else {
    if (own_board)
      out.figure({messages.say("diagnosis.own-board") + ": " + to_slashed(named.board)}, 2);
    out.figure(list_both_meals(messages, comparison, label, 3), 2);
  }
  out.prose(tell_divergence(messages, comparison), 2);
}

/// A simulation stands in for the real run only where there is none to show.
bool is_simulated(const Report& report, const NamedMistake& named) {
  return named.mistake->deviation() != nullptr && !has_wrong_step(report);
}

}  // namespace

StyledText tell_name(const Messages& messages, const NamedMistake& named) {
  const std::string_view key = named.likely             ? "diagnosis.likely"
                               : !named.partial         ? "diagnosis.named"
                               : named.shows_on_failure ? "diagnosis.partial"
                                                        : "diagnosis.elsewhere";
  return styled(Style::bold, messages.say(key, tell_title(messages, *named.mistake)));
}

std::string tell_hint(const Messages& messages, const NamedMistake& named) {
  return named.cause && named.cause->is_tested ? tell_fix(messages, *named.cause)
                                               : messages.say_of("hint", named.mistake->id);
}

std::string tell_habit(const Messages& messages, const Diagnosis& diagnosis) {
  constexpr std::array<std::string_view, 5> names = {"", "prints-nothing", "prints-the-same",
                                                     "hangs", "crashes"};
  return messages.say_of("habit", names[static_cast<int>(diagnosis.habit)],
                         diagnosis.passing + diagnosis.failing);
}

bool shows_order(const Report& report, const Diagnosis& diagnosis, const Board& failing) {
  return failing.size() <= max_gridded_size &&
         std::any_of(diagnosis.named.begin(), diagnosis.named.end(),
                     [&](const NamedMistake& named) {
                       return named.board == failing && is_simulated(report, named);
                     });
}

void add_diagnosis(Document& out, const Messages& messages, const Report& report,
                   const Diagnosis& diagnosis, const JudgedRun& failure) {
  const Board& failing = failure.board;
  const auto is_told = [&](const NamedMistake& named) {
    return report.cause && named.cause &&
           ((named.cause->is_tested && report.cause->is_tested) ||
            (named.cause->line() == report.cause->line() &&
             named.cause->kind == report.cause->kind));
  };
  std::vector<NamedMistake> in_order = diagnosis.named;
  std::stable_partition(in_order.begin(), in_order.end(), is_told);
  for (const NamedMistake& named : in_order) {
    out.prose(tell_named(messages, named));
    if (is_simulated(report, named))
      add_simulation(out, messages, named, failing, &named == in_order.data());
    if (is_told(named)) continue;
    if (named.cause) {
      const bool is_guess = certainty_of(*named.cause) == Certainty::suspected;
      out.prose(tell_place(messages, report, named.cause->line()) + " " +
                    tell_cause(messages, *named.cause) +
                    (is_guess ? " " + messages.say("diagnosis.line-suspected") : ""),
                2);
      out.figure({quote_line(report, named.cause->line())});
    }
    out.prose(messages.say("compare.hint", tell_hint(messages, named)), 2);
  }
  for (const std::string& line : tell_fit(messages, report, diagnosis)) out.prose(line);
}

}  // namespace babyshark
