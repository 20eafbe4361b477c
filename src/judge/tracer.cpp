#include "judge/tracer.h"

#include "audit/endless.h"
#include "babyshark/read.h"
#include "core/strings.h"

namespace babyshark {
namespace {

/// Found by a search: no tie, no cell on the diagonal, a new row and column at each meal, and few
/// listed mistakes that change the hunt.
constexpr std::string_view calibration_boards[] = {"00000/10600/00021/00902/00005",
                                                   "00200/00090/00000/01000/10000",
                                                   "003020/600090/100000/001050/000002/000010",
                                                   "00001/00000/90000/01000/00010",
                                                   "0100/0090/0000/1000",
                                                   "0001/0000/0900/0000"};

/// A full board shows a search for each fish, and an open one a search that enters cells again.
constexpr std::string_view work_boards[] = {"0111/1191/1110/1011", "09000/00000/00000/00000/00001"};

std::vector<Board> read_boards(std::span<const std::string_view> texts) {
  std::vector<Board> boards;
  for (const std::string_view text : texts) boards.push_back(std::get<Board>(read_board(text)));
  return boards;
}

/// Enough for a right hunt several times over.
int events_to_see_a_hang(const Board& board) {
  const int searches = record_hunt(board).count() + 1;
  return 30'000 + 400 * static_cast<int>(board.cells().size()) * searches;
}

bool ends_alike(const JudgedRun& plain, const JudgedRun& traced, const Trace& trace) {
  if (trace.capped) return true;  // What was seen until then holds.
  return traced.verdict == plain.verdict && traced.outcome == plain.outcome;
}

void add_traced(Trial& trial, std::span<const JudgedRun> plain, int most_events,
                std::vector<TracedRun>& runs) {
  std::vector<Task> tasks;
  for (const JudgedRun& seen : plain) {
    const int cap = seen.was_stopped() ? events_to_see_a_hang(seen.board) : most_events;
    tasks.push_back({to_text(seen.board), tracing_limits, std::min(cap, most_events)});
  }
  trial.run_uncached(tasks, Way::traced, [&](std::size_t i, Run run) {
    Trace trace = read_trace(std::exchange(run.events, {}));
    const JudgedRun traced = judge_run(plain[i].board, std::move(run));
    // Undefined behaviour may go another way in the traced copy. That run can still show a fault.
    const bool is_faithful = ends_alike(plain[i], traced, trace);
    const bool fails_too =
        !plain[i].logic_is_right() && !traced.logic_is_right() && !traced.was_stopped();
    const JudgedRun& seen = is_faithful ? plain[i] : traced;

    if (trace.size() > 1 && (is_faithful || fails_too)) {
      runs.push_back({.board = seen.board,
                      .trace = std::move(trace),
                      .is_faithful = is_faithful,
                      .outcome = seen.outcome,
                      .printed_more = seen.printed_more,
                      .printed_nothing = trimmed(seen.run.out).empty(),
                      .crash_line = seen.run.finding ? seen.run.finding->line : 0,
                      .crash_message = error_message(seen.run)});
    }
    return true;
  });
}

bool copy_ends_at_once(Trial& trial, const Board& board) {
  const Task task = {to_text(board), tracing_limits, events_to_see_a_hang(board)};
  bool ends = false;
  trial.run_uncached({&task, 1}, Way::traced, [&](std::size_t, const Run& run) {
    const Trace trace = read_trace(run.events);
    return ends = run.succeeded() && trace.size() > 1 && !trace.capped && trace.first_gap == 0;
  });
  return ends;
}

std::vector<JudgedRun> run_plainly(Trial& trial, std::span<const Board> boards) {
  std::vector<JudgedRun> plain;
  trial.run(boards, {Trial::Pace::brief}, [&](const JudgedRun& seen) {
    plain.push_back(seen);
    return false;
  });
  return plain;
}

std::vector<TracedRun> trace_boards(Trial& trial, std::span<const Board> boards, int most_events) {
  std::vector<TracedRun> runs;
  trial.begin(Stage::tracing);
  add_traced(trial, run_plainly(trial, boards), most_events, runs);
  return runs;
}

std::vector<TracedRun> trace_work_boards(Trial& trial) {
  return trace_boards(trial, read_boards(work_boards), most_traced_events / 2);
}

}  // namespace

void Tracer::start(bool hangs) {
  if (calibration_) return;
  calibration_ = trial_.beside<std::vector<TracedRun>>([hangs](Trial& trial) {
    const std::vector<Board> boards = read_boards(calibration_boards);
    return trace_boards(trial, std::span(boards).last(hangs ? 3 : boards.size()),
                        most_traced_events / (hangs ? 40 : 5));
  });
}

const std::vector<TracedRun>& Tracer::calibration_runs() {
  start(false);
  trial_.begin(Stage::tracing);
  return calibration_->get();
}

void Tracer::start_counting_work() {
  if (!work_runs_) work_runs_ = trial_.beside<std::vector<TracedRun>>(trace_work_boards);
}

std::optional<Cause> Tracer::waste(bool is_slow) {
  if (calibration_) calibration_runs();  // Its host is then ready.
  if (!work_runs_) work_runs_.emplace(start_later, [this] { return trace_work_boards(trial_); });
  return audit_work(work_runs_->get(), is_slow);
}

const std::vector<TracedRun>& Tracer::trace(const JudgedRun& plain) {
  if (own_plain_ && own_plain_->board == plain.board && own_plain_->outcome == plain.outcome)
    return own_run_;
  calibration_runs();
  own_plain_ = plain;
  own_run_.clear();
  // A short endless loop is slow to use up a large cap, as its rounds are skipped and not kept.
  const int modest = most_traced_events / 4;
  add_traced(trial_, {&plain, 1}, plain.was_stopped() ? modest : most_traced_events, own_run_);
  const bool needs_more = !own_run_.empty() && own_run_[0].trace.first_gap == 0 &&
                          plain.was_stopped() && events_to_see_a_hang(plain.board) > modest;
  if (needs_more) {
    own_run_.clear();
    add_traced(trial_, {&plain, 1}, most_traced_events, own_run_);
  }
  return own_run_;
}

std::optional<Note> Tracer::why_endless(const JudgedRun& stopped) {
  const std::vector<TracedRun>& own = trace(stopped);
  if (!own.empty() && own[0].is_faithful) return find_endless_loop(own[0].trace, stopped.board);
  // An optimizer may make an endless loop of a missing return, which the traced copy has been
  // given.
  if (missing_return_ == 0 || !copy_ends_at_once(trial_, stopped.board)) return std::nullopt;
  return Note{"got.endless-without-return", {std::to_string(missing_return_)}};
}

std::vector<TracedRun> Tracer::trace(std::span<const Board> boards) {
  calibration_runs();
  return trace_boards(trial_, boards, most_traced_events / 5);
}

std::optional<Timeline> Tracer::timeline(const std::optional<Cause>& cause) {
  std::vector<TracedRun> runs = calibration_runs();
  if (!cause || !cause->board)
    return runs.empty() ? std::nullopt : make_timeline(runs, runs[0].board, {});
  for (TracedRun& run : trace({&*cause->board, 1})) runs.push_back(std::move(run));
  return make_timeline(runs, *cause->board, cause);
}

}  // namespace babyshark
