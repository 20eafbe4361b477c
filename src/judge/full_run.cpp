#include "judge/full_run.h"

namespace babyshark {

JudgedRun run_briefly(Trial& trial, const Board& board, Seconds limit) {
  trial.begin(Stage::confirming);
  return trial.run(board, {.pace = Trial::Pace::brief, .alone = true, .limit = limit})
      .value_or(JudgedRun{board});
}

FullRun::FullRun(Trial& trial, const Board& board)
    : trial_(trial), run_(trial.beside<JudgedRun>([board](Trial& own) {
        return own.run(board, {.alone = true}).value_or(JudgedRun{board});
      })) {}

JudgedRun FullRun::wait(const JudgedRun& brief, Tracer& tracer, const Waiting& waiting) {
  if (!brief.run.hosted && (brief.verdict != Verdict::TLE || !brief.had_short_limit)) return brief;
  const Trial trial_before = trial_;
  const Tracer tracer_before = tracer;
  waiting.begin(brief);
  trial_.begin(Stage::confirming);
  const JudgedRun& seen = run_.get();
  if (!seen.was_stopped()) {
    trial_ = trial_before;
    tracer = tracer_before;
    waiting.take_back();
  }
  trial_.remember(seen);
  return seen;
}

}  // namespace babyshark
