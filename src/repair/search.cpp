#include "repair/search.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

namespace babyshark::repair {
namespace {

using Results = std::vector<Result>;  // By board.

/// A debug print does not hide that the logic is right.
bool is_solved(Result result) { return result >= Result::right_among_more; }

bool all_right(const Results& results) {
  return std::all_of(results.begin(), results.end(),
                     [](Result each) { return each == Result::right; });
}

/// Whether it was made for one mistake that learners are known to make. Such edits are few.
bool is_known_mistake(const Edit& edit) {
  using enum Cause::Kind;
  return edit.kind == nine_left || edit.kind == first_fish || edit.kind == small_infinity ||
         edit.kind == missing_global || edit.kind == text_for_number;
}

bool is_evident(const Edit* edit) { return edit->odds == Odds::evident; }

/// Whether edits of its kind often make a program pass more boards for no good reason.
bool is_blind(const Edit& edit) {
  using enum Cause::Kind;
  return edit.kind == wrong_name || edit.kind == needless_statement ||
         edit.kind == wrong_operator || edit.kind == wrong_jump ||
         (edit.kind == wrong_comparison && edit.odds != Odds::likely);
}

/// One more edit, and how the program does with it.
struct Step {
  const Edit* edit;
  Results results;
  int mended = 0, broken = 0;  // Boards, of those that it has been run on.
  int missed = 0;              // Those that fail with it and without.

  bool mends_half() const { return broken == 0 && mended >= missed; }

  /// A few boards can be mended by luck, and so can many by an edit that only switches code off.
  bool is_convincing() const {
    if (is_evident(edit)) return true;
    return broken == 0 &&
           (is_known_mistake(*edit) ? mended >= 2 || missed == 0
                                    : mended >= 4 && mends_half() && !is_blind(*edit));
  }

  /// Two faults can cancel out on a few boards, so mending a known one may break those.
  bool is_hopeless() const {
    if (is_known_mistake(*edit)) return broken > mended;
    return broken >= mended || broken > 2 || missed > 6 * mended;
  }

  /// Lower is better. It never falls as more boards are run.
  int faults() const {
    if (missed + broken == 0) return 0;
    const int doubt =
        is_known_mistake(*edit) ? 0 : 2 * static_cast<int>(edit->odds) + (is_blind(*edit) ? 8 : 2);
    return missed + 4 * broken + doubt;
  }
};

class Search {
 public:
  explicit Search(const SearchTerms& terms) : terms_(terms), results_(run_all({})) {}

  Found run() {
    Found found;
    Edits sure;
    while (kept_.size() < most_edits && !all_right(results_)) {
      std::optional<Step> step = best_evident_step();
      if (!step) step = best_step();
      if (!step) break;
      const bool is_sure = sure == kept_ && step->is_convincing();
      if (found.slip == nullptr && is_evident(step->edit) &&
          step->edit->kind != Cause::Kind::extra_output)
        found.slip = step->edit;
      kept_.push_back(step->edit);
      results_ = step->results;
      if (is_sure) sure = kept_;
    }
    if (all_right(results_)) found.passing_all = without_needless(kept_);
    found.convincing =
        sure == kept_ && all_right(results_) ? found.passing_all : without_needless(sure);
    found.promising = promising();
    found.spent = spent_;
    return found;
  }

 private:
  Edits promising() const {
    Edits edits = terms_.edits;
    const auto gain = [&](const Edit* edit) { return gains_.contains(edit) ? gains_.at(edit) : 0; };
    std::stable_sort(edits.begin(), edits.end(),
                     [&](const Edit* a, const Edit* b) { return gain(a) > gain(b); });
    std::set<int> lines;
    std::erase_if(edits, [&](const Edit* edit) {
      return gain(edit) < 2 || !lines.insert(edit->line).second;
    });
    return edits;
  }

