// libFuzzer target: `scripts/fuzz SECONDS trace` runs it. A judged program can write any bytes to
// its events file, and nothing that reads them may crash.
#include <cstdlib>

#include "babyshark/read.h"
#include "judge/reading.h"
#include "steps/timeline.h"

using namespace babyshark;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Trace trace = read_trace({reinterpret_cast<const char*>(data), size});
  for (EventId id = 0; id < trace.size(); ++id) {
    if (trace[id].source > id || trace[id].scope >= std::max(id, 1)) std::abort();
  }
  // The boards of the recorded runs, which are the seeds.
  for (const char* const board : {"10/91", "00/91", "12/91", "090/302/101"}) {
    for (const Outcome::Kind kind :
         {Outcome::Kind::answer, Outcome::Kind::hang, Outcome::Kind::crash}) {
      const TracedRun run = {
          .board = std::get<Board>(read_board(board)), .trace = trace, .outcome = {kind}};
      make_timeline({&run, 1}, read_runs({&run, 1})[0].cause);
    }
  }
  return 0;
}
