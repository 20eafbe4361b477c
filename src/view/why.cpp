#include "view/why.h"

#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {

std::vector<CellAnswer> answers_about(const Voice& voice, const Report& report,
                                      std::optional<Cell> cell) {
  std::vector<CellAnswer> answers;
  if (!cell || !report.timeline) return answers;
  const Timeline& timeline = *report.timeline;
  const Record right = record_hunt(timeline.board);
  for (const TimelineSearch& search : timeline.searches) {
    if (search.meals > std::max(timeline.right_meals, 0)) break;
    CellAnswer answer = {static_cast<int>(answers.size()) + 1, search.meals + 1};
    if (const auto found = search.reasons.find(*cell); found != search.reasons.end()) {
      for (const Reason& reason : found->second)
        answer.program.push_back(tell_note(voice, reason.sentence));
    } else {
      answer.program = {tell_note(voice, search.otherwise)};
    }
    // Where no meal can be seen, only the first search is known to come before the first meal.
    const bool is_placed = timeline.right_meals >= 0 || answers.empty();
    answer.rules = is_placed ? tell_cell(voice, right.after(search.meals), *cell)
                             : voice.say("why.no-comparison");
    answers.push_back(std::move(answer));
  }
  return answers;
}

Document compose_answers(const Voice& voice, const Report& report, Cell cell) {
  Document out;
  if (!report.timeline) out.prose(voice.say("why.not-traced"));
  for (const CellAnswer& answer : answers_about(voice, report, cell)) {
    out.gap();
    out.prose(voice.paint(Ink::bold, voice.say("why.title", cell, answer.search, answer.meal)));
    for (const std::string& sentence : answer.program) out.prose(sentence, 2);
    out.prose(voice.paint(Ink::green, voice.say("why.rules")) + " " + answer.rules, 2);
  }
  return out;
}

}  // namespace babyshark
