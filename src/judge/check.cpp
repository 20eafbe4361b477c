#include "judge/check.h"

#include "core/strings.h"
#include "gen/random.h"
#include "judge/build.h"
#include "judge/diagnose.h"
#include "judge/hints.h"
#include "judge/local_input.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// A command may start any interpreter, so it gets the roomiest limits of the table.
constexpr Limits command_limits = {8s, 1152};

Limits limits_for(const CheckPlan& plan, const Limits& usual) {
  return {plan.time_limit.value_or(usual.cpu), plan.memory_mb.value_or(usual.memory_mb),
          plan.output_mb.value_or(usual.output_mb)};
}

class Check {
 public:
  Check(Runner& runner, const Program& program, const Job& job, const fs::path& folder,
        const CheckPlan& plan, const Progress& progress, Report& report)
      : runner_(runner),
        program_(program),
        folder_(folder),
        plan_(plan),
        report_(report),
        job_(job),
        trial_(runner, job, report.language != nullptr ? report.language->start_cost : 120ms,
               progress) {}

  void run() {
    std::optional<Observation> failure = search();
    if (!failure) return run_sanitizer(suite_, "note.latent-fault");

    Observation& last = report_.failure.emplace(shrink_and_confirm(*failure));
    report_.verdict = last.verdict;
    const bool only_misspelt = last.logic_is_right() && !last.chatty;  // As in 07 for 7.
    if (!trial_.contradiction() && plan_.diagnose && !only_misspelt)
      adopt_smaller_board(report_.diagnosis.emplace(diagnose(trial_, last)), last);
    if (const auto& differing = trial_.contradiction()) {
      report_.unstable = true;
      report_.diagnosis.reset();
      last = differing->first.verdict != Verdict::AC ? differing->first : differing->second;
      report_.verdict = last.verdict;
      report_.notes.push_back({"note.unstable"});
    }
    last.run.err = with_own_name(last.run.err, folder_, program_.source, report_.file);
    if (last.chatty && last.logic_is_right()) report_.notes.push_back({"note.last-number-right"});
    report_.notes.insert(report_.notes.end(), program_.warnings.begin(), program_.warnings.end());
    run_sanitizer({&last.board, 1}, "note.sanitizer");
  }

 private:
  /// The first board on which the logic fails, or else the first on which it prints too much.
  std::optional<Observation> search() {
    std::optional<Observation> wrong;
    std::optional<Observation> chatty;
    Seconds deadline = Seconds::max();
    const auto try_on = [&](std::span<const Board> boards) {
      if (wrong) return;
      trial_.run(boards, {}, [&](const Observation& seen) {
        if (!seen.logic_is_right()) {
          wrong = seen;
          return true;
        }
        if (seen.verdict != Verdict::AC && !chatty) chatty = seen;
        ++report_.boards;
        report_.worst_time = std::max(report_.worst_time, seen.run.cpu);
        report_.worst_memory_kb = std::max(report_.worst_memory_kb, seen.run.memory_kb);
        return now() > deadline;
      });
    };

    trial_.begin(Stage::testing);
    try_on(suite_);
    try_on(plan_.own_boards);
    if (!wrong && !chatty) {
      // The language's figure, where there is one, keeps the boards the same on every machine.
      const Seconds start_cost =
          report_.language != nullptr ? report_.language->start_cost : trial_.start_cost();
      trial_.begin(Stage::stressing, 5s);
      if (start_cost < 10ms) try_on(every_trip(plan_.seed, false));
      if (start_cost < 40ms) try_on(generated_boards(start_cost < 10ms ? 2500 : 150, plan_.seed));
      trial_.begin(Stage::stressing);
      deadline = now() + plan_.stress;
      for (Random seeds(plan_.seed); !wrong && now() < deadline;)
        try_on(generated_boards(trial_.start_cost() < 10ms ? 1000 : 50, seeds.next()));
    }
    if (wrong) ++report_.boards;
    // On a large board, the extra prints alone can pass a limit.
    return !wrong || (chatty && wrong->may_be_slow()) ? chatty : wrong;
  }

