#include "mistakes/mistakes.h"

#include "gen/maze.h"

namespace babyshark {
namespace {

constexpr std::array<std::string_view, 4> directions = {"up", "left", "right", "down"};

class Catalogue {
 public:
  Catalogue() {
    add_ties();
    add_choices();
    add_routes();
    add_slips();
    add_meals();
    add_unreachable();
    add_growth();
    add_crashes();
    add_slowness_and_output();
  }

  std::vector<Mistake> all;

 private:
  using R = Rules;
  using Needs = Deviation::Needs;

  Deviation& add(std::string_view id, std::string_view form, std::string value,
                 std::function<void(R&)> apply, Needs needs = Needs::nothing) {
    all.push_back({id, form, std::move(value), Deviation{std::move(apply), needs}});
    return std::get<Deviation>(all.back().nature);
  }

  /// Adds a form that sets one knob.
  template <class Knob, class Value>
  Deviation& add(std::string_view id, Knob R::*knob, Value value, std::string_view form = "") {
    return add(id, form, "", [=](R& rules) { rules.*knob = value; });
  }

  void add_symptom(std::string_view id, Symptom::Sign sign, Board board) {
    all.push_back({id, "", "", Symptom{sign, std::move(board)}});
  }

  /// Adds a form in which the search tries the directions in this order.
  Deviation& add_order(std::string_view id, std::array<int, 4> order,
                       const std::function<void(R&)>& apply) {
    std::string name;
    for (const int move : order) name.append(name.empty() ? "" : "-").append(directions[move]);
    return add(id, "", name, [=](R& rules) {
      apply(rules);
      for (int i = 0; i < 4; ++i) rules.search_order[i] = moves[order[i]];
    });
  }

  void add_tie_by_search(std::string_view id, R::Tie tie) {
    std::array<int, 4> order = {0, 1, 2, 3};
    do {
      add_order(id, order, [tie](R& rules) { rules.tie = tie; }).needs = Needs::tie;
    } while (std::next_permutation(order.begin(), order.end()));
  }

  void add_ties() {
    add_tie_by_search("tie-by-search-order", R::Tie::first_met);
    for (const std::string_view name : {"left-top", "top-right", "bottom-left", "bottom-right",
                                        "left-bottom", "right-top", "right-bottom"}) {
      const auto apply = [name](R& rules) {
        rules.column_first = name.starts_with("left") || name.starts_with("right");
        rules.bottom_wins = name.find("bottom") != std::string_view::npos;
        rules.right_wins = name.find("right") != std::string_view::npos;
      };
      add("tie-left-before-top", "", std::string(name), apply, Needs::tie);
    }
    add("tie-by-straight-line", &R::tie, R::Tie::straight).needs = Needs::tie;
    add_tie_by_search("tie-by-row-only", R::Tie::row_then_first_met);
    add_tie_by_search("tie-last-wins", R::Tie::last_met);
  }

  void add_choices() {
    add("position-before-distance", &R::rank, R::Rank::position);

    struct Sorting {
      std::string_view name;
      bool by_size;
      R::FixedBy then;
    };
    using enum R::FixedBy;
    using enum R::OutOfTurn;
    for (const Sorting sorting : {Sorting{"straight", false, straight},
                                  {"route", false, route},
                                  {"size-straight", true, straight},
                                  {"size-route", true, route},
                                  {"size-position", true, position}}) {
      for (const auto& pass : {std::pair{"waits", waits}, {"dropped", dropped}, {"stops", stops}}) {
        add("fixed-meal-order", pass.first, std::string(sorting.name), [=](R& rules) {
          rules.rank = R::Rank::fixed;
          rules.fixed_by_size = sorting.by_size;
          rules.fixed_by = sorting.then;
          rules.out_of_turn = pass.second;
        });
      }
    }
  }

