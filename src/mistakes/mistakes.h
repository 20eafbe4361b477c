// The mistakes that we can name, each in one or more forms.
// To add one, list it in mistakes.cpp and give it its messages in view/messages.txt.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mistakes/rules.h"

namespace babyshark {

/// A change to the rules, which can be simulated.
struct Deviation {
  /// What a hunt must have for the deviation to change it. Most forms need a `tie` or a
  /// `long_trip`, and a set of mistakes holds at most one of each.
  enum class Needs { nothing, tie, long_trip };

  std::function<void(Rules&)> apply;
  Needs needs = Needs::nothing;
  bool provable = true;  // False if many other faults give the same answers.
};

/// What leaves the hunt as it is, and shows only in how the program runs.
struct Symptom {
  enum class Sign { slow_in_open_water, slow_among_fish, extra_output };

  Sign sign;
  Board board;  // One that shows it.
};

/// One form of one mistake.
struct Mistake {
  std::string_view id;
  std::string_view form;  // Which wording it takes; empty for the plain one.
  std::string value;      // The parameter in that wording, if it has one.
  std::variant<Deviation, Symptom> nature;

  const Deviation* deviation() const { return std::get_if<Deviation>(&nature); }
  const Symptom* symptom() const { return std::get_if<Symptom>(&nature); }

  /// As in "from-100": unique among the forms of its mistake, and empty for the plain one.
  std::string variant() const;
  /// As in "small-infinity:from-100", which find_mistake() takes back.
  std::string name() const;
  /// The id alone, where that leads to this form.
  std::string short_name() const;
};

using Mistakes = std::vector<const Mistake*>;

/// Grouped by mistake, the most common form of each first.
std::span<const Mistake> all_forms();

/// The most common form of each mistake.
Mistakes mistakes();

/// By ID or ID:VARIANT. Null if there is none.
const Mistake* find_mistake(std::string_view name);

const Mistake& mistake_behind(Symptom::Sign sign);

Rules rules_with(const Mistakes& set);

/// Two that turn one knob two ways, so that no program can have both.
std::optional<std::pair<const Mistake*, const Mistake*>> first_clash(const Mistakes& set);

}  // namespace babyshark
