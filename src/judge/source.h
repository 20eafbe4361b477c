// Fits a source file, as a learner saved it, to our build. The learner's own file never changes.
#pragma once

#include "judge/languages.h"

namespace babyshark {

struct Source {
  std::string text;  // UTF-8, with the same line numbers.
  std::string file_name;
  std::string main_class;                // Java: with its package. Empty if no class has a main.
  std::vector<std::string> input_names;  // Local files that it may open in place of its input.
  bool pauses = false;                   // It calls system("pause").
};

Source prepare_source(std::string_view bytes, const Language& language);

}  // namespace babyshark
