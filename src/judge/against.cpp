#include "judge/against.h"

#include "judge/tested.h"
#include "repair/ladder.h"
#include "repair/minimize.h"
#include "repair/renames.h"
#include "repair/versions.h"
#include "text/encoding.h"

namespace babyshark {
namespace {

using repair::Subset;

/// Below this, the other is another program. Two strangers' solutions share far less.
constexpr double least_share_in_common = 0.3;

/// Builds versions of the program, and tries each on a few boards.
class Screen {
 public:
  struct Result {
    bool builds = false;
    std::optional<JudgedRun> failure;
  };

  Screen(const Subject& subject, const Progress& progress)
      : subject_(subject), progress_(progress) {}

  /// It cannot be run if it builds only with our fixes.
  Subject build(const std::string& text) {
    progress_(Stage::repairing, ++builds_);
    const Built built = subject_.rebuilder.build_patched(text);
    Subject version = subject_;
    version.run = built.is_fixed_copy ? RunTasks() : built.run;
    return version;
  }

  bool is_spent() const { return builds_ > most_compared_builds; }

  const Result& result_of(const std::string& text) {
    const auto [entry, is_new] = results_.try_emplace(text);
    if (is_new && !is_spent()) entry->second = try_out(build(text));
    return entry->second;
  }

  bool passes(const std::string& text) { return result_of(text).builds && !results_[text].failure; }

  /// That board is tried first from now on.
  void add_failure(const std::string& text, const JudgedRun& failure) {
    std::erase_if(results_,
                  [](const auto& entry) { return entry.second.builds && !entry.second.failure; });
    results_[text] = {true, failure};
    boards_.insert(failure.board.size() <= largest_hang_size ? boards_.begin() : boards_.end(),
                   failure.board);
  }

 private:
  Result try_out(const Subject& version) const {
    if (!version.run) return {};
    Trial trial(version, [&](Stage, std::int64_t) { progress_(Stage::repairing, builds_); });
    trial.begin(Stage::confirming);
    for (const Board& board : boards_) {
      // On a large board, only the full limit tells a slow version from a quick one.
      Trial::Terms terms = {
          .pace = board.size() <= largest_hang_size ? Trial::Pace::screening : Trial::Pace::full,
          .limit = trial.limits().cpu / 32};
      std::optional<JudgedRun> seen = trial.run(board, terms);
      terms.alone = true;
      if (seen && seen->verdict != Verdict::AC) seen = trial.run(board, terms);
      if (seen && seen->verdict != Verdict::AC) return {true, seen};
    }
    return {true};
  }

