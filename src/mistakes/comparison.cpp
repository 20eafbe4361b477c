#include "mistakes/comparison.h"

namespace babyshark {

Comparison compare(const Board& board, const Mistakes& mistakes) {
  Record right = record_hunt(board);
  Attempt wrong = attempt(rules_with(mistakes), board);
  const Difference difference = first_difference(right, wrong.record);
  Survey at_difference = survey(right.after(difference.meals));
  return {std::move(right), std::move(wrong), difference, std::move(at_difference)};
}

std::optional<Comparison> compare_if_any(const Board& board, const Mistakes& mistakes) {
  return mistakes.empty() ? std::nullopt : std::optional(compare(board, mistakes));
}

}  // namespace babyshark
