// The mistakes that we can name. Each is a few ways of turning the knobs of `Rules`.
// To add one, list it in mistakes.cpp and give it its words in view/words.txt.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/rules.h"

namespace babyshark {

/// One form of one mistake.
struct Deviation {
  std::string_view id;
  std::string_view form;  // Which wording it takes; empty for the plain one.
  std::string value;      // The parameter in that wording, if it has one.
  std::function<void(Rules&)> apply = [](Rules&) {};
  /// For a mistake that leaves the hunt as it is, and so cannot be simulated: a board that shows
  /// it.
  Board (*showcase)() = nullptr;
  std::string_view implies;  // Another mistake that follows from this one slip.

  /// As in "from-100": unique among the forms of its mistake, and empty for the plain one.
  std::string variant() const;
  /// As in "small-infinity:from-100", which find_deviation() takes back.
  std::string name() const;
  /// The id alone, where that leads to this form.
  std::string short_name() const;
};

using Deviations = std::vector<const Deviation*>;

/// Grouped by mistake, the most common form of each first.
std::span<const Deviation> deviations();

/// The most common form of each mistake.
Deviations mistakes();

/// By ID or ID:VARIANT. Null if there is none.
const Deviation* find_deviation(std::string_view name);

Rules rules_with(const Deviations& deviations);

}  // namespace babyshark
