// The files that a command is told to write. None of them may cost the user another file.
#pragma once

#include "os/system.h"
#include "view/console.h"

namespace babyshark {

struct Output {
  enum class Kind { board, page, table };

  std::string path;  // Empty if it was not asked for.
  Kind kind;
};

/// Throws `Refusal` if an output is an input or another output, or, unless `force`, if it holds
/// anything but an earlier output of its kind.
void require_harmless(const Messages& messages, const std::vector<Output>& outputs,
                      const std::vector<fs::path>& inputs, bool force);

/// A board or a table that looks like ours may be the user's own, or hold their changes. So before
/// `bytes` replace one, it is copied to the first free name of NAME.1.EXT, NAME.2.EXT and so on.
void back_up(Console& console, const fs::path& path, std::string_view bytes);

/// Whole or not at all. A file that we are printing to is added to, and not replaced.
void write_output(Console& console, const std::string& path, std::string_view bytes);

}  // namespace babyshark
