// Where the lines of a program stand in the notebook that it was taken from.
#pragma once

#include <span>

namespace babyshark {

struct NotebookCell {
  int number;      // From 1, counting cells of text too.
  int first_line;  // Of the program, from 1.
};

struct CellPlace {
  int cell;  // 0 if the program is from no notebook.
  int line;
};

inline CellPlace place_in(std::span<const NotebookCell> cells, int line) {
  CellPlace place = {0, line};
  for (const auto& [number, first_line] : cells) {
    if (first_line <= line) place = {number, line - first_line + 1};
  }
  return place;
}

}  // namespace babyshark