  Results run(const std::vector<Attempt>& attempts) {
    Results results = terms_.run(attempts);
    for (std::size_t i = 0; i < attempts.size(); ++i)
      spent_ += terms_.costs[attempts[i].board] * (results[i] == Result::endless ? 4 : 1);
    return results;
  }

  Results run_all(const Edits& edits) { return run(on_every_board(edits, terms_.costs.size())); }

  Edits with(const Edit* edit) const {
    Edits edits = kept_;
    edits.push_back(edit);
    return edits;
  }

  Edits candidates() const {
    Edits edits = terms_.edits;
    std::erase_if(edits, [&](const Edit* edit) {
      return harmful_.contains(edit) ||
             std::any_of(kept_.begin(), kept_.end(),
                         [&](const Edit* kept) { return terms_.clash(*kept, *edit); });
    });
    return edits;
  }

  /// Such an edit need only bring the program nearer, as from a crash to a wrong answer.
  std::optional<Step> best_evident_step() {
    const auto score = [](const Results& results) {
      return std::accumulate(results.begin(), results.end(), 0,
                             [](int sum, Result each) { return sum + static_cast<int>(each); });
    };
    const bool prints_more = std::any_of(results_.begin(), results_.end(), [](Result each) {
      return each == Result::not_one_number || each == Result::right_among_more;
    });
    std::optional<Step> best;
    for (const Edit* const edit : candidates()) {
      if (!is_evident(edit) || spent_ > terms_.budget ||
          (edit->kind == Cause::Kind::extra_output && !prints_more))
        continue;
      const Step step = {edit, run_all(with(edit))};
      // Another fault may hide its effect. If it has none in the end, it is dropped then.
      if (best ? score(step.results) > score(best->results)
               : score(step.results) + (edit->kind == Cause::Kind::extra_output ? 0 : 1) >
                     score(results_))
        best = step;
      if (best && std::count(best->results.begin(), best->results.end(), Result::right) * 2 >
                      std::ssize(results_))
        break;
    }
    return best;
  }

  /// Failing boards and passing ones by turns, each kind spread from simple to hard.
  std::vector<int> order_of_boards() const {
    std::vector<int> kinds[2], order;
    for (int board = 0; board < std::ssize(results_); ++board)
      kinds[is_solved(results_[board]) ? 1 : 0].push_back(board);
    for (std::size_t turn = 0; order.size() < results_.size(); ++turn) {
      std::vector<int>& left = kinds[turn % 2];
      if (left.empty()) continue;
      constexpr std::size_t sixteenths[] = {0, 10, 2, 14, 6, 4, 0, 8, 12, 0};
      const auto next = left.begin() + std::ptrdiff_t(left.size() * sixteenths[turn % 10] / 16);
      order.push_back(*next);
      left.erase(next);
    }
    std::stable_partition(order.begin(), order.end(),
                          [&](int board) { return terms_.costs[board] < 4; });
    return order;
  }

  void run_on(std::vector<Step>& steps, std::span<const int> boards) {
    std::vector<Attempt> attempts;
    for (const Step& step : steps) {
      for (const int board : boards) attempts.push_back({with(step.edit), board});
    }
    const Results results = run(attempts);
    for (std::size_t i = 0; i < results.size(); ++i) {
      Step& step = steps[i / boards.size()];
      const Result before = results_[attempts[i].board],
                   now = step.results[attempts[i].board] = results[i];
      if (is_solved(now) != is_solved(before)) ++(is_solved(now) ? step.mended : step.broken);
      if (!is_solved(now) && !is_solved(before)) ++step.missed;
      if (now <= Result::crash && before > Result::crash && step.mended == 0 &&
          !is_known_mistake(*step.edit))
        harmful_.insert(step.edit);
      if (std::all_of(kept_.begin(), kept_.end(), is_evident))
        gains_[step.edit] = step.mended - 2 * step.broken;
    }
  }

