#include "judge/watch/roles.h"

#include <set>
#include <tuple>

namespace babyshark {
namespace {

/// A search writes its own variables at least this often, and nothing else is written half as
/// often.
constexpr int roving_writes_a_meal = 6;

bool roves(std::span<const Sighting> runs, const Slot& slot) {
  std::size_t writes = 0;
  std::size_t searches = 0;
  for (const Sighting& run : runs) {
    if (run.trace.capped) continue;
    writes += run.trace.writes(slot).size();
    searches += run.truth.count() + 1;
  }
  return writes >= roving_writes_a_meal * std::max<std::size_t>(searches, 1);
}

/// The head of a list of candidates is a poor name for what it holds.
bool is_list_member(std::span<const Sighting> runs, const Slot& slot) {
  return std::any_of(runs.begin(), runs.end(), [&](const Sighting& run) {
    const auto field = run.trace.fields.find(slot.field);
    return field != run.trace.fields.end() && (field->second.shrinks || field->second.indexes > 1);
  });
}

}  // namespace

Cell Grid::cell_of(Cell index, int size) const {
  if (stride) {
    const int length = *stride > 2 ? *stride : size + *stride;
    index = {index.col / length, index.col % length};
  }
  return transposed ? Cell{index.col - margin, index.row - margin}
                    : Cell{index.row - margin, index.col - margin};
}

std::vector<Grid> possible_grids(std::span<const Sighting> runs) {
  std::map<std::string, int> fields;
  for (const Sighting& run : runs) {
    for (const auto& [key, field] : run.trace.fields) fields[key] = field.indexes;
  }
  std::vector<Grid> grids;
  for (const auto& [key, indexes] : fields) {
    for (const int margin : {0, 1}) {
      if (indexes == 2) grids.insert(grids.end(), {{key, margin}, {key, margin, true}});
      for (const int stride : {0, 1, 2, 20, 21, 22, 32, 100}) {
        if (indexes == 1) grids.push_back({key, margin, false, stride});
      }
    }
  }
  return grids;
}

int Gauge::moment(const Sample& sample) const {
  return site == 0
             ? sample.step
             : sample.trace->next_visit(site, sample.step, sample.until).value_or(sample.step);
}

std::vector<Gauge> possible_gauges(std::span<const Sighting> runs, bool delayed) {
  std::map<Slot, std::set<int>> sites;
  for (const Sighting& run : runs) {
    for (const auto& [slot, writes] : run.trace.slots) {
      std::set<int>& own = sites.try_emplace(slot, std::set{0}).first->second;
      for (const Write& write : writes) {
        if (delayed) own.insert(run.trace.steps[write.step].site);
      }
    }
  }
  std::vector<Gauge> gauges;
  for (const auto& [slot, own] : sites) {
    for (const int site : own) gauges.push_back({slot, site});
  }
  return gauges;
}

std::optional<Cell> Pointer::read(const Sample& sample) const {
  const Cell held = {row.read(sample), col.read(sample)};
  if (held.row == absent || held.col == absent) return std::nullopt;
  return Cell{held.row - margin, held.col - margin};
}

int Pointer::written(const Sample& sample) const {
  const auto step = [&](const Gauge& gauge) {
    return sample.trace->read(gauge.slot, gauge.moment(sample)).value_or(Write{}).step;
  };
  return std::max(step(row), step(col));
}

std::optional<Pointer> find_pointer(std::span<const Sighting> runs,
                                    std::span<const Located> samples, Sought sought) {
  std::set<int> rows_seen;
  std::set<int> cols_seen;
  for (const Located& located : samples)
    rows_seen.insert(located.cell.row), cols_seen.insert(located.cell.col);
  if (samples.size() < 4 || rows_seen.size() < 2 || cols_seen.size() < 2) return std::nullopt;

  const std::vector<Gauge> gauges = possible_gauges(runs, sought.delayed);
  const auto holding = [&](int Cell::*part, int margin) {
    std::vector<Gauge> found;
    std::copy_if(gauges.begin(), gauges.end(), std::back_inserter(found), [&](const Gauge& gauge) {
      const auto holds = [&](const Located& located) {
        const std::int64_t gap =
            std::int64_t{gauge.read(located.sample)} - margin - located.cell.*part;
        return gap == 0 || (sought.wraps && gap == -located.size);
      };
      return std::all_of(samples.begin(), samples.end(), holds) &&
             (!sought.settled || !roves(runs, gauge.slot));
    });
    return found;
  };

  std::optional<Pointer> best;
  std::tuple<int, std::int64_t, std::int64_t> least;
  for (const int margin : {0, 1}) {
    const std::vector<Gauge> cols = holding(&Cell::col, margin);
    for (const Gauge& row : holding(&Cell::row, margin)) {
      for (const Gauge& col : cols) {
        const Pointer pointer = {row, col, margin};
        auto cost =
            decltype(least){is_list_member(runs, row.slot) + is_list_member(runs, col.slot), 0, 0};
        for (const Located& located : samples) {
          std::get<1>(cost) += pointer.written(located.sample);
          // Partners are written together.
          std::get<2>(cost) += std::abs(Pointer{row, row}.written(located.sample) -
                                        Pointer{col, col}.written(located.sample));
        }
        if (!best || cost < least) std::tie(best, least) = std::tie(pointer, cost);
      }
    }
  }
  return best;
}

}  // namespace babyshark