  void add_routes() {
    add("ignores-walls", &R::nothing_blocks, true);
    add("straight-line-target", &R::rank, R::Rank::straight);
    add("straight-line-target", &R::rank, R::Rank::straight_even_if_sealed, "gives-up");
    add("straight-line-time", &R::charge, R::Charge::straight);
    add("one-second-per-meal", &R::charge, R::Charge::one);
    add("start-cell-blocks", &R::marker, R::Marker::inedible_fish);
    add("start-cell-blocks", &R::marker, R::Marker::fish, "then-eaten");
    add("start-cell-blocks", &R::marker, R::Marker::wall, "for-good");
    add("eats-own-marker", &R::marker, R::Marker::passable_food);
    add("eats-own-marker", &R::marker, R::Marker::follows, "for-ever");
  }

  void add_slips() {
    add("start-not-found", "", "", [](R& rules) {
      rules.starts_in_corner = true;
      rules.marker = R::Marker::inedible_fish;
    });
    add("shark-not-moved", &R::place, R::Place::at_start);
    add("row-column-swapped", &R::place, R::Place::swapped);
    for (const int move : {3, 2, 1, 0})
      add("direction-missing", "", std::string(directions[move]),
          [=](R& rules) { rules.missing_move = moves[move]; });
    // The orders that people write most. All 24 would make fitting several times slower.
    for (const auto order : {std::array{0, 3, 1, 2},
                             {0, 1, 2, 3},
                             {0, 2, 3, 1},
                             {2, 1, 3, 0},
                             {3, 0, 2, 1},
                             {2, 3, 1, 0}})
      add_order("stack-for-queue", order, [](R& rules) { rules.takes_newest = true; });
    add("clock-overwritten", &R::clock_overwritten, true);
    add("trip-off-by-one", &R::extra_per_meal, 1, "more");
    add("trip-off-by-one", &R::extra_per_meal, -1, "less");
    add("last-search-counted", &R::last_search_plus, 0);
    add("last-search-counted", &R::last_search_plus, 1, "and-one");
  }

  void add_meals() {
    add("equal-is-food", &R::equal_is_food, true);
    add("equal-blocks", &R::equal_blocks, true);
    add("empty-is-food", &R::water_is_food, true);
    add("fish-not-removed", &R::eaten, R::Eaten::stays);
    add("fish-not-removed", &R::eaten, R::Eaten::stays_underfoot, "underfoot");
  }

  void add_unreachable() {
    for (const int distance : {0, -1}) {
      add("unreachable-is-free", "", std::to_string(distance),
          [=](R& rules) { rules.sealed_distance = distance; });
    }
    add("unreachable-hangs", &R::hangs_on_sealed, true);
    add("unreachable-forgotten", &R::sealed_forgotten, true);

    using enum R::Loses;
    for (const auto& loss :
         {std::pair{"from", longer}, {"marks", longer_if_sealed}, {"only", exact}}) {
      const auto add_infinity = [&](std::string name, int per_size, int constant) {
        const auto apply = [=](R& rules) {
          rules.infinity = constant;
          rules.infinity_per_size = per_size;
          rules.loses = loss.second;
        };
        add("small-infinity", loss.first, std::move(name), apply, Needs::long_trip);
      };
      constexpr int favourite = 100;
      add_infinity(std::to_string(favourite), 0, favourite);
      for (int number = 5; number <= longest_trip(original_max_size); ++number) {
        if (number != favourite) add_infinity(std::to_string(number), 0, number);
      }
      if (loss.second == exact) continue;
      for (const int times : {1, 2, 3, 4, 5}) {
        const std::string multiple = times == 1 ? "N" : std::to_string(times) + "N";
        add_infinity(multiple, times, 0);
        add_infinity(multiple + "+1", times, 1);
        if (times == 2) add_infinity(multiple + "-1", times, -1);
      }
    }
    add("stops-at-time-cap", &R::time_cap, R::TimeCap::reached);
    add("stops-at-time-cap", &R::time_cap, R::TimeCap::passed, "past");
    add("stops-at-time-cap", &R::time_cap, R::TimeCap::mid_trip, "mid-trip");
  }

