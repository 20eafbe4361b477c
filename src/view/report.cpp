#include "view/report.h"

#include "babyshark/solve.h"
#include "os/system.h"
#include "view/errors.h"
#include "view/explain.h"
#include "view/grids.h"
#include "view/observed.h"
#include "view/story.h"

namespace babyshark {
namespace {

constexpr int report_width = 80;

/// Up to here, a grid of the meal order leaves the report on one screen.
constexpr int max_gridded_size = 8;

/// A few lines of someone else's output, from its start or its end.
Lines quote(const Voice& voice, const std::string& output, std::size_t most, bool from_end) {
  Lines lines = split_lines(output.substr(0, output.find_last_not_of(" \t\r\n") + 1));
  if (lines.size() > most) {
    lines.erase(from_end ? lines.begin() : lines.begin() + std::ptrdiff_t(most),
                from_end ? lines.end() - std::ptrdiff_t(most) : lines.end());
    lines.insert(from_end ? lines.begin() : lines.end(), "...");
  }
  for (std::string& line : lines)
    line =
        voice.paint(Ink::dim, "  | ") +
        cut(clean(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line), page_width - 4);
  return lines;
}

std::string tell_run(const Voice& voice, const Observation& seen, const Limits& limits) {
  const Run& run = seen.run;
  switch (seen.verdict) {
    case Verdict::TLE:
      return voice.say(run.end == Usage::End::asleep ? "got.asleep" : "got.too-slow",
                       tell_time(voice, limits.cpu));
    case Verdict::MLE: return voice.say("got.too-much-memory", limits.memory_mb);
    case Verdict::OLE: return voice.say("got.too-much-output", limits.output_mb);
    case Verdict::RE:
      if (run.end == Usage::End::exited) return voice.say("got.exit", run.code);
      return voice.say("got.signal", signal_name(run.code));
    default:
      if (run.out.find_first_not_of(" \t\r\n") == std::string::npos)
        return voice.say("got.nothing");
      if (seen.outcome.kind == Outcome::Kind::no_number) return voice.say("got.no-number");
      if (seen.logic_is_right() && !seen.chatty) return voice.say("got.misspelt");
      return voice.say(seen.chatty ? "got.chatter" : "got.number", seen.outcome.seconds);
  }
}

std::string tell_result(const Voice& voice, const Report& report) {
  if (report.verdict == Verdict::CE) return voice.say("report.does-not-build");
  if (!report.failure && report.only_board)
    return voice.say("report.right-on-one", report.only_board->size(), solve(*report.only_board));
  if (!report.failure)
    return voice.say("report.accepted", report.boards, tell_time(voice, report.worst_time),
                     tell_memory(report.worst_memory_kb));
  const Observation& seen = *report.failure;
  return voice.say("report.failure", seen.board.size(), seen.expected,
                   tell_run(voice, seen, report.limits));
}

/// The end of a trace, which holds the cause; for Java, its start.
Lines quote_failure(const Voice& voice, const Observation& seen) {
  if (seen.verdict == Verdict::RE)
    return quote(voice, seen.run.err, 6, !seen.run.err.starts_with("Exception in thread"));
  const bool plain = seen.verdict == Verdict::WA && !seen.chatty &&
                     seen.outcome.kind == Outcome::Kind::answer &&
                     seen.outcome.seconds != seen.expected;
  Lines lines =
      plain || seen.verdict == Verdict::TLE ? Lines{} : quote(voice, seen.run.out, 3, true);
  if (seen.verdict != Verdict::WA || trimmed(seen.run.err).empty()) return lines;
  lines.push_back(voice.say("report.stderr"));
  for (const std::string& line : quote(voice, seen.run.err, 3, true)) lines.push_back(line);
  return lines;
}

std::string tell_named(const Voice& voice, const NamedMistake& named) {
  std::string text = voice.paint(Ink::bold, voice.say(named.likely    ? "diagnosis.likely"
                                                      : named.partial ? "diagnosis.partial"
                                                                      : "diagnosis.named",
                                                      named.mistake->id)) +
                     " " + tell_mistake(voice, *named.mistake);
  Lines twins;
  for (const Mistake* twin :
       std::span(named.twins).first(std::min<std::size_t>(named.twins.size(), 4)))
    twins.push_back(twin->short_name());
  return twins.empty() ? text : text + " " + voice.say("diagnosis.twins", join(twins, ", "));
}

std::string tell_hint(const Voice& voice, const Report& report, const NamedMistake& named) {
  const Deviation* const deviation = named.mistake->deviation();
  const bool chooses_too_soon = deviation != nullptr && deviation->needs == Deviation::Needs::tie &&
                                report.observed && report.observed->left_ring_unfinished;
  return voice.say("compare.hint", voice.say_of("hint", named.mistake->id)) +
         (chooses_too_soon ? " " + voice.say("compare.finish-ring") : "");
}

/// Whether watching told the learner more than the failing boards can.
bool has_wrong_step(const Report& report) {
  return report.observed && report.observed->kind != Observed::Kind::none;
}

std::string tell_habit(const Voice& voice, const Diagnosis& diagnosis) {
  constexpr std::array<std::string_view, 6> names = {
      "", "prints-nothing", "prints-the-same", "ignores-input", "hangs", "crashes"};
  return voice.say_of("habit", names[static_cast<int>(diagnosis.habit)],
                      diagnosis.passing + diagnosis.failing);
}

/// How well the diagnosis fits, or what was measured in its place.
Lines tell_evidence(const Voice& voice, const Report& report, const Diagnosis& diagnosis) {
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
    if (diagnosis.habit != Habit::none) return {};
    lines.push_back(voice.say(diagnosis.unfinished     ? "diagnosis.unfinished"
                              : has_wrong_step(report) ? "diagnosis.count"
                                                       : "diagnosis.unknown",
                              diagnosis.failing, runs));
  } else if (all_named(&NamedMistake::partial)) {
    lines.push_back(voice.say("diagnosis.only-part"));
  } else if (all_named(&NamedMistake::likely)) {
    lines.push_back(voice.say("diagnosis.inferred", runs));
  } else {
    lines.push_back(
        voice.say(diagnosis.fresh > 0 ? "diagnosis.explains-fresh" : "diagnosis.explains", runs,
                  diagnosis.fresh));
  }
  if (has_wrong_step(report)) return lines;
  for (const Trait& trait : diagnosis.traits) {
    lines.push_back("- " + voice.say("diagnosis.trait",
                                     voice.say_of("trait", trait.name, trait.at_least),
                                     trait.passing_with_it, diagnosis.passing));
  }
  return lines;
}

std::string show_named(const Voice& voice, const Report& report, const NamedMistake& named,
                       const Board& failing, bool with_legend) {
  std::string text = paragraph(tell_named(voice, named));
  // A simulation stands in for the real run only where there is none to show.
  if (named.mistake->deviation() != nullptr && !has_wrong_step(report)) {
    const Record right = record_hunt(named.board);
    const Attempt wrong = attempt(rules_with({named.mistake}), named.board);
    const std::string label = voice.say("compare.yours");
    const bool own_board = named.board != failing;
    if (named.board.size() <= max_gridded_size) {
      std::vector<Lines> before;
      if (own_board)
        before.push_back(titled(voice, voice.say("diagnosis.own-board"),
                                split_lines(to_text(named.board).substr(2))));
      text += to_block(draw_both_orders(voice, right, wrong, label, before), 2);
      if (with_legend) text += "  " + voice.paint(Ink::dim, voice.say("legend.orders")) + "\n";
    } else {
      if (own_board)
        text += "  " + voice.say("diagnosis.own-board") + ": " + to_slashed(named.board) + "\n";
      text += to_block(list_both_meals(voice, right, wrong, label, 3), 2);
    }
    text += paragraph(tell_parting(voice, right, wrong), 2);
  }
  return text + paragraph(tell_hint(voice, report, named), 2);
}

std::string show_right_order(const Voice& voice, const Board& board, bool briefly) {
  const Record record = record_hunt(board);
  if (record.meals.empty())
    return paragraph(voice.say("report.no-meals") + " " + tell_ending(voice, record));
  if (board.size() <= max_gridded_size && !briefly)
    return to_block(titled(voice, voice.say("report.order"), draw_order(voice, record))) +
           voice.paint(Ink::dim, voice.say("legend.order")) + "\n";
  std::vector<Cell> cells(record.meals.size());
  std::transform(record.meals.begin(), record.meals.end(), cells.begin(),
                 [](const Meal& meal) { return meal.cell; });
  return paragraph(voice.paint(Ink::bold, voice.say("report.order")) + ": " +
                   list_cells(voice, cells));
}

std::string show_failure(const Voice& voice, const Report& report, const Observation& seen) {
  const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
  const bool order_shown =
      std::any_of(diagnosis.named.begin(), diagnosis.named.end(), [&](const NamedMistake& named) {
        return named.board == seen.board && named.mistake->deviation() != nullptr &&
               seen.board.size() <= max_gridded_size;
      });
  std::string text = diagnosis.habit != Habit::none ? paragraph(tell_habit(voice, diagnosis)) : "";
  text += "\n" + to_text(seen.board) + "\n";
  if (has_wrong_step(report) || !order_shown)
    text += show_right_order(voice, seen.board, report.observed.has_value()) + "\n";
  if (report.observed) text += show_observed(voice, report, *report.observed) + "\n";
  for (const NamedMistake& named : diagnosis.named)
    text += show_named(voice, report, named, seen.board, &named == diagnosis.named.data());
  for (const std::string& line :
       report.diagnosis ? tell_evidence(voice, report, diagnosis) : Lines{})
    text += paragraph(line);
  // A board with nothing left to eat is passed by almost any program.
  const std::optional<Board>& neighbour = diagnosis.passing_neighbour;
  if (neighbour && solve(*neighbour) > 0 && !has_wrong_step(report) &&
      diagnosis.habit == Habit::none)
    text += voice.say("diagnosis.neighbour", tell_difference(voice, seen.board, *neighbour)) + "\n";
  return text;
}

std::string command_to_look(const Voice& voice, const Report& report, const Board& board,
                            const std::string& program) {
  std::string command = "echo " + to_slashed(board) + " | " + program + " explain";
  if (voice.tongue == Tongue::korean) command += " --lang ko";
  // One flag each, as a comma would make a list in PowerShell.
  for (const Mistake* mistake : report.diagnosis ? report.diagnosis->model : Mistakes{})
    command += " --mistake " + mistake->short_name();
  return command;
}

}  // namespace

