// The local files, left over from debugging, that a source names.
#pragma once

#include <string>

#include "text/tokens.h"

namespace babyshark {

struct FileName {
  enum class Use { unknown, read, written };

  std::string_view
      path;  // In the source. Without a variable part before it, as in `${here}/in.txt`.
  int line;
  Use use;            // Known only where the source hands it to a call that opens files.
  bool after_folder;  // It may be joined to another path, as in __dirname + "/in.txt".
};

std::vector<FileName> find_file_names(const std::vector<Token>& tokens);

/// What takes the place of a path that we cannot put the board at.
inline constexpr std::string_view stand_in_input = "input.txt";

struct LocalInput {
  std::string text;                // The source, with `stand_in_input` for such a path.
  std::string replaced_path;       // The first of those, or empty.
  std::vector<std::string> names;  // To offer the board under.
};

/// A path is replaced only where it is opened for reading and leads out of the program's folder, or
/// is /dev/stdin on a system without that.
LocalInput fit_local_input(std::string_view text, const std::vector<FileName>& files,
                           bool has_dev_stdin);

}  // namespace babyshark
