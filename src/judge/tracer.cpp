#include "judge/tracer.h"

#include "babyshark/read.h"
#include "core/strings.h"
#include "judge/reading.h"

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

std::optional<Note> failure_of(const Trace& trace, bool was_written, bool is_faithful) {
  if (trace.is_source_too_large) return Note{"note.too-large-to-trace"};
  if (trace.is_source_too_deep) return Note{"note.too-deep-to-trace"};
  if (!was_written || (trace.sites.size() <= 1 && !is_faithful)) return Note{"note.trace-failed"};
  if (!is_faithful) return Note{"note.trace-differs"};
  if (trace.untraced_lines.empty()) return std::nullopt;
  std::vector<std::string> lines;
  for (const int line : trace.untraced_lines) lines.push_back(as_text(line));
  return Note{"note.untraced-lines", {join(lines, ", ")}};
}

/// Takes out the marks that end each print. Only the start of a long output is whole.
std::vector<std::string> take_prints(std::string& output) {
  constexpr std::size_t longest = 4000;
  const std::string start =
      std::string(first_bytes(output, longest)) + (output.size() > longest ? "…" : "");
  std::erase(output, end_of_print);
  return split(start, end_of_print);
}

/// `plain` has the boards' own runs. If it is empty, each traced run stands in for that too.
Traces trace_runs(Trial& trial, std::span<const Board> boards, std::span<const JudgedRun> plain,
                  int most_events, bool wants_snapshots = false) {
  Limits limits = tracing_limits;
  if (wants_snapshots) limits.cpu *= 2;
  std::vector<Task> tasks;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const bool was_stopped = !plain.empty() && plain[i].was_stopped();
    const int cap =
        was_stopped ? events_to_see_a_hang(boards[i]) * (wants_snapshots ? 2 : 1) : most_events;
    tasks.push_back({to_text(boards[i]), limits,
                     as_text(std::min(cap, most_events)) + (wants_snapshots ? " snapshots" : "")});
  }
  Traces traces = {.failure = Note{"note.trace-failed"}};
  trial.run_uncached(tasks, Way::traced, [&](std::size_t i, Run run) {
    const bool was_written = run.events != tasks[i].tracing;  // See `events_file`.
    Trace trace = read_trace(std::exchange(run.events, {}), trial.pulse());
    std::vector<std::string> printed;
    if (wants_snapshots) printed = take_prints(run.out);
    // That is only a guess, so its meals are not held against anything.
    const bool is_taken_for_hang = plain.empty() && trace.capped;
    if (is_taken_for_hang) run.end = Usage::End::too_slow;
    const JudgedRun traced = judge_run(boards[i], std::move(run));
    const JudgedRun& own = plain.empty() ? traced : plain[i];
    // Undefined behaviour may go another way in the traced copy. That run can still show a fault.
    const bool is_faithful = ends_alike(own, traced, trace);
    const bool fails_too =
        !own.logic_is_right() && !traced.logic_is_right() && !traced.was_stopped();
    const JudgedRun& seen = is_faithful ? own : traced;

    traces.failure = failure_of(trace, was_written, is_faithful);
    if (trace.size() > 1 && (is_faithful || fails_too)) {
      traces.runs.push_back({.board = seen.board,
                             .trace = std::move(trace),
                             .is_faithful = is_faithful && !is_taken_for_hang,
                             .outcome = seen.outcome,
                             .printed_more = seen.printed_more,
                             .printed_nothing = trimmed(seen.run.out).empty(),
                             .crash_line = seen.run.finding ? seen.run.finding->line : 0,
                             .crash_message = error_message(seen.run),
                             .printed = std::move(printed)});
    }
    return true;
  });
  return traces;
}

std::vector<JudgedRun> run_plainly(Trial& trial, std::span<const Board> boards) {
  std::vector<JudgedRun> plain;
  trial.run(boards, {Trial::Pace::brief}, [&](const JudgedRun& seen) {
    plain.push_back(seen);
    return false;
  });
  return plain;
}

Traces trace_boards(Trial& trial, std::span<const Board> boards, int most_events) {
  trial.begin(Stage::tracing);
  const std::vector<JudgedRun> plain = run_plainly(trial, boards);
  return trace_runs(trial, boards.first(plain.size()), plain, most_events);
}

Traces trace_work_boards(Trial& trial) {
  return trace_boards(trial, read_boards(work_boards), most_traced_events / 2);
}

}  // namespace

const std::vector<TracedRun>& Tracer::runs_of(const Pending<Traces>& traces) {
  trial_->begin(Stage::tracing);
  if (traces.get().runs.empty()) other_failure_ = traces.get().failure;
  return traces.get().runs;
}

