#include "view/why.h"

#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {

Lines tell_program(const Messages& messages, const CellInSearch& entry) {
  Lines sentences;
  for (const Note& note : entry.program) sentences.push_back(tell_note(messages, note));
  return sentences;
}

std::string tell_rules(const Messages& messages, Cell cell, const CellInSearch& entry) {
  return entry.right ? tell_cell(messages, *entry.right, entry.survey, cell)
                     : messages.say("why.no-comparison");
}

Document compose_history(const Messages& messages, const CellHistory& history) {
  Document out;
  if (history.searches.empty()) out.prose(messages.say("why.not-traced"));
  for (const CellInSearch& entry : history.searches) {
    out.gap();
    out.prose(
        styled(Style::bold, messages.say("why.title", history.cell, entry.search, entry.meal)));
    for (const std::string& sentence : tell_program(messages, entry)) out.prose(sentence, 2);
    out.prose(styled(Style::green, messages.say("why.rules")) + " " +
                  tell_rules(messages, history.cell, entry),
              2);
  }
  return out;
}

}  // namespace babyshark
