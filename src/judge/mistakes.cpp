#include "judge/mistakes.h"

#include "gen/maze.h"

namespace babyshark {
namespace {

class Catalogue {
 public:
  Catalogue() {
    add_choices();
    add_routes();
    add_meals();
    add_unreachable();
    add_growth();
    add_endings();
  }

  std::vector<Deviation> all;

 private:
  using R = Rules;

  /// Adds a form that sets one knob.
  template <class Knob, class Value>
  void add(std::string_view id, Knob R::*knob, Value value, std::string_view form = "") {
    all.push_back({id, form, "", [=](R& rules) { rules.*knob = value; }});
  }

  void add_choices() {
    constexpr std::array<std::string_view, 4> directions = {"up", "left", "right", "down"};
    std::array<int, 4> order = {0, 1, 2, 3};
    do {
      std::string name;
      for (const int move : order) name.append(name.empty() ? "" : "-").append(directions[move]);
      all.push_back({"tie-by-search-order", "", name, [order](R& rules) {
                       rules.first_met_wins = true;
                       for (int i = 0; i < 4; ++i) rules.search_order[i] = moves[order[i]];
                     }});
    } while (std::next_permutation(order.begin(), order.end()));

    for (const std::string_view name : {"left-top", "top-right", "bottom-left", "bottom-right",
                                        "left-bottom", "right-top", "right-bottom"}) {
      all.push_back({"tie-left-before-top", "", std::string(name), [name](R& rules) {
                       rules.column_first = name.starts_with("left") || name.starts_with("right");
                       rules.bottom_wins = name.find("bottom") != std::string_view::npos;
                       rules.right_wins = name.find("right") != std::string_view::npos;
                     }});
    }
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
        all.push_back({"fixed-meal-order", pass.first, std::string(sorting.name), [=](R& rules) {
                         rules.rank = R::Rank::fixed;
                         rules.fixed_by_size = sorting.by_size;
                         rules.fixed_by = sorting.then;
                         rules.out_of_turn = pass.second;
                       }});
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
    all.back().implies = "eats-own-marker";
    add("start-cell-blocks", &R::marker, R::Marker::wall, "for-good");
    add("eats-own-marker", &R::marker, R::Marker::passable_food);
    add("eats-own-marker", &R::marker, R::Marker::follows, "for-ever");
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
      all.push_back({"unreachable-is-free", "", std::to_string(distance),
                     [=](R& rules) { rules.sealed_distance = distance; }});
    }
    add("unreachable-hangs", &R::hangs_on_sealed, true);
    add("unreachable-forgotten", &R::sealed_forgotten, true);

    for (const bool only_sealed : {false, true}) {
      const auto add_infinity = [&](std::string name, int per_size, int constant) {
        all.push_back(
            {"small-infinity", only_sealed ? "marks" : "from", std::move(name), [=](R& rules) {
               rules.infinity = constant;
               rules.infinity_per_size = per_size;
               rules.infinity_only_marks_sealed = only_sealed;
             }});
      };
      constexpr int favourite = 100;
      add_infinity(std::to_string(favourite), 0, favourite);
      for (int number = 5; number <= longest_trip(original_max_size); ++number) {
        if (number != favourite) add_infinity(std::to_string(number), 0, number);
      }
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
      all.push_back({"wrong-start-size", "", std::to_string(size),
                     [=](R& rules) { rules.start_size = size; }});
    }
    add("grows-every-meal", &R::growth, R::Growth::every_meal);
    add("grows-by-fish-size", &R::growth, R::Growth::by_fish);
    add("grows-by-fish-size", &R::growth, R::Growth::count_by_fish, "count");
    add("grows-by-fish-size", &R::growth, R::Growth::count_by_fish_exactly, "count-exactly");
    add("grows-by-fish-size", &R::growth, R::Growth::count_by_fish_with_carry, "count-with-carry");
    add("counter-not-reset", &R::growth, R::Growth::running_count);
  }

  void add_endings() {
    const auto mask = [](auto... endings) { return ((1U << static_cast<int>(endings)) | ...); };
    const auto add_crash = [&](std::string_view form, unsigned endings) {
      all.push_back({"crash-when-nothing-left", form, "", [=](R& rules) {
                       rules.crashes_on = endings;
                       rules.crashes_only_at_start = form.ends_with("at-start");
                     }});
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

    all.push_back({.id = "search-revisits-cells", .showcase = [] { return Board(11, {0, 0}); }});
    add("search-revisits-cells", &R::hangs_with_room_to_swim, true, "never-marks");
    all.push_back({.id = "search-per-fish", .showcase = [] {
                     return Board(20, {0, 0}, std::vector<std::uint8_t>(400, 1));
                   }});
    all.push_back({.id = "debug-output", .showcase = [] { return Board(2, {0, 1}, {1}); }});
  }
};

}  // namespace

std::string Deviation::variant() const {
  return std::string(form) + (form.empty() || value.empty() ? "" : "-") + value;
}

std::string Deviation::name() const {
  return std::string(id) + (variant().empty() ? "" : ":" + variant());
}

std::string Deviation::short_name() const {
  return find_deviation(id) == this ? std::string(id) : name();
}

std::span<const Deviation> deviations() {
  static const Catalogue catalogue;
  return catalogue.all;
}

Deviations mistakes() {
  Deviations firsts;
  for (const Deviation& deviation : deviations()) {
    if (firsts.empty() || firsts.back()->id != deviation.id) firsts.push_back(&deviation);
  }
  return firsts;
}

const Deviation* find_deviation(std::string_view name) {
  for (const Deviation& deviation : deviations()) {
    if (deviation.id == name || (name.starts_with(deviation.id) && deviation.name() == name))
      return &deviation;
  }
  return nullptr;
}

Rules rules_with(const Deviations& deviations) {
  Rules rules;
  for (const Deviation* deviation : deviations) deviation->apply(rules);
  return rules;
}

}  // namespace babyshark
