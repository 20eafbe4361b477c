#include "judge/watch/counters.h"

#include <set>
#include <tuple>

#include "core/grid.h"
#include "core/strings.h"

namespace babyshark {
namespace {

using AllBites = std::vector<std::vector<Bite>>;

AllBites bites_in(std::span<const Sighting> runs, const MealSigns& signs) {
  AllBites all;
  for (const Sighting& run : runs) all.push_back(signs.bites(run));
  return all;
}

int size_after(int meals) {
  int size = Shark{}.size;
  while (meals >= size) meals -= size++;
  return size;
}

/// Sums that tell a variable from its copies, which are written later, and from scratch variables.
std::pair<std::int64_t, std::int64_t> writes_and_lateness(std::span<const Sighting> runs,
                                                          const AllBites& bites,
                                                          const Gauge& gauge) {
  std::pair<std::int64_t, std::int64_t> sums;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    sums.first += std::ssize(runs[i].trace.writes(gauge.slot));
    for (const Bite& bite : bites[i])
      sums.second +=
          runs[i].trace.read(gauge.slot, gauge.moment(bite.sample)).value_or(Write{}).step;
  }
  return sums;
}

/// Whether every fish that it went for, and its stopping, is right for a shark of these sizes.
bool explains_moves(const Sighting& run, std::span<const Bite> bites,
                    const std::function<int(int)>& size_after_bite) {
  Moment moment = run.truth.start;
  for (int i = 0; i < std::ssize(bites); ++i) {
    const Survey seen = survey(moment);
    if (seen.food.empty() || seen.food[0].cell != bites[i].cell) return false;
    moment.board.set_shark(bites[i].cell);
    moment.shark.size = size_after_bite(i);
  }
  return !run.finished() || survey(moment).food.empty();
}

}  // namespace

std::optional<int> read_after(const Sighting& run, const Gauge& gauge, const Bite& bite) {
  const bool cut_off = !run.finished() && bite.sample.until == run.trace.length() &&
                       gauge.site != 0 && gauge.moment(bite.sample) == bite.sample.step;
  const int value = gauge.read(bite.sample);
  return cut_off || value == absent ? std::nullopt : std::optional(value);
}

std::optional<Gauge> find_clock(std::span<const Sighting> runs, const MealSigns& signs) {
  const AllBites bites = bites_in(runs, signs);
  std::optional<Gauge> best;
  std::tuple<int, int, int, std::int64_t, std::int64_t> most;
  for (const Gauge& gauge : possible_gauges(runs, true)) {
    int hits = 0;
    int second_meals = 0;
    int moves = 0;  // Meals at which it changes, and ends that it holds.
    bool fits_passes = true;
    bool always_printed = true;
    std::set<std::int64_t> printed;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Sighting& run = runs[i];
      const int right = right_bites(run, bites[i]);
      int agreeing = 0;
      int last = 0;
      for (int meal = 0; meal < std::ssize(bites[i]); ++meal) {
        const int value = gauge.read(bites[i][meal].sample);
        if (agreeing == meal && meal < right && value == run.truth.meals[meal].time) ++agreeing;
        if (value != absent && value != std::exchange(last, value) && meal <= right) ++moves;
      }
      hits += agreeing;
      second_meals += agreeing > 1 ? 1 : 0;
      if (run.plain.logic_is_right() && &run != &runs.back())
        fits_passes = fits_passes && agreeing == right;
      if (run.plain.outcome.kind != Outcome::Kind::answer || run.plain.outcome.seconds == 0)
        continue;
      printed.insert(run.plain.outcome.seconds);
      always_printed = always_printed &&
                       run.trace.value(gauge.slot, run.trace.length()) == run.plain.outcome.seconds;
      moves += last == run.plain.outcome.seconds ? 1 : 0;
    }
    const bool is_answer = always_printed && printed.size() > 1;
    // What is only given the answer at the end is not the clock.
    const bool runs_along = is_answer && moves > 2 * std::ssize(printed);
    const bool keeps_time = second_meals > 1 && fits_passes;
    if (!keeps_time && !runs_along) continue;
    const auto [writes, lateness] = writes_and_lateness(runs, bites, gauge);
    // A wrong clock, read a meal late, may be right by chance.
    const auto rank =
        std::tuple(keeps_time ? hits : 0, is_answer ? 1 : 0, moves, -writes, -lateness);
    if (!best || rank > most) std::tie(best, most) = std::tie(gauge, rank);
  }
  return best;
}

std::optional<Gauge> find_size(std::span<const Sighting> runs, const MealSigns& signs) {
  const AllBites bites = bites_in(runs, signs);
  const std::size_t lessons = lessons_of(runs).size();
  const auto explains_lessons = [&](const std::function<int(std::size_t, int)>& size) {
    for (std::size_t i = 0; i < lessons; ++i) {
      if (!explains_moves(runs[i], bites[i], [&](int meal) { return size(i, meal); })) return false;
    }
    return true;
  };
  const bool growth_is_in_doubt =
      !explains_lessons([](std::size_t, int meal) { return size_after(meal + 1); });

  std::optional<Gauge> best;
  std::tuple<int, int, std::int64_t, std::int64_t> most;
  std::set<std::string> constants;
  for (const Gauge& gauge : possible_gauges(runs, true)) {
    int hits = 0;
    int growths = 0;
    bool by_the_rules = true;
    bool starts_right = true;
    bool changes = false;
    for (std::size_t i = 0; i < lessons; ++i) {
      if (bites[i].empty()) continue;
      const std::span<const Write> writes = runs[i].trace.writes(gauge.slot);
      const auto first = std::find_if(writes.begin(), writes.end(),
                                      [](const Write& w) { return w.value == Shark{}.size; });
      starts_right =
          starts_right && first != writes.end() && first->step <= gauge.moment(bites[i][0].sample);
      for (int meal = 0; meal < std::ssize(bites[i]); ++meal) {
        const int value = gauge.read(bites[i][meal].sample);
        // Growing after the last meal is of no use, and capping the size at 7 is harmless.
        const bool matters =
            meal + 1 < std::ssize(bites[i]) && size_after(meal + 1) <= original_max_fish + 1;
        by_the_rules = by_the_rules && (value == size_after(meal + 1) || !matters);
        hits += value == size_after(meal + 1) ? 1 : 0;
        growths += meal == 1 && value == size_after(2) ? 1 : 0;
        changes = changes || value != Shark{}.size;
      }
    }
    by_the_rules = by_the_rules && growths > 1;
    if (!starts_right ||
        (!by_the_rules && (!growth_is_in_doubt || (has(gauge.slot.field, "[") && !changes) ||
                           !explains_lessons([&](std::size_t i, int meal) {
                             return gauge.read(bites[i][meal].sample);
                           }))))
      continue;
    if (!changes) constants.insert(gauge.slot.name());
    const auto [writes, lateness] = writes_and_lateness(runs, bites, gauge);
    const auto rank = std::tuple(by_the_rules ? 2
                                 : changes    ? 1
                                              : 0,
                                 by_the_rules ? hits : 0, -lateness, -writes);
    if (!best || rank > most) std::tie(best, most) = std::tie(gauge, rank);
  }
  // One 2 that never changes cannot be told from another.
  return std::get<0>(most) == 0 && constants.size() > 1 ? std::nullopt : best;
}

}  // namespace babyshark