std::optional<Note> Tracer::failure() const {
  if (tracing_ == Tracing::no_tracer) return std::nullopt;
  if (tracing_ == Tracing::source_too_large) return Note{"note.too-large-to-trace"};
  return own_plain_ ? own_.failure : other_failure_;
}

void Tracer::start(bool hangs) {
  if (calibration_) return;
  calibration_ = trial_->beside<Traces>([hangs](Trial& trial) {
    const std::vector<Board> boards = read_boards(calibration_boards);
    if (!hangs) return trace_boards(trial, boards, most_traced_events / 5);
    // Each plain run that hangs would cost a new host, while a traced one stops itself.
    trial.begin(Stage::tracing);
    return trace_runs(trial, std::span(boards).last(3), {}, most_traced_events / 40);
  });
}

const std::vector<TracedRun>& Tracer::calibration_runs() {
  start(false);
  return runs_of(*calibration_);
}

void Tracer::start_counting_work() {
  if (!work_runs_) work_runs_ = trial_->beside<Traces>(trace_work_boards);
}

const std::vector<TracedRun>& Tracer::work_runs() {
  if (calibration_) calibration_runs();  // Its host is then ready.
  if (!work_runs_)
    work_runs_.emplace(start_later, [trial = trial_] { return trace_work_boards(*trial); });
  return runs_of(*work_runs_);
}

std::optional<Cause> Tracer::waste(bool is_slow) { return find_waste(work_runs(), is_slow); }

std::optional<SearchWork> Tracer::search_work() { return find_search_work(work_runs()); }

const std::vector<TracedRun>& Tracer::trace(const JudgedRun& plain) {
  if (own_plain_ && own_plain_->board == plain.board && own_plain_->outcome == plain.outcome)
    return own_.runs;
  calibration_runs();
  own_plain_ = plain;
  // A short endless loop is slow to use up a large cap, as its rounds are skipped and not kept.
  const int modest = most_traced_events / 4;
  own_ = trace_runs(*trial_, {&plain.board, 1}, {&plain, 1},
                    plain.was_stopped() ? modest : most_traced_events);
  const bool needs_more = !own_.runs.empty() && own_.runs[0].trace.first_gap == 0 &&
                          plain.was_stopped() && events_to_see_a_hang(plain.board) > modest;
  if (needs_more) own_ = trace_runs(*trial_, {&plain.board, 1}, {&plain, 1}, most_traced_events);
  return own_.runs;
}

std::vector<TracedRun> Tracer::trace(std::span<const Board> boards) {
  calibration_runs();
  return trace_boards(*trial_, boards, most_traced_events / 5).runs;
}

std::vector<TracedRun> Tracer::with_calibration(std::vector<TracedRun> runs) {
  for (const TracedRun& run : calibration_runs()) runs.push_back(run);
  std::vector<TracedRun> kept;
  for (TracedRun& run : runs) {
    const auto is_same = [&](const TracedRun& other) { return other.board == run.board; };
    // A run that was killed early may not have declared all the sites.
    if (kept.empty() || (run.trace.sites.size() == kept[0].trace.sites.size() &&
                         std::none_of(kept.begin(), kept.end(), is_same)))
      kept.push_back(std::move(run));
  }
  return kept;
}

const std::vector<TracedRun>& Tracer::with_snapshots(const Board& board) {
  if (!snapshot_runs_.empty() && snapshot_runs_[0].board == board) return snapshot_runs_;
  trial_->begin(Stage::tracing);
  const bool is_own = own_plain_ && own_plain_->board == board;
  const std::vector<JudgedRun> plain =
      is_own ? std::vector{*own_plain_} : run_plainly(*trial_, {&board, 1});
  snapshot_runs_ =
      trace_runs(*trial_, {&board, plain.size()}, plain, most_traced_events, true).runs;
  if (snapshot_runs_.empty() && is_own) snapshot_runs_ = own_.runs;
  if (!snapshot_runs_.empty()) snapshot_runs_ = with_calibration(std::move(snapshot_runs_));
  return snapshot_runs_;
}

std::optional<Timeline> Tracer::timeline(std::optional<Cause> cause) {
  const std::vector<TracedRun>& known = own_.runs.empty() ? calibration_runs() : own_.runs;
  if (known.empty()) return std::nullopt;
  if (cause && !cause->board && own_.runs.empty()) cause.reset();
  const Board board = cause ? cause->board.value_or(known[0].board) : known[0].board;
  const std::vector<TracedRun>& runs = with_snapshots(board);
  if (runs.empty()) return std::nullopt;
  // This is another run, which undefined behaviour may have sent another way, or that was cut
  // short.
  if (cause && (cause->event >= runs[0].trace.size() ||
                (board == known[0].board &&
                 runs[0].trace[cause->event].site != known[0].trace[cause->event].site)))
    cause->event = 0;
  return make_timeline(runs, cause);
}

}  // namespace babyshark