  /// Runs them on more and more boards, and drops each as soon as it cannot be the best.
  void race(std::vector<Step> steps, std::vector<int> boards, std::optional<Step>& best) {
    for (std::size_t first = 0, count = 1; first < boards.size() && !steps.empty();
         first += count, count *= 2) {
      run_on(steps, std::span(boards).subspan(first, std::min(count, boards.size() - first)));
      std::erase_if(steps, [&](const Step& step) {
        if (step.broken >= step.mended && step.edit->odds == Odds::slim) harmful_.insert(step.edit);
        return step.is_hopeless() || (best && step.faults() >= best->faults());
      });
      // Once the runs get many, only the leaders go on.
      std::stable_sort(steps.begin(), steps.end(),
                       [](const Step& a, const Step& b) { return a.faults() < b.faults(); });
      if (count >= 4) steps.resize(std::min(steps.size(), count >= 16 ? std::size_t{3} : 6));
    }
    if (!steps.empty()) best = steps[0];
  }

  /// An edit that mends half of the failing boards is likely to mend one of the first few.
  std::optional<Step> best_step() {
    constexpr int screens = 6, screens_for_known_mistakes = 16;
    constexpr std::ptrdiff_t batch = 60;
    const std::vector<int> order = order_of_boards();
    const int limit =
        spent_ + (terms_.budget - spent_) * (kept_.size() + 1 < most_edits ? 2 : 3) / 3;
    std::optional<Step> best;
    std::set<const Edit*> raced;
    for (int i = 0, screened = 0; i < std::ssize(order) && screened < screens_for_known_mistakes;
         ++i) {
      if (is_solved(results_[order[i]])) continue;
      if (best && best->mends_half()) break;
      ++screened;
      std::vector<int> others = order;
      others.erase(others.begin() + i);
      Edits edits = candidates();
      // All get the first board, and fewer and fewer of the likeliest get the next ones.
      const std::size_t share = screened == 1 ? edits.size() : 500 / screened;
      const std::size_t wanted =
          screened > screens || spent_ >= limit ? 0 : std::min(share, edits.size());
      const std::set<const Edit*> rest(edits.begin() + std::ptrdiff_t(wanted), edits.end());
      std::erase_if(edits, [&](const Edit* edit) {
        return raced.contains(edit) || (rest.contains(edit) && !is_known_mistake(*edit));
      });
      for (auto next = edits.begin();
           next != edits.end() && spent_ < (is_known_mistake(**next) ? terms_.budget : limit);) {
        std::vector<Step> steps;
        for (; next != edits.end() && std::ssize(steps) * terms_.costs[order[i]] < batch; ++next)
          steps.push_back({*next, results_});
        run_on(steps, {&order[i], 1});
        std::erase_if(steps, [](const Step& step) { return step.mended == 0; });
        for (const Step& step : steps) raced.insert(step.edit);
        race(steps, others, best);
        if (best && best->faults() == 0) return best;
      }
    }
    return best;
  }

  Edits without_needless(Edits edits) {
    if (edits.empty() || (edits.size() == 1 && !is_evident(edits[0]))) return edits;
    const auto passed = [&](const Edits& some) {
      const Results results = run_all(some);
      return std::count(results.begin(), results.end(), Result::right);
    };
    const auto with_all = passed(edits);
    for (const Edit* const edit : Edits(edits)) {
      Edits rest = edits;
      std::erase(rest, edit);
      if (passed(rest) >= with_all) edits = rest;
    }
    return edits;
  }

  const SearchTerms& terms_;
  int spent_ = 0;
  Results results_;  // With the edits that are kept.

  Edits kept_;
  std::map<const Edit*, int> gains_;  // In boards, of each edit as the first that is not evident.
  std::set<const Edit*> harmful_;     // They break boards, so no later round tries them.
};

}  // namespace

std::vector<Attempt> on_every_board(const Edits& edits, std::size_t boards) {
  std::vector<Attempt> attempts(boards, {edits});
  for (int board = 0; board < std::ssize(attempts); ++board) attempts[board].board = board;
  return attempts;
}

Found search(const SearchTerms& terms) { return Search(terms).run(); }

}  // namespace babyshark::repair
