// Runs of programs in tests/solutions/faults. The build reads this list, and records each.
#pragma once

#include <fstream>
#include <sstream>

#include "boards.h"
#include "core/strings.h"
#include "judge/reading.h"

namespace babyshark {

struct Recording {
  std::string program, board;
  int answer;
  Cause::Kind kind;
  int line;  // One that the program marks as its fault.
};

inline const Recording recordings[] = {
    {"shark-never-moved.py", "10/91", 2, Cause::Kind::wrong_start, 25},
    {"three-faults.py", "10/91", 1, Cause::Kind::refuses_cell, 18},
    {"sorted-result-discarded.py", "090/001/110", 6, Cause::Kind::wrong_order, 30},
    {"slots-and-class-attributes.py", "12/91", 3, Cause::Kind::wrong_size, 42},
    {"QueueKept.java", "10/91", 2, Cause::Kind::not_reset, 61},
    {"RecordCells.java", "090/302/101", 8, Cause::Kind::wrong_order, 36},
    {"marks-never-cleared.java", "10/91", 1, Cause::Kind::not_reset, 14},
    {"board-behind-pointers.c", "00/91", 2, Cause::Kind::wrong_time, 12},
    {"shark-overwritten-by-queue-entry.cpp", "12/91", 3, Cause::Kind::wrong_size, 29},
    {"private-fields.js", "10/91", 3, Cause::Kind::wrong_order, 0},  // It is right on this board.
};

inline std::string events_of(const Recording& recording) {
  std::ostringstream text;
  text << std::ifstream(BABYSHARK_RECORDED "/" + recording.program + ".txt").rdbuf();
  return text.str();
}

inline TracedRun run_of(const Recording& recording, std::string_view events) {
  return {.board = board_of(recording.board),
          .trace = read_trace(events),
          .outcome = {.seconds = recording.answer}};
}

}  // namespace babyshark
