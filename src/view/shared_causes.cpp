#include "view/shared_causes.h"

#include <map>

#include "judge/shrink.h"
#include "view/cause.h"
#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

struct Shared {
  Lines members;
  std::optional<Board> board;  // The simplest.
  std::string shown_for;       // The member whose board that is.
};

/// Each of its causes in words, which are the same for the same cause, with a board.
std::vector<std::pair<std::string, Board>> causes_in(const Messages& messages,
                                                     const Report& report) {
  std::vector<std::pair<std::string, Board>> causes;
  if (!report.failure) return causes;
  const Board& failing = report.failure->board;
  for (const NamedMistake& named : report.diagnosis.value_or(Diagnosis{}).named) {
    causes.emplace_back(
        messages.say_of("title", named.mistake->id) + " (" + as_text(named.mistake->id) + ").",
        named.shows_on_failure ? failing : named.board);
  }
  if (causes.empty() && report.cause)
    causes.emplace_back(tell_cause(messages, *report.cause), report.cause->board.value_or(failing));
  return causes;
}

}  // namespace

Lines tell_shared_causes(const Messages& messages, const std::vector<MemberResult>& results) {
  std::map<std::string, Shared> by_cause;
  for (const auto& [member, attempts] : results) {
    for (const Report& report : attempts) {
      for (const auto& [cause, board] : causes_in(messages, report)) {
        Shared& shared = by_cause[cause];
        if (shared.members.empty() || shared.members.back() != clean(member))
          shared.members.push_back(clean(member));
        if (!shared.board || is_simpler(board, *shared.board))
          std::tie(shared.board, shared.shown_for) = std::pair(board, clean(member));
      }
    }
  }
  std::multimap<std::size_t, std::string, std::greater<>> by_count;
  for (const auto& [cause, shared] : by_cause) {
    if (shared.members.size() > 1 && shared.board)
      by_count.emplace(shared.members.size(),
                       messages.say("group.common", join(shared.members, ", "), cause,
                                    tell_board(*shared.board), shared.shown_for));
  }
  Lines lines;
  for (const auto& [count, line] : by_count) lines.push_back(line);
  return lines;
}

}  // namespace babyshark