  const Subject& subject_;
  const Progress& progress_;
  std::vector<Board> boards_ = repair::ladder();
  std::map<std::string, Result> results_;
  int builds_ = 0;
};

/// `other` in the learner's names, but for those whose change is more than a renaming.
std::string in_own_names(const OtherVersion& other, const repair::Renames& renames,
                         Screen& screen) {
  const auto with_all_but = [&](const Subset& left) {
    repair::Renames taken = renames;
    for (const int index : left) taken.erase(std::next(renames.begin(), index)->first);
    return repair::renamed(other.text, other.syntax, taken);
  };
  const auto passes = [&](const Subset& left) { return screen.passes(with_all_but(left)); };
  std::vector<Subset> each;
  while (each.size() < renames.size()) each.push_back({static_cast<int>(each.size())});
  return with_all_but(repair::minimize({.unlikely = each}, passes));
}

/// The hunks near the lines that the report points to are likely to be needed.
repair::Guesses guesses_about(const repair::Versions& versions, const Report& report) {
  std::vector<int> lines = report.cause ? report.cause->lines : std::vector<int>();
  if (report.fix) {
    for (const Cause& cause : report.fix->causes) lines.push_back(cause.line());
  }
  const auto is_near = [&](int change) {
    return std::any_of(lines.begin(), lines.end(),
                       [&](int line) { return std::abs(line - versions.line_of(change)) <= 2; });
  };
  repair::Guesses guesses = {.groups = versions.changes_by_name()};
  for (const Subset& hunk : versions.hunks_of(versions.all_changes()))
    (std::any_of(hunk.begin(), hunk.end(), is_near) ? guesses.likely : guesses.unlikely)
        .push_back(hunk);
  return guesses;
}

/// What is left after a round falls into new hunks. Each will be called needed, so each is tried.
Subset needed_changes(const repair::Versions& versions, const repair::Guesses& first,
                      const std::function<bool(const Subset&)>& passes) {
  Subset needed = repair::minimize(first, passes);
  for (Subset before; std::exchange(before, needed) != needed;) {
    repair::Guesses next = {.likely = versions.hunks_of(needed), .groups = first.groups};
    // A rewritten block often has a statement left in its middle.
    for (std::size_t at = 0; at + 1 < next.likely.size(); ++at)
      next.groups.push_back(repair::united(std::span(next.likely).subspan(at, 2)));
    needed = repair::minimize(next, passes);
  }
  return needed;
}

Fix fix_of(Patch patch, const Against& against, std::int64_t boards, int blamed_line) {
  Fix fix = {.patch = std::move(patch), .is_complete = true, .boards = boards};
  for (const Against::Needed& needed : against.needed) {
    fix.causes.insert(
        needed.line == blamed_line ? fix.causes.begin() : fix.causes.end(),
        {.kind = Cause::Kind::needed_change, .lines = {needed.line}, .is_tested = true});
  }
  return fix;
}

/// Fills in `against` as far as it gets.
std::optional<Fix> find_needed(const Report& report, const OtherVersion& other, Screen& screen,
                               const CheckInFull& check_in_full, Against& against) {
  const std::string own = decode_file(report.saved);
  const auto give_up = [&](std::string_view key) {
    against.why_not = key;
    return std::nullopt;
  };
  if (report.is_accepted()) return give_up("against.both-accepted");
  if (std::max(tokenize(own, other.syntax).size(), tokenize(other.text, other.syntax).size()) >
      most_edited_tokens)
    return give_up("against.too-long");
  const repair::Renames renames = repair::find_renames(own, other.text, other.syntax);
  if (repair::Versions(own, repair::renamed(other.text, other.syntax, renames), other.syntax)
          .share_in_common() < least_share_in_common)
    return give_up("against.too-different");
  if (report.failure) screen.add_failure(report.fixes.empty() ? own : "", *report.failure);

  while (!screen.is_spent()) {
    const repair::Versions versions(own, in_own_names(other, renames, screen), other.syntax);
    const auto text_with = [&](const Subset& some) { return versions.patch_with(some).result; };
    const auto passes = [&](const Subset& some) { return screen.passes(text_with(some)); };
    const Subset needed = needed_changes(versions, guesses_about(versions, report), passes);
    if (needed.empty() || !screen.passes(text_with(needed)) || screen.is_spent()) break;
    const Recheck recheck = check_in_full(screen.build(text_with(needed)));
    if (recheck.failure) {
      screen.add_failure(text_with(needed), *recheck.failure);
      continue;
    }
    for (const Subset& hunk : versions.hunks_of(needed)) {
      against.needed.push_back(
          {versions.line_of(hunk[0]),
           screen.result_of(text_with(repair::without(needed, hunk))).failure});
    }
    against.changes =
        static_cast<int>(against.needed.size() +
                         versions.hunks_of(repair::without(versions.all_changes(), needed)).size());
    return fix_of(versions.patch_with(needed), against, recheck.boards, report.blamed_line());
  }
  return give_up("against.not-found");
}

void take_as_fix(const Fix& fix, Report& report) {
  const int blamed_line = report.cause ? report.cause->line() : 0;
  report.fix = fix;
  if (!report.failure) return;
  // The patch is of the saved file itself, so no fixed copy of ours stands between.
  static_cast<Explanation&>(report) = with_fix(report, {fix}, {}, *report.failure, nullptr);
  if (report.timeline && fix.causes[0].line() != blamed_line) {
    report.timeline->cause_step = -1;
    report.timeline->asked_first.reset();
  }
}

}  // namespace

Report with_other_version(Report report, const OtherVersion& other, const Subject& subject,
                          const CheckInFull& check_in_full, const Progress& progress) {
  Screen screen(subject, progress);
  Against against = {.file = other.file, .verdict = Verdict::CE};
  if (const Subject version = screen.build(other.text); version.run) {
    against.failure = check_in_full(version).failure;
    against.verdict = against.failure ? against.failure->verdict : Verdict::AC;
  }
  if (against.verdict == Verdict::AC) {
    if (const std::optional<Fix> fix = find_needed(report, other, screen, check_in_full, against))
      take_as_fix(*fix, report);
  }
  report.against = against;
  return report;
}

}  // namespace babyshark
