#include "judge/watch/glimpses.h"

#include <set>

namespace babyshark {
namespace {

constexpr std::size_t fewest_boards = 5;

enum class Slip { none, tie, fish, clock, size, stop, extra, ending };

struct Parting {
  int meals;  // That are right.
  Slip slip;
};

Parting parting_of(const Glimpse& glimpse, const Record& right) {
  const int done = meals_in_common(glimpse.meals, right);
  if (done == std::ssize(glimpse.meals)) {
    if (glimpse.outcome.kind == Outcome::Kind::answer && done < right.count())
      return {done, Slip::stop};
    const bool ends_right = glimpse.outcome == Outcome{.seconds = right.seconds()} ||
                            glimpse.outcome.kind == Outcome::Kind::no_number;
    return {done, ends_right ? Slip::none : Slip::ending};
  }
  if (done == right.count()) return {done, Slip::extra};
  const SeenMeal& seen = glimpse.meals[done];
  const Meal& meal = right.meals[done];
  if (seen.cell == meal.cell)
    return {done, seen.time.value_or(meal.time) != meal.time ? Slip::clock : Slip::size};
  const Survey around = survey(right.after(done));
  const bool tied = std::any_of(around.food.begin(), around.food.begin() + around.tied,
                                [&](const Survey::Food& food) { return food.cell == seen.cell; });
  return {done, tied ? Slip::tie : Slip::fish};
}

/// The glimpses whose first wrong step is the mistake's. Empty if any speaks against it.
std::set<std::size_t> explained_by(const Mistake& mistake, std::span<const Glimpse> glimpses,
                                   std::span<const Record> rights,
                                   std::span<const Parting> partings) {
  const Rules rules = rules_with({&mistake});
  std::set<std::size_t> explained;
  std::set<Slip> slips;
  std::size_t neither = 0;  // At its step, the program did some third thing.
  for (std::size_t i = 0; i < glimpses.size(); ++i) {
    const Glimpse& glimpse = glimpses[i];
    const auto [done, slip] = partings[i];
    const Attempt wrong = attempt(rules, glimpse.board);
    const int parts_at = meals_in_common(rights[i], wrong.record);
    const bool at_the_end = parts_at == wrong.record.count();
    if (at_the_end && parts_at == rights[i].count() &&
        wrong.outcome == Outcome{.seconds = rights[i].seconds()})
      continue;
    if (parts_at > done) continue;  // Another fault came first.
    const int common = meals_in_common(glimpse.meals, wrong.record);
    const bool same_step =
        at_the_end ? common == std::ssize(glimpse.meals) && glimpse.outcome == wrong.outcome
                   : common > parts_at;
    if (!same_step && (parts_at < done || slip == Slip::none)) return {};
    neither += same_step ? 0 : 1;
    if (!same_step || parts_at < done || slip == Slip::none) continue;
    // Growth goes by the meals alone, so no other fault can excuse a later size.
    for (std::size_t k = 0;
         slip == Slip::size && k + 1 < glimpse.meals.size() && k < wrong.record.meals.size(); ++k) {
      if (glimpse.meals[k].size != wrong.record.meals[k].shark.size) return {};
    }
    explained.insert(i);
    slips.insert(slip);
  }
  for (std::size_t i = 0; i < glimpses.size(); ++i) {
    if (slips.contains(partings[i].slip) && !explained.contains(i)) return {};
  }
  return 4 * neither > explained.size() ? std::set<std::size_t>{} : explained;
}

/// The mistakes that explain at least `fewest` glimpses, each with those.
auto suspects(std::span<const Glimpse> glimpses, std::size_t fewest) {
  std::vector<std::pair<const Mistake*, std::set<std::size_t>>> shown;
  // All mistakes that stop a hunt look alike in a program that never eats.
  if (std::all_of(glimpses.begin(), glimpses.end(),
                  [](const Glimpse& g) { return g.meals.empty(); }))
    return shown;
  std::vector<Record> rights;
  std::vector<Parting> partings;
  for (const Glimpse& glimpse : glimpses)
    partings.push_back(parting_of(glimpse, rights.emplace_back(record_hunt(glimpse.board))));

  for (const Mistake& mistake : all_forms()) {
    const Deviation* const deviation = mistake.deviation();
    if (deviation == nullptr || !deviation->provable ||
        deviation->needs == Deviation::Needs::long_trip)
      continue;
    std::set<std::size_t> explained = explained_by(mistake, glimpses, rights, partings);
    if (explained.size() >= fewest) shown.emplace_back(&mistake, std::move(explained));
  }
  return shown;
}

}  // namespace

bool follows(const Glimpse& glimpse, const Mistakes& set) {
  const Attempt wrong = attempt(rules_with(set), glimpse.board);
  const int common = meals_in_common(glimpse.meals, wrong.record);
  // Either record of an endless hunt is cut short somewhere.
  const bool endless = wrong.outcome.kind == Outcome::Kind::hang;
  const bool all_seen = common == std::ssize(glimpse.meals);
  const bool all_simulated = common == wrong.record.count();
  return endless ? all_seen || all_simulated : all_seen && all_simulated;
}

bool hints_at_a_mistake(std::span<const Glimpse> glimpses) {
  return !suspects(glimpses, 1).empty();
}

Mistakes mistakes_shown(std::span<const Glimpse> glimpses) {
  const auto shown = suspects(glimpses, fewest_boards);
  Mistakes named;
  for (const auto& own : shown) {
    const auto covers = [&](const auto& other) {
      const bool is_later_twin = other.first->id == own.first->id && other.second == own.second &&
                                 other.first >= own.first;
      return !is_later_twin && std::includes(other.second.begin(), other.second.end(),
                                             own.second.begin(), own.second.end());
    };
    if (std::none_of(shown.begin(), shown.end(), covers)) named.push_back(own.first);
  }
  return named;
}

}  // namespace babyshark
