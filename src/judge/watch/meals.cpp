#include "judge/watch/meals.h"

#include "core/grid.h"

namespace babyshark {
namespace {

void close_samples(const Sighting& run, std::vector<Bite>& bites) {
  std::stable_sort(bites.begin(), bites.end(),
                   [](const Bite& a, const Bite& b) { return a.sample.step < b.sample.step; });
  for (std::size_t i = 0; i < bites.size(); ++i)
    bites[i].sample.until = i + 1 < bites.size() ? bites[i + 1].sample.step : run.trace.length();
}

/// The steps at which fish left the grid for good. Empty if it never held them all, or if they were
/// overwritten as water was, which is a search leaving its marks.
std::optional<std::vector<Bite>> erasures(const Sighting& run, const Grid& grid) {
  const Board& board = run.board();
  std::map<Cell, std::optional<Write>> fates;  // Of the fish that it has held.
  std::set<std::pair<int, int>> marks;         // Each a site, and what it wrote on water.
  for (const Write& write : run.trace.writes(grid.field)) {
    const Cell cell = grid.cell_of(write.at, board.size());
    if (!board.contains(cell) || write.value == absent) continue;
    if (board.fish(cell) == 0) {
      if (write.value != 0 && write.value != shark_digit && cell != board.shark())
        marks.emplace(run.trace.steps[write.step].site, write.value);
    } else if (write.value == board.fish(cell)) {
      fates[cell].reset();
    } else if (fates.contains(cell) && !fates[cell]) {
      fates[cell] = write;
    }
  }
  if (std::ssize(fates) < count_fish(board)) return std::nullopt;
  std::vector<Bite> bites;
  for (const auto& [cell, fate] : fates) {
    if (!fate) continue;
    if (marks.contains({run.trace.steps[fate->step].site, fate->value})) return std::nullopt;
    bites.push_back({{&run.trace, fate->step}, cell});
  }
  close_samples(run, bites);
  const auto together = [](const Bite& a, const Bite& b) { return a.sample.step == b.sample.step; };
  return std::adjacent_find(bites.begin(), bites.end(), together) == bites.end()
             ? std::optional(bites)
             : std::nullopt;
}

std::vector<Sample> visits(const Sighting& run, int site) {
  std::vector<Sample> samples;
  const int end = run.trace.length();
  for (auto step = run.trace.next_visit(site, -1, end); step;
       step = run.trace.next_visit(site, *step, end)) {
    if (!samples.empty()) samples.back().until = *step;
    samples.push_back({&run.trace, *step, end});
  }
  return samples;
}

/// Higher for more right meals. Empty if a lesson that was passed seems to have too few or too
/// many; another order may pass by chance.
std::optional<int> score(std::span<const Sighting> runs, const MealSigns& signs) {
  int total = 0;
  bool shows_a_meal = false;
  bool answers_differ = false;
  for (const Sighting& run : runs) {
    if (signs.board && !erasures(run, *signs.board)) return std::nullopt;
    const std::vector<Bite> bites = signs.bites(run);
    const int right = right_bites(run, bites);
    if (run.plain.logic_is_right() && std::ssize(bites) != run.truth.count() &&
        &run != &runs.back())
      return std::nullopt;
    total += right;
    shows_a_meal = shows_a_meal || !bites.empty();
    answers_differ = answers_differ || (run.finished() && runs[0].finished() &&
                                        run.plain.outcome != runs[0].plain.outcome);
  }
  // A program that seems never to eat, and yet has answers, may eat where we do not see.
  return shows_a_meal || !answers_differ ? std::optional(total) : std::nullopt;
}

/// Adds the site that erases fish, if it does nothing else while a hunt is right, and the prey.
MealSigns on_board(std::span<const Sighting> runs, const Grid& board) {
  MealSigns signs = {board};
  std::vector<Located> eaten;
  std::set<int> sites;
  bool dedicated = true;
  for (const Sighting& run : runs) {
    const std::vector<Bite> bites = signs.bites(run);
    for (const Bite& bite : bites) {
      eaten.push_back({bite.sample, bite.cell, run.board().size()});
      sites.insert(run.trace.steps[bite.sample.step].site);
    }
    if (bites.empty()) continue;
    const std::vector<Sample> seen = visits(run, *sites.begin());
    dedicated = dedicated && !seen.empty() && seen[0].step == bites[0].sample.step &&
                (!run.plain.logic_is_right() || seen.size() == bites.size());
  }
  signs.prey = find_pointer(runs, eaten, {.settled = true});
  signs.prey_roves = !signs.prey;
  if (signs.prey_roves) signs.prey = find_pointer(runs, eaten, {});
  if (dedicated && sites.size() == 1 && signs.prey) signs.site = *sites.begin();
  return signs;
}

/// The sites after which some slot holds the true clock, for at least two meals of two lessons.
std::vector<MealSigns> by_clock(std::span<const Sighting> runs) {
  std::map<int, std::vector<Located>> best;
  for (const Gauge& gauge : possible_gauges(runs, true)) {
    std::vector<Located> eaten;
    int second_meals = 0;
    for (const Sighting& run : lessons_of(runs)) {
      int meal = 0;
      for (const Sample& sample : visits(run, gauge.site)) {
        if (meal == run.truth.count() ||
            run.trace.value(gauge.slot, sample.step) != run.truth.meals[meal].time)
          break;
        eaten.push_back({sample, run.truth.meals[meal++].cell, run.board().size()});
      }
      second_meals += meal > 1 ? 1 : 0;
    }
    if (second_meals > 1 && eaten.size() > best[gauge.site].size()) best[gauge.site] = eaten;
  }
  std::vector<MealSigns> signs;
  for (const auto& [site, eaten] : best) {
    for (const Sought sought : {Sought{.settled = true}, {.settled = true, .delayed = true}, {}}) {
      if (const std::optional<Pointer> prey = find_pointer(runs, eaten, sought))
        signs.push_back({std::nullopt, site, prey, !sought.settled});
    }
  }
  return signs;
}

/// Whether the cells of `some` are among those of `all`, in the same order.
bool is_within(std::span<const Bite> some, std::span<const Bite> all) {
  for (const Bite& bite : all) {
    if (!some.empty() && some[0].cell == bite.cell) some = some.subspan(1);
  }
  return some.empty();
}

}  // namespace

int right_bites(const Sighting& run, std::span<const Bite> bites) {
  const auto same = [](const Bite& bite, const Meal& meal) { return bite.cell == meal.cell; };
  return static_cast<int>(std::mismatch(bites.begin(), bites.end(), run.truth.meals.begin(),
                                        run.truth.meals.end(), same)
                              .first -
                          bites.begin());
}

std::vector<Bite> MealSigns::bites(const Sighting& run) const {
  std::vector<Bite> bites =
      board ? erasures(run, *board).value_or(std::vector<Bite>{}) : std::vector<Bite>{};
  if (site == 0 || !prey) return bites;
  const std::vector<Bite> erased = std::exchange(bites, {});
  auto next = erased.begin();
  for (const Sample& sample : visits(run, site)) {
    for (; next != erased.end() && next->sample.step <= sample.step; ++next) bites.push_back(*next);
    if (!bites.empty() && bites.back().sample.step == sample.step) continue;
    const std::optional<Cell> cell = prey->read(sample);
    const Cell last = bites.empty() ? run.board().shark() : bites.back().cell;
    if (cell && run.board().contains(*cell) && *cell != last) bites.push_back({sample, *cell});
  }
  bites.insert(bites.end(), next, erased.end());
  close_samples(run, bites);
  return bites;
}

std::optional<MealSigns> find_meal_signs(std::span<const Sighting> runs) {
  // A copy of the board shows the same meals as the board, but later.
  const auto lateness = [&](const MealSigns& signs) {
    std::int64_t sum = 0;
    for (const Sighting& run : runs) {
      for (const Bite& bite : signs.bites(run)) sum += bite.sample.step;
    }
    return sum;
  };
  std::optional<MealSigns> best;
  int most = -1;
  for (const Grid& grid : possible_grids(runs)) {
    const int points = score(runs, {grid}).value_or(-1);
    if (points > most || (best && points == most && lateness({grid}) < lateness(*best)))
      std::tie(best, most) = std::tuple(MealSigns{grid}, points);
  }
  if (best && best->board) {
    best = on_board(runs, *best->board);
    if (!score(runs, *best)) best->site = 0;
  }
  // A clock may show a meal that the board does not, but never another in its place.
  const MealSigns erased = {best ? best->board : std::nullopt};
  for (const MealSigns& signs : by_clock(runs)) {
    const auto agrees = [&](const Sighting& run) {
      return is_within(erased.bites(run), signs.bites(run));
    };
    if (const int points = score(runs, signs).value_or(-1);
        points > most && std::all_of(runs.begin(), runs.end(), agrees))
      std::tie(best, most) = std::tie(signs, points);
  }
  for (const Sighting& run : lessons_of(runs)) {
    if (!best || !best->prey) break;
    for (const Bite& bite : best->bites(run))
      best->choosing_sites.insert(run.trace.steps[best->prey->written(bite.sample)].site);
  }
  return best;
}

}  // namespace babyshark
