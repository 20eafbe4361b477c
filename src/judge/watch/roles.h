// The parts that a program's variables can play. Each is found by its values alone, over several
// runs: one small board is full of coincidences.
#pragma once

#include <functional>

#include "core/record.h"
#include "judge/observation.h"
#include "judge/watch/trace.h"

namespace babyshark {

/// A watched run that ended as the plain one did.
struct Sighting {
  Observation plain;
  Record truth;
  Trace trace;

  const Board& board() const { return plain.board; }
  bool finished() const { return plain.run.succeeded(); }
};

/// A field that has a number for each cell.
struct Grid {
  std::string field;
  int margin = 0;  // The index of row 0 and of column 0.
  bool transposed = false;
  /// For a field with one index: the length of a row, or if that is not over 2, what N lacks of it.
  std::optional<int> stride;

  /// It may be off the board.
  Cell cell_of(Cell index, int size) const;
};

/// Every way in which a field of these runs could be laid over the board.
std::vector<Grid> possible_grids(std::span<const Sighting> runs);

/// A moment in a run, at which the next such moment is `until`.
struct Sample {
  const Trace* trace;
  int step;
  int until;
};

/// A slot, and when to read it: a program may update it just before a meal shows, or just after.
struct Gauge {
  Slot slot;
  int site = 0;  // It is read at the next visit to this site, if there is one. 0 for at once.

  int moment(const Sample& sample) const;
  int read(const Sample& sample) const { return sample.trace->value(slot, moment(sample)); }
};

/// Every slot, read at once and, if `delayed`, also after each site that writes it.
std::vector<Gauge> possible_gauges(std::span<const Sighting> runs, bool delayed);

/// Two slots that hold a cell.
struct Pointer {
  Gauge row, col;
  int margin = 0;

  std::optional<Cell> read(const Sample& sample) const;
  /// The step at which it came to hold what it holds then.
  int written(const Sample& sample) const;
  /// As in "(x, y)".
  std::string name() const { return "(" + row.slot.name() + ", " + col.slot.name() + ")"; }
};

struct Sought {
  bool settled = false;  // It changes only a few times a meal, unlike what a search works with.
  bool delayed = false;
  bool wraps = false;  // It may be off by N, as Python's negative indexes are.
};

struct Located {
  Sample sample;
  Cell cell;
  int size;  // The board's.
};

/// Of the pointers that hold the cell at every sample, the one that holds it first, as the others
/// are copies of it.
std::optional<Pointer> find_pointer(std::span<const Sighting> runs,
                                    std::span<const Located> samples, Sought sought);

}  // namespace babyshark
