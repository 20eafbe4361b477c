// Reads what `check` is given: solutions, and boards of the user's own.
#pragma once

#include "cli/commands.h"

namespace babyshark {

/// Folders give way to the solutions in them. One that has none stays, to be reported.
std::vector<fs::path> find_solutions(Console& console, const std::vector<std::string>& operands);

/// The boards in the folder's .in files. Adds the files that it reads to `inputs`.
std::vector<Board> read_tests(Console& console, const fs::path& folder,
                              std::vector<fs::path>& inputs);

/// From a file, or else from the text of a board.
Board read_one_board(Console& console, const std::string& given);

/// Standard input, if a program is to come from there.
std::string read_piped(Console& console, const Options& options);

/// What --against names, for the program `own`.
OtherVersion read_other(Console& console, const fs::path& given, const fs::path& own,
                        const CheckPlan& plan);

}  // namespace babyshark
