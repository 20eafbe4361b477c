// The files that a command is told to write. None of them may cost the user another file.
#pragma once

#include "os/system.h"
#include "view/console.h"

namespace babyshark {

struct Output {
  enum class Kind { board, table, check_page, replay_page, group_page };

  std::string path;  // Empty if it was not asked for.
  Kind kind;
};

/// Throws `Refusal` if an output is an input or another output, or, unless `force`, if it holds
/// anything but an earlier output of its kind.
void require_harmless(const Messages& messages, const std::vector<Output>& outputs,
                      const std::vector<fs::path>& inputs, bool force);

/// Whole or not at all. A file that we are printing to is added to, and not replaced.
/// What looks like an earlier output may hold the user's changes. So unless `force`, it is first
/// copied to the first free name of NAME.1.EXT, NAME.2.EXT and so on. A page needs no copy if the
/// checksum that it was written with still fits.
void write_output(Console& console, const Output& output, std::string bytes, bool force);

}  // namespace babyshark
