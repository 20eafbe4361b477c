#include "view/cause.h"

#include <set>

#include "view/explain.h"
#include "view/verdict.h"

namespace babyshark {

std::string tell_cause(const Messages& messages, const Cause& cause) {
  return messages.say_of("cause", name_of(cause.kind));
}

std::string tell_fix(const Messages& messages, const Cause& cause) {
  return cause.hint.empty() ? messages.say_of("fix", name_of(cause.kind))
                            : messages.say(cause.hint);
}

std::string_view name_of(Certainty certainty) {
  constexpr std::string_view names[] = {"tested", "seen", "suspected"};
  return names[static_cast<int>(certainty)];
}

std::string tell_test(const Messages& messages, const Fix& fix) {
  const std::size_t faults = fix.causes.size();
  if (fix.is_complete)
    return messages.say(faults > 1 ? "tested.several-accepted" : "tested.accepted", fix.boards,
                        faults);
  return messages.say(faults > 1 ? "tested.several-better" : "tested.better", fix.boards,
                      fix.passed, fix.passed_before, faults);
}

std::string tell_certainty(const Messages& messages, const Report& report, const Cause& cause) {
  if (!cause.is_tested || !report.fix)
    return messages.say_of("certainty", name_of(certainty_of(cause)));
  Lines sentences = {tell_test(messages, *report.fix)};
  if (cause.lines.size() > 1) sentences.push_back(messages.say("tested.spans-lines"));
  if (!report.fixes.empty() && !report.has_fix_from_other())
    sentences.push_back(messages.say("tested.once-built"));
  return join(sentences, " ");
}

std::string tell_place(const Messages& messages, const Report& report, int line) {
  const CellPlace place = place_in(report.cells, line);
  return place.cell == 0
             ? clean(report.file) + ":" + as_text(line)
             : messages.about({}).say("notebook.place", clean(report.file), place.cell, place.line);
}

std::string line_label(std::span<const NotebookCell> cells, int line) {
  const CellPlace place = place_in(cells, line);
  return (place.cell == 0 ? "" : as_text(place.cell) + ":") + as_text(place.line);
}

StyledText quote_line(const Report& report, int line) {
  return styled(Style::dim, pad_left(line_label(report.cells, line), 5) + " | ") +
         styled(Style::cyan, cut(clean(report.code_on(line)), page_width - 8));
}

std::string tell_evidence(const Messages& messages, const Report& report, const Cause& cause) {
  Lines sentences;
  const std::optional<Board> shown = report.board();
  if (cause.board && cause.board != shown)
    sentences.push_back(messages.say("report.seen-on", to_slashed(*cause.board)));
  for (const Note& note : cause.evidence) sentences.push_back(tell_note(messages, note));
  return join(sentences, " ");
}

void add_cause(Document& out, const Messages& messages, const Report& report, const Cause& cause) {
  // An editor makes a link of the place, so it must not be wrapped at a space in its path.
  const StyledText place = styled(Style::bold, tell_place(messages, report, cause.line()));
  const bool is_long = width_of(place) > 78;
  if (is_long) out.figure({place});
  out.prose((is_long ? "" : place + " ") + tell_cause(messages, cause));
  out.figure({quote_line(report, cause.line())});

  if (!cause.evidence.empty()) out.prose(tell_evidence(messages, report, cause));
  out.prose(messages.say("compare.hint", tell_fix(messages, cause)));
  out.prose(styled(cause.is_tested ? Style::green : Style::yellow,
                   tell_certainty(messages, report, cause)));

  StyledLines others;
  for (const int line : std::span(cause.lines).subspan(1))
    others.push_back(quote_line(report, line));
  if (!others.empty())
    out.prose(styled(Style::dim, messages.say(cause.is_tested ? "tested.other-lines"
                                                              : "report.other-suspects")));
  out.figure(others);
  if (report.fix && cause.is_tested && !report.has_fix_from_other()) {
    std::set<std::string> hints = {tell_fix(messages, cause)};
    for (const Cause& other : std::span(report.fix->causes).subspan(1)) {
      out.prose(styled(Style::bold, tell_place(messages, report, other.line())) + " " +
                    tell_cause(messages, other),
                2);
      out.figure({quote_line(report, other.line())});
      const std::string hint = tell_fix(messages, other);
      if (hints.insert(hint).second) out.prose(messages.say("compare.hint", hint), 2);
    }
  }
}

}  // namespace babyshark
