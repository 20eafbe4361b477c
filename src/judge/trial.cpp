#include "judge/trial.h"

#include <charconv>

#include "babyshark/solve.h"
#include "core/strings.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;
using End = Usage::End;

constexpr auto npos = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

/// A fraction, as in 14.0, is not a number of its own.
Outcome last_number(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t end = text.find_last_of(digits) + 1;
  std::size_t start = text.substr(0, end).find_last_not_of(digits) + 1;
  if (start > 1 && text[start - 1] == '.' && digits.find(text[start - 2]) != npos)
    return {Outcome::Kind::no_number};
  if (start > 0 && text[start - 1] == '-') --start;
  Outcome outcome;
  const bool parsed =
      std::from_chars(text.data() + start, text.data() + end, outcome.seconds).ec == std::errc();
  return parsed ? outcome : Outcome{Outcome::Kind::no_number};
}

Verdict verdict_of(const Run& run, std::int64_t expected) {
  if (run.succeeded())
    return trimmed(run.out) == std::to_string(expected) ? Verdict::AC : Verdict::WA;
  if (run.end == End::too_slow || run.end == End::asleep) return Verdict::TLE;
  if (run.end == End::too_much_output) return Verdict::OLE;
  const bool out_of_memory = has(run.err, "MemoryError") || has(run.err, "std::bad_alloc");
  return run.end == End::too_much_memory || out_of_memory ? Verdict::MLE : Verdict::RE;
}

/// Thousands of runs are remembered, so each keeps little.
void clip(std::string& text) {
  constexpr std::size_t kept = 700;
  if (text.size() > 3 * kept)
    text = text.substr(0, kept) + "\n...\n" + text.substr(text.size() - kept);
}

Observation observe(const Board& board, Run run, bool hurried) {
  Observation seen = {.board = board, .expected = solve(board), .hurried = hurried};
  seen.verdict = verdict_of(run, seen.expected);
  if (run.succeeded()) {
    seen.outcome = last_number(run.out);
    const std::string_view text = trimmed(run.out);
    seen.chatty = seen.outcome.kind == Outcome::Kind::answer &&
                  text.find_first_not_of("0123456789", 1) != npos;
  } else {
    seen.outcome.kind = seen.verdict == Verdict::RE ? Outcome::Kind::crash : Outcome::Kind::hang;
  }
  clip(run.out);
  clip(run.err);
  seen.run = std::move(run);
  return seen;
}

}  // namespace

void Trial::begin(Stage stage, Seconds budget) {
  stage_ = stage;
  runs_ = 0;
  spent_ = {};
  budget_ = budget;
  deadline_ = budget == Seconds::max() ? budget : now() + 4 * budget;
  progress_(stage, 0);
}

Job Trial::job_for(const Board& board, Terms terms) const {
  Job job = job_;
  job.input = to_text(board);
  if (terms.hurried) {
    // An honest solution's work grows as N⁴: a search of N² cells for each of N² meals.
    const double area =
        static_cast<double>(board.cells().size()) / (original_max_size * original_max_size);
    const Seconds work = job_.limits.cpu / 2 * area * area;
    job.limits.cpu =
        std::min<Seconds>(job_.limits.cpu, terms.limit.value_or(work) + 3 * start_cost_ + 15ms);
    job.limits.patience = 1s;
  }
  return job;
}

const Observation* Trial::find(const Board& board) const {
  const auto entry = index_.find(to_slashed(board));
  return entry != index_.end() ? &seen_[entry->second] : nullptr;
}

void Trial::remember(const Observation& observation) {
  constexpr std::size_t most_passes = 4000;
  const Run& run = observation.run;
  spent_ += run.end == End::asleep ? run.wall : std::max<Seconds>(run.cpu, 1ms);
  progress_(stage_, ++runs_);
  if (run.succeeded() && observation.board.size() <= 4)
    start_cost_ += (run.cpu - start_cost_) / ++tiny_runs_;
  if (observation.logic_is_right() && seen_.size() >= most_passes && stage_ == Stage::stressing)
    return;

  const auto [entry, is_new] = index_.emplace(to_slashed(observation.board), seen_.size());
  if (is_new) return seen_.push_back(observation);
  Observation& before = seen_[entry->second];
  // A run that was stopped says only that it was slow that time.
  const bool stopped =
      before.outcome.kind == Outcome::Kind::hang || observation.outcome.kind == Outcome::Kind::hang;
  const bool clearly_hung = std::min(before.run.cpu, run.cpu) < job_.limits.cpu / 20 &&
                            !before.hurried && !observation.hurried;
  if (before.outcome != observation.outcome && (!stopped || clearly_hung)) {
    contradiction_ = {before, observation};
  } else if (before.hurried) {
    before = observation;
  }
}

std::optional<std::size_t> Trial::run(std::span<const Board> boards, Terms terms,
                                      const Stop& stop) {
  const auto known = [&](const Board& board) {
    const Observation* const seen = terms.again ? nullptr : find(board);
    const bool cut_short = seen != nullptr && seen->hurried && seen->verdict == Verdict::TLE &&
                           (!terms.hurried || terms.limit);
    return cut_short ? nullptr : seen;
  };
  if (exhausted()) return std::nullopt;
  std::optional<std::size_t> found;
  std::vector<std::size_t> unknown;
  for (std::size_t i = 0; i < boards.size() && !found; ++i) {
    const Observation* const seen = known(boards[i]);
    if (seen == nullptr) unknown.push_back(i);
    if (seen != nullptr && stop(*seen)) found = i;
  }
  runner_.run_each(
      unknown.size(), [&](std::size_t i) { return job_for(boards[unknown[i]], terms); },
      [&](std::size_t i, Run run) {
        if (run.end == End::not_started)
          throw Trouble{{"trouble.broken-tool",
                         {job_.command[0], std::generic_category().message(run.code)}}};
        const Observation observation = observe(boards[unknown[i]], std::move(run), terms.hurried);
        remember(observation);
        if (!stop(observation)) return !exhausted();
        found = unknown[i];
        return false;
      });
  return found;
}

void Trial::run(std::span<const Board> boards, Terms terms) {
  run(boards, terms, [](const Observation&) { return false; });
}

std::optional<Observation> Trial::run(const Board& board, Terms terms) {
  std::optional<Observation> result;
  run({&board, 1}, terms, [&](const Observation& seen) {
    result = seen;
    return true;
  });
  return result;
}

}  // namespace babyshark