  void add_growth() {
    for (const int size : {1, 0, 3}) {
      add("wrong-start-size", "", std::to_string(size), [=](R& rules) { rules.start_size = size; });
    }
    add("grows-late", &R::growth, R::Growth::past_size);
    add("grows-every-meal", &R::growth, R::Growth::every_meal);
    add("grows-by-fish-size", &R::growth, R::Growth::by_fish);
    add("grows-by-fish-size", &R::growth, R::Growth::count_by_fish, "count");
    add("grows-by-fish-size", &R::growth, R::Growth::count_by_fish_exactly, "count-exactly");
    add("grows-by-fish-size", &R::growth, R::Growth::count_by_fish_with_carry, "count-with-carry");
    add("counter-not-reset", &R::growth, R::Growth::running_count);
  }

  void add_crashes() {
    const auto mask = [](auto... endings) { return ((1U << static_cast<int>(endings)) | ...); };
    const auto add_crash = [&](std::string_view form, unsigned endings) {
      add("crash-when-nothing-left", form, "", [=](R& rules) {
        rules.crashes_on = endings;
        rules.crashes_only_at_start = form.ends_with("at-start");
      });
    };
    using enum Ending;
    add_crash("no-fish", mask(no_fish));
    add_crash("no-food", mask(no_fish, too_big));
    add_crash("too-big", mask(too_big));
    add_crash("sealed", mask(sealed_off));
    add_crash("fish-left", mask(too_big, sealed_off));
    add_crash("always", mask(no_fish, too_big, sealed_off));
    add_crash("no-fish-at-start", mask(no_fish));
    add_crash("no-food-at-start", mask(no_fish, too_big));
    add_crash("no-meal-at-start", mask(no_fish, too_big, sealed_off));
  }

  void add_slowness_and_output() {
    using enum Symptom::Sign;
    add_symptom("search-revisits-cells", slow_in_open_water, Board(11, {0, 0}));
    add("search-revisits-cells", &R::hangs_with_room_to_swim, true, "never-marks").provable = false;
    add_symptom("search-per-fish", slow_among_fish,
                Board(20, {0, 0}, std::vector<std::uint8_t>(400, 1)));
    add_symptom("debug-output", extra_output, Board(2, {0, 1}, {1}));
  }
};

}  // namespace

std::string Mistake::variant() const {
  return std::string(form) + (form.empty() || value.empty() ? "" : "-") + value;
}

std::string Mistake::name() const {
  return std::string(id) + (variant().empty() ? "" : ":" + variant());
}

std::string Mistake::short_name() const {
  return find_mistake(id) == this ? std::string(id) : name();
}

std::span<const Mistake> all_forms() {
  static const Catalogue catalogue;
  return catalogue.all;
}

Mistakes mistakes() {
  Mistakes firsts;
  for (const Mistake& mistake : all_forms()) {
    if (firsts.empty() || firsts.back()->id != mistake.id) firsts.push_back(&mistake);
  }
  return firsts;
}

const Mistake* find_mistake(std::string_view name) {
  for (const Mistake& mistake : all_forms()) {
    if (mistake.id == name || (name.starts_with(mistake.id) && mistake.name() == name))
      return &mistake;
  }
  return nullptr;
}

const Mistake& mistake_behind(Symptom::Sign sign) {
  return *std::find_if(all_forms().begin(), all_forms().end(), [&](const Mistake& mistake) {
    return mistake.symptom() != nullptr && mistake.symptom()->sign == sign;
  });
}

Rules rules_with(const Mistakes& set) {
  Rules rules;
  for (const Mistake* mistake : set) {
    if (const Deviation* deviation = mistake->deviation()) deviation->apply(rules);
  }
  return rules;
}

std::optional<std::pair<const Mistake*, const Mistake*>> first_clash(const Mistakes& set) {
  for (const Mistake* a : set) {
    for (const Mistake* b : set) {
      if (rules_with({a, b}) != rules_with({b, a})) return std::pair(a, b);
    }
  }
  return std::nullopt;
}

}  // namespace babyshark
