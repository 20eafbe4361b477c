// What the judge found, as data. `view` puts it in words.
#pragma once

#include "judge/languages.h"
#include "judge/mistakes.h"

namespace babyshark {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE };

/// `key` names a phrase in view/words.txt. `values` fill it, and may hold the program's raw bytes.
struct Note {
  std::string_view key;
  std::vector<std::string> values;
  int error_number = 0;  // If set, its words are one more value.
};

/// Thrown for what keeps us from judging at all, which is never the learner's fault.
struct Trouble : Note {};

/// Up to here, even a search that revisits cells is quick.
inline constexpr int largest_quick_size = 6;

/// One run of the program on one board.
struct Observation {
  Board board;
  std::int64_t expected = 0;
  Run run;
  Verdict verdict = Verdict::AC;
  Outcome outcome;       // Going by the last number that it printed.
  bool chatty = false;   // It printed more than that number.
  bool hurried = false;  // It ran under a shorter limit.

  bool logic_is_right() const { return outcome == Outcome{.seconds = expected}; }
  bool fails_like(const Observation& other) const {
    return verdict == other.verdict && logic_is_right() == other.logic_is_right();
  }
  /// It was stopped, and might have ended given time.
  bool may_be_slow() const {
    return outcome.kind == Outcome::Kind::hang && board.size() > largest_quick_size;
  }
};

struct NamedMistake {
  const Deviation* deviation;
  Deviations twins;  // Other forms of it that no board told apart.
  bool likely;       // Inferred, or with too little to go on, and not proved.
  Board board;       // Its own smallest.
};

/// Something that all failing boards have, and most passing ones lack.
struct Trait {
  std::string_view name;
  int at_least;
  int passing_with_it;
};

struct Diagnosis {
  std::vector<NamedMistake> named;
  Deviations model;                // Gives the program's hunts. Empty unless all of it is named.
  std::vector<Deviations> rivals;  // Sets of different mistakes that fit equally.
  int passing = 0;                 // Boards.
  int failing = 0;
  int fresh = 0;  // Those made to test the diagnosis.

  // When nothing is named:
  std::vector<Trait> traits;
  std::optional<Board> passing_neighbour;
};

struct Report {
  std::string file;                    // Or the command.
  const Language* language = nullptr;  // Null for a command.
  std::optional<Note> trouble;         // Then the rest means nothing.

  Verdict verdict = Verdict::AC;
  Limits limits;
  std::vector<Note> notes;
  std::string compiler_output;
  std::int64_t boards = 0;  // Tried in the search for a failure.
  Seconds worst_time{};
  std::int64_t worst_memory_kb = 0;
  std::optional<Observation> failure;
  bool unstable = false;
  std::optional<Diagnosis> diagnosis;
};

}  // namespace babyshark
