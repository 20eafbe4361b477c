#include "judge/tracing.h"

#include "babyshark/read.h"
#include "judge/shrink.h"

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

bool ends_alike(const Observation& plain, const Observation& traced, const Trace& trace) {
  if (trace.capped) return true;  // What was seen until then holds.
  return traced.verdict == plain.verdict && traced.outcome == plain.outcome;
}

void add_traced(Trial& trial, std::span<const Observation> plain, int most_events,
                std::vector<TracedRun>& runs) {
  std::vector<Task> tasks;
  for (const Observation& seen : plain) {
    const int cap = seen.was_stopped() ? events_to_see_a_hang(seen.board) : most_events;
    tasks.push_back({to_text(seen.board), tracing_limits, std::min(cap, most_events)});
  }
  trial.inspect(tasks, Way::traced, [&](std::size_t i, Run run) {
    Trace trace = read_trace(std::exchange(run.events, {}));
    const Observation traced = observe(plain[i].board, std::move(run));
    // Undefined behaviour may go another way in the traced copy. That run can still show a fault.
    const bool is_faithful = ends_alike(plain[i], traced, trace);
    const bool fails_too =
        !plain[i].logic_is_right() && !traced.logic_is_right() && !traced.was_stopped();
    const Observation& seen = is_faithful ? plain[i] : traced;
    const bool has_same_sites = runs.empty() || trace.sites.size() == runs[0].trace.sites.size();
    if (trace.size() > 1 && has_same_sites && (is_faithful || fails_too)) {
      runs.push_back({.board = seen.board,
                      .trace = std::move(trace),
                      .is_faithful = is_faithful,
                      .outcome = seen.outcome,
                      .printed_more = seen.chatty,
                      .printed_nothing = trimmed(seen.run.out).empty(),
                      .crash_line = seen.run.finding ? seen.run.finding->line : 0,
                      .crash_message = error_message(seen.run)});
    }
    return true;
  });
}

std::vector<Observation> run_plainly(Trial& trial, std::span<const Board> boards) {
  std::vector<Observation> plain;
  trial.run(boards, {Trial::Pace::hurried}, [&](const Observation& seen) {
    plain.push_back(seen);
    return false;
  });
  return plain;
}

/// The simplest that it was seen to fail on. One fault may show more plainly on some than on
/// others.
std::vector<Board> failing_boards(const Trial& trial, bool is_slow) {
  constexpr std::size_t most = 5;
  std::vector<Board> boards;
  for (const Observation& seen : trial.seen()) {
    if (is_slow && seen.was_stopped()) continue;  // Which of those it finishes is chance.
    if (!seen.logic_is_right() && seen.board.size() > 2 && seen.board.size() <= largest_quick_size)
      boards.push_back(seen.board);
  }
  std::stable_sort(boards.begin(), boards.end(), is_simpler);
  std::vector<Board> spread;
  for (std::size_t i = 0; i < most && !boards.empty(); ++i)
    spread.push_back(boards[i * boards.size() / most]);
  return spread;
}

bool follows(const std::vector<SeenMeal>& meals, const Attempt& wrong) {
  using Kind = Difference::Kind;
  const Kind kind = first_difference(wrong.record, meals).kind;
  // Either record of an endless hunt is cut short somewhere.
  const bool is_cut = kind == Kind::stops_early || kind == Kind::goes_on;
  return kind == Kind::none || (is_cut && wrong.outcome.kind == Outcome::Kind::hang);
}

/// Whether the run first leaves the right hunt just where and how the simulation does.
bool parts_alike(const Audit& run, const Attempt& wrong) {
  const Record right = record_hunt(run.observed->board);
  const std::vector<SeenMeal>& meals = *run.observed->meals;
  const int common = meals_in_common(right, wrong.record);
  if (common != run.observed->right_meals) return false;
  if (common < std::ssize(meals) && common < wrong.record.count())
    return first_difference(wrong.record, meals).meals > common;
  return run.outcome == wrong.outcome && run.outcome != Outcome{.seconds = right.seconds()} &&
         follows(meals, wrong);
}