  Observation shrink_and_confirm(const Observation& failure) {
    const bool hung = failure.outcome.kind == Outcome::Kind::hang;
    // A program that slows down as boards grow would only be shrunk to where it passes.
    if (failure.may_be_slow() && report_.worst_time > report_.limits.cpu / 8 + trial_.start_cost())
      return failure;

    const auto fails_alike = [&](const Observation& seen) {
      // Under a short limit, time may run out before memory or output does.
      return hung ? seen.outcome == failure.outcome : seen.fails_like(failure);
    };
    const bool quick = trial_.start_cost() < 10ms && !hung;
    trial_.begin(Stage::shrinking,
                 std::clamp<Seconds>(150 * trial_.start_cost(), 4s, hung ? 8s : 14s));
    const Board smallest = shrink(
        failure.board,
        [&](std::span<const Board> boards) {
          return trial_.run(boards, {.hurried = true}, fails_alike);
        },
        quick ? 400 : 24);

    trial_.begin(Stage::confirming);
    if (hung && smallest == failure.board) return failure;
    std::optional<Observation> confirmed;
    const std::vector<Board> repeats(hung ? 1 : quick ? 12 : 4, smallest);
    trial_.run(repeats, {.again = true}, [&](const Observation& seen) {
      if (seen.verdict == failure.verdict) confirmed = seen;
      return false;
    });
    return confirmed.value_or(failure);
  }

  /// A simulation is shrunk further than a slow program can be.
  void adopt_smaller_board(const Diagnosis& diagnosis, Observation& failure) {
    trial_.begin(Stage::confirming);
    for (const NamedMistake& named : diagnosis.named) {
      if (failure.outcome.kind == Outcome::Kind::hang || !is_simpler(named.board, failure.board))
        continue;
      const std::optional<Observation> seen = trial_.run(named.board, {.hurried = true});
      if (seen && seen->fails_like(failure)) failure = *seen;
    }
  }

  /// Notes the first fault that the sanitizers find. It never changes the verdict.
  void run_sanitizer(std::span<const Board> boards, std::string_view key) {
    if (program_.sanitized.empty()) return;
    Seconds spent{};
    const auto job = [&](std::size_t i) {
      Job sanitized = job_;
      sanitized.command = program_.sanitized;
      sanitized.input = to_text(boards[i * 37 % boards.size()]);  // Large boards come early too.
      sanitized.limits = {.cpu = 500ms, .memory_mb = 2048, .patience = 1s};
      return sanitized;
    };
    runner_.run_each(boards.size(), job, [&](std::size_t, const Run& run) {
      const std::optional<Note> finding = read_sanitizer(program_.source, run.err);
      if (finding) report_.notes.push_back({key, finding->values});
      return !finding && (spent += run.wall) < 1s;
    });
  }

  Runner& runner_;
  const Program& program_;
  const fs::path& folder_;
  const CheckPlan& plan_;
  Report& report_;
  std::vector<Board> suite_ = suite_boards();
  Job job_;
  Trial trial_;
};

/// Runs `work`, and files what goes wrong on our side in the report.
Report reporting(Report report, const std::function<void(Report&)>& work) {
  try {
    work(report);
  } catch (const Trouble& trouble) {
    report.trouble = trouble;
  } catch (const fs::filesystem_error& error) {
    report.trouble = {"trouble.file", {error.path1()}, error.code().value()};
  }
  return report;
}

}  // namespace

Report check_file(Runner& runner, const fs::path& file, const CheckPlan& plan,
                  const Progress& progress) {
  return reporting(
      {file, plan.language != nullptr ? plan.language : language_of(file)}, [&](Report& report) {
        if (!fs::exists(file)) throw Trouble{{"trouble.file", {file}, ENOENT}};
        if (!fs::is_regular_file(file)) throw Trouble{{"trouble.not-a-source"}};
        if (report.language == nullptr) throw Trouble{{"trouble.unknown-language"}};
        report.limits = limits_for(plan, report.language->limits);
        const ScratchFolder folder(runner.scratch());
        progress(Stage::building, 0);
        if (const std::optional<Program> program = build(runner, folder.path(), report)) {
          Job job = {.command = program->command, .limits = report.limits};
          job.input_names =
              needed_input_names(runner, job, folder.path(), program->source.input_names);
          if (!job.input_names.empty())
            report.notes.push_back({"note.local-input", {job.input_names.front()}});
          Check(runner, *program, job, folder.path(), plan, progress, report).run();
        }
      });
}

Report check_program(Runner& runner, const Command& command, const CheckPlan& plan,
                     const Progress& progress) {
  return reporting({join(command, " ")}, [&](Report& report) {
    report.limits =
        limits_for(plan, plan.language != nullptr ? plan.language->limits : command_limits);
    const Program program = adopt(command);
    Check(runner, program, {.command = program.command, .limits = report.limits}, runner.scratch(),
          plan, progress, report)
        .run();
    if (report.verdict == Verdict::RE && report.boards == 1)
      report.notes.push_back({"note.empty-folder"});
  });
}

}  // namespace babyshark
