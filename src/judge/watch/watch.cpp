#include "judge/watch/watch.h"

#include "babyshark/read.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

/// Found by a search: no tie, no cell on the diagonal, a new row and column at each meal, and few
/// listed mistakes that change the hunt.
constexpr std::string_view lessons[] = {"00000/10600/00021/00902/00005",
                                        "00200/00090/00000/01000/10000",
                                        "003020/600090/100000/001050/000002/000010",
                                        "00001/00000/90000/01000/00010",
                                        "0100/0090/0000/1000",
                                        "0001/0000/0900/0000"};

/// Enough for a right hunt several times over.
int steps_to_see_a_hang(const Board& board) {
  return 3000 + 100 * static_cast<int>(board.cells().size()) * (record_hunt(board).count() + 1);
}

bool ends_alike(const Observation& plain, const Observation& watched, const Trace& trace) {
  if (plain.was_stopped() || trace.capped) return plain.was_stopped() && trace.capped;
  // An address or a set may print differently each time.
  return watched.verdict == plain.verdict && watched.outcome == plain.outcome &&
         !trace.steps.empty();
}

}  // namespace

Watch::Watch(Trial& trial, const Observation& plain, const Report& report) : trial_(trial) {
  trial_.begin(Stage::watching);
  std::vector<Sighting> own =
      watch({&plain, 1}, most_watched_steps * (plain.was_stopped() ? 1 : 5));
  if (own.empty()) return;
  std::vector<Board> boards;
  for (const std::string_view text : lessons) boards.push_back(std::get<Board>(read_board(text)));
  runs_ = watch(run_plainly(boards), most_watched_steps / 4);
  const auto same_values = [&](const Sighting& run) {
    return run.trace.length() == own[0].trace.length() && run.trace.fields == own[0].trace.fields;
  };
  ignores_input_ = runs_.size() > 2 && plain.run.succeeded() &&
                   std::all_of(runs_.begin(), runs_.end(), same_values);
  runs_.push_back(std::move(own[0]));

  const std::optional<Finding>& crash = plain.run.finding ? plain.run.finding : report.finding;
  observed_ = find_parting(
      runs_.back(), cast_.emplace(runs_), [&](int line) { return report.code_on(line); },
      crash ? crash->line : 0);
  if (!observed_->meals && observed_->kind == Observed::Kind::none) observed_.reset();
}

std::vector<Observation> Watch::run_plainly(std::span<const Board> boards) {
  std::vector<Observation> plain;
  trial_.run(boards, {Trial::Pace::hurried}, [&](const Observation& seen) {
    plain.push_back(seen);
    return false;
  });
  return plain;
}

std::vector<Sighting> Watch::watch(std::span<const Observation> plain, int most_steps) {
  std::vector<Task> tasks;
  for (const Observation& seen : plain) {
    tasks.push_back(
        {to_text(seen.board), watching_limits,
         seen.was_stopped() ? std::min(most_steps, steps_to_see_a_hang(seen.board)) : most_steps});
  }
  std::vector<Sighting> runs;
  trial_.inspect(tasks, Way::traced, [&](std::size_t i, Run run) {
    Trace trace(std::exchange(run.events, {}));
    if (ends_alike(plain[i], observe(plain[i].board, std::move(run)), trace))
      runs.push_back({plain[i], record_hunt(plain[i].board), std::move(trace)});
    return true;
  });
  return runs;
}

Glimpse Watch::glimpse_of(const Sighting& run) const {
  return {run.board(), cast_ ? cast_->meals_of(run) : std::vector<SeenMeal>{}, run.plain.outcome};
}

std::optional<bool> Watch::bears_out(const Mistakes& set) const {
  if (!observed_ || !observed_->meals) return std::nullopt;
  // A meal of water changes nothing on the board, and shows only at a site of its own.
  if (rules_with(set).water_is_food && cast_ && cast_->signs && cast_->signs->site == 0)
    return std::nullopt;
  return std::all_of(runs_.begin(), runs_.end(),
                     [&](const Sighting& run) { return follows(glimpse_of(run), set); });
}

Mistakes Watch::find_partial_mistakes() {
  if (!observed_ || !observed_->meals) return {};
  std::vector<Glimpse> glimpses;
  for (const Sighting& run : runs_) glimpses.push_back(glimpse_of(run));
  const auto glimpse = [&](std::vector<Board> boards, int least, int most) {
    std::erase_if(boards, [&](const Board& board) {
      return board.size() < least || board.size() > most || board == observed_->board;
    });
    for (const Sighting& run : watch(run_plainly(boards), most_watched_steps / 10))
      glimpses.push_back(glimpse_of(run));
    return hints_at_a_mistake(glimpses);
  };
  trial_.begin(Stage::glimpsing);
  const bool hinted = glimpse(suite_boards(), 2, 3) && glimpse(suite_boards(), 4, 5) &&
                      glimpse(tangles(40, 0x5EE), 3, 5);
  // The boards that were left out might have spoken against a name.
  return hinted && !trial_.ran_out(Stage::glimpsing) ? mistakes_shown(glimpses) : Mistakes{};
}

}  // namespace babyshark