std::string paragraph(const std::string& text, int indent) {
  return to_block(wrap(text, report_width - indent), indent);
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> names = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return names[static_cast<int>(verdict)];
}

std::string tell_verdict(const Voice& voice, Verdict verdict) {
  return voice.paint(
      verdict == Verdict::AC ? Ink::green : Ink::red,
      voice.say_of("verdict", name_of(verdict)) + " (" + std::string(name_of(verdict)) + ")");
}

std::string tell_note(const Voice& voice, const Note& note) {
  Lines values;
  for (const std::string& value : note.values) values.push_back(cut(clean(value), 200));
  if (note.error_number != 0) values.push_back(describe_errno(voice, note.error_number));
  return voice.fill(note.key, values);
}

std::string tell_time(const Voice& voice, Seconds time) {
  const auto milliseconds =
      std::max<std::int64_t>(1, std::chrono::round<std::chrono::milliseconds>(time).count());
  return milliseconds % 1000 == 0 ? voice.say("unit.seconds", milliseconds / 1000)
                                  : as_text(milliseconds) + " ms";
}

std::string tell_memory(std::int64_t kilobytes) {
  return as_text((kilobytes + 1023) / 1024) + " MB";
}

Lines summarize(const Voice& voice, const Report& report) {
  Lines lines = {tell_result(voice, report)};
  for (const std::string& line : report.failure ? quote_failure(voice, *report.failure) : Lines{})
    lines.push_back(line);
  for (const Note& note : report.warnings) lines.push_back(tell_note(voice, note));
  if (report.diagnosis) {
    if (report.diagnosis->habit != Habit::none)
      lines.push_back(tell_habit(voice, *report.diagnosis));
    for (const NamedMistake& named : report.diagnosis->named)
      lines.insert(lines.end(), {tell_named(voice, named), tell_hint(voice, report, named)});
    for (const std::string& line : tell_evidence(voice, report, *report.diagnosis))
      lines.push_back(line);
  }
  for (const Note& note : report.notes) lines.push_back(tell_note(voice, note));
  return lines;
}