/// Its run on the board in question, unless there is nothing to learn from that.
std::vector<TracedRun> trace_own_board(Trial& trial, const Observation& plain,
                                       const Report& report) {
  std::vector<TracedRun> runs;
  // A large board would show only the start of a run that is known to be slow.
  if (report.waste && plain.may_be_slow() && report.diagnosis && report.diagnosis->model.empty())
    return runs;
  // A short endless loop is slow to use up a large cap, as its rounds are skipped and not kept.
  const int modest = most_traced_events / 4;
  add_traced(trial, {&plain, 1}, plain.was_stopped() ? modest : most_traced_events, runs);
  const bool needs_more = !runs.empty() && runs[0].trace.first_gap == 0 && plain.was_stopped() &&
                          events_to_see_a_hang(plain.board) > modest;
  if (needs_more) {
    runs.clear();
    add_traced(trial, {&plain, 1}, most_traced_events, runs);
  }
  if (!runs.empty() && runs[0].crash_line == 0 && report.finding) {
    runs[0].crash_line = report.finding->line;
    runs[0].crash_message = report.finding->what;
  }
  return runs;
}

std::vector<Board> boards_besides(const Board& own, const Trial& trial, const Report& report) {
  std::vector<Board> boards;
  const auto add = [&](const Board& board) {
    if (board != own && std::count(boards.begin(), boards.end(), board) == 0)
      boards.push_back(board);
  };
  if (report.diagnosis) {
    for (const NamedMistake& named : report.diagnosis->named) {
      if (named.mistake->deviation() != nullptr) add(named.board);
    }
    for (const Board& board :
         failing_boards(trial, report.failure && report.failure->may_be_slow()))
      add(board);
  }
  for (const Board& board : read_boards(calibration_boards)) add(board);
  return boards;
}

}  // namespace

Tracing::Tracing(Trial& trial, const Observation& plain, const Report& report) {
  trial.begin(Stage::tracing);
  std::vector<TracedRun> runs = trace_own_board(trial, plain, report);
  add_traced(trial, run_plainly(trial, boards_besides(plain.board, trial, report)),
             most_traced_events / 5, runs);
  audits_ = audit(runs);
}

const Audit* Tracing::audit_of(const Board& board) const {
  const auto found = std::find_if(audits_.begin(), audits_.end(),
                                  [&](const Audit& each) { return each.board == board; });
  return found != audits_.end() ? &*found : nullptr;
}

std::optional<Cause> Tracing::cause_of_kind(Cause::Kind kind) const {
  for (const Audit& each : audits_) {
    if (each.cause && each.cause->kind == kind) return each.cause;
  }
  return std::nullopt;
}

std::optional<Cause> Tracing::cause_of(const Mistake& mistake) const {
  for (const Audit& each : audits_) {
    if (!each.cause || each.cause->kind == Cause::Kind::extra_output || !each.observed ||
        !each.observed->meals)
      continue;
    if (parts_alike(each, attempt(rules_with({&mistake}), each.observed->board))) return each.cause;
  }
  return std::nullopt;
}

std::optional<bool> Tracing::agrees_with(const Mistakes& set) const {
  std::optional<bool> agrees;
  for (const Audit& each : audits_) {
    if (!each.observed || !each.observed->meals) continue;
    if (each.observed->is_cut_short && each.outcome.kind != Outcome::Kind::hang) continue;
    agrees = agrees.value_or(true) &&
             follows(*each.observed->meals, attempt(rules_with(set), each.observed->board));
  }
  return agrees;
}

std::optional<Cause> find_waste(Trial& trial, bool is_slow) {
  trial.begin(Stage::tracing);
  std::vector<TracedRun> runs;
  add_traced(trial, run_plainly(trial, read_boards(work_boards)), most_traced_events / 2, runs);
  return audit_work(runs, is_slow);
}

}  // namespace babyshark