std::string show_report(const Voice& voice, const Report& report, const std::string& program) {
  const std::string language =
      report.language.empty() ? "" : " (" + std::string(report.language_title) + ")";
  std::string text = voice.paint(Ink::bold, tell_verdict(voice, report.verdict)) + "  " +
                     clean(report.file) + language + "\n" + paragraph(tell_result(voice, report));
  text += to_block(quote(voice, report.compiler_output.substr(report.first_error), 14, false));
  if (report.failure) text += to_block(quote_failure(voice, *report.failure));
  for (const Note& note : report.warnings)
    text += paragraph(voice.paint(Ink::yellow, voice.say("report.warning")) + " " +
                      tell_note(voice, note));
  if (report.failure)
    text += show_failure(voice, report, *report.failure);
  else if (report.observed)
    text += "\n" + show_observed(voice, report, *report.observed);
  for (const Note& note : report.notes)
    text += paragraph(voice.paint(Ink::yellow, voice.say("report.note")) + " " +
                      tell_note(voice, note));
  if (report.failure)
    text += (text.ends_with("\n\n") ? "" : "\n") + voice.say("report.look") + "\n  " +
            voice.paint(Ink::cyan, command_to_look(voice, report, report.failure->board, program)) +
            "\n";
  return text;
}

}  // namespace babyshark
