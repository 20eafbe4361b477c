#include "mistakes/rules.h"

#include <tuple>

namespace babyshark {
namespace {

class Simulation {
 public:
  Simulation(const Rules& rules, const Board& board, Record* record)
      : rules_(rules),
        board_(board),
        record_(record),
        size_(board.size()),
        at_(board.shark()),
        spots_(board.cells().size()),
        shark_{rules.start_size} {
    for (std::size_t i = 0; i < spots_.size(); ++i) spots_[i].fish = board.cells()[i];
    if (rules.leaves_marker()) spot(at_).fish = shark_digit;
    if (rules.starts_in_corner) at_ = {0, 0};
    reached_.reserve(spots_.size());
    if (rules.rank == Rules::Rank::fixed) fix_order();
  }

  Prediction run() { return {hunt(), longest_trip_, had_tie_}; }

 private:
  Outcome hunt() {
    const int area = size_ * size_;
    for (const int most = most_meals(); meals_ <= most; ++meals_) {
      if (rules_.time_cap != Rules::TimeCap::none &&
          time_ >= area + (rules_.time_cap == Rules::TimeCap::passed ? 1 : 0)) {
        return {.seconds = rules_.time_cap == Rules::TimeCap::mid_trip ? area : time_};
      }
      if (rules_.marker == Rules::Marker::follows && rules_.is_food(shark_digit, shark_.size))
        break;
      search(needs_whole_search());
      const std::optional<Cell> prey = choose();
      if (!prey || loses_trip(*prey)) return finish();
      eat(*prey);
    }
    return {Outcome::Kind::hang};
  }

  struct Spot {
    int fish = 0;
    std::optional<int> distance;
    Cell from;
    bool struck_off = false;
  };

  /// More meals than this are a hang.
  int most_meals() const {
    // Where food never runs out, a shark that has stopped changing can always swim back.
    constexpr int until_full_grown = 60;
    const bool endless = rules_.water_is_food || rules_.eaten != Rules::Eaten::removed;
    const bool may_end = rules_.time_cap != Rules::TimeCap::none ||
                         rules_.rank == Rules::Rank::fixed || rules_.infinity_on(board_) > 0;
    return std::min(size_ * size_ + 1, endless && !may_end ? until_full_grown : INT32_MAX);
  }

  Spot& spot(Cell cell) { return spots_[cell.row * size_ + cell.col]; }

  bool is_food(Cell cell) {
    const int fish = spot(cell).fish;
    if (spot(cell).struck_off ||
        (cell == at_ && (rules_.eaten != Rules::Eaten::stays_underfoot || meals_ == 0)))
      return false;
    return rules_.is_food(fish, shark_.size);
  }

  /// Whether fish beyond the nearest ring can change what happens.
  bool needs_whole_search() const {
    return rules_.rank != Rules::Rank::route || rules_.takes_newest || rules_.sealed_distance ||
           rules_.sealed_forgotten || rules_.loses == Rules::Loses::longer_if_sealed;
  }

  void search(bool whole) {
    for (const Cell cell : reached_) spot(cell).distance.reset();
    reached_.assign(1, at_);
    spot(at_).distance = 0;
    std::optional<int> food_distance;
    for (std::size_t head = 0; head < reached_.size(); ++head) {
      if (rules_.takes_newest)
        std::rotate(reached_.begin() + head, reached_.end() - 1, reached_.end());
      const Cell cell = reached_[head];
      const int distance = spot(cell).distance.value_or(0);
      if (!whole && distance == food_distance) return;
      for (const Cell move : rules_.search_order) {
        const Cell next = cell + move;
        if (move == rules_.missing_move || !board_.contains(next) || spot(next).distance ||
            !rules_.is_open(spot(next).fish, shark_.size))
          continue;
        spot(next).distance = distance + 1;
        spot(next).from = cell;
        reached_.push_back(next);
        if (!food_distance && is_food(next)) food_distance = distance + 1;
      }
    }
  }

  std::vector<Cell> sealed_food() {
    std::vector<Cell> sealed;
    for (const Cell cell : cells_of(board_)) {
      if (!spot(cell).distance && is_food(cell)) sealed.push_back(cell);
    }
    return sealed;
  }

  /// How far the program believes the cell to be.
  int distance_to(Cell cell) {
    return spot(cell).distance.value_or(rules_.sealed_distance.value_or(0));
  }

  std::array<int, 4> rank_of(Cell cell) {
    using enum Rules::Rank;
    const int distance = rules_.rank == route      ? distance_to(cell)
                         : rules_.rank == position ? 0
                                                   : straight_distance(at_, cell);
    const int row = rules_.bottom_wins ? -cell.row : cell.row;
    const int col = rules_.right_wins ? -cell.col : cell.col;
    if (rules_.tie == Rules::Tie::position)
      return {distance, rules_.column_first ? col : row, row, col};
    if (rules_.tie == Rules::Tie::straight)
      return {distance, straight_distance(at_, cell), row, col};
    return {distance, rules_.tie == Rules::Tie::row_then_first_met ? row : 0};
  }

  std::optional<Cell> choose() {
    if (rules_.rank == Rules::Rank::fixed) return next_in_order();
    std::optional<Cell> best;
    const auto consider = [&](Cell cell) {
      if (!is_food(cell)) return;
      had_tie_ = had_tie_ || (best && rank_of(cell)[0] == rank_of(*best)[0]);
      if (!best || rank_of(cell) < rank_of(*best) ||
          (rules_.tie == Rules::Tie::last_met && rank_of(cell) == rank_of(*best)))
        best = cell;
    };
    for (const Cell cell : reached_) consider(cell);
    const bool tempted =
        rules_.sealed_distance || rules_.rank == Rules::Rank::straight_even_if_sealed;
    if (!tempted && !rules_.sealed_forgotten) return best;
    for (const Cell cell : sealed_food()) {
      if (tempted) consider(cell);
      spot(cell).struck_off = rules_.sealed_forgotten;
    }
    return best && (spot(*best).distance || rules_.sealed_distance) ? best : std::nullopt;
  }

  void fix_order() {
    search(true);
    for (const Cell cell : cells_of(board_)) {
      if (board_.fish(cell) > 0) order_.push_back(cell);
    }
    const auto key = [&](Cell cell) {
      using enum Rules::FixedBy;
      const int distance = rules_.fixed_by == route      ? spot(cell).distance.value_or(INT32_MAX)
                           : rules_.fixed_by == straight ? straight_distance(at_, cell)
                                                         : 0;
      return std::tuple(rules_.fixed_by_size ? spot(cell).fish : 0, distance, cell);
    };
    std::sort(order_.begin(), order_.end(), [&](Cell a, Cell b) { return key(a) < key(b); });
  }

  std::optional<Cell> next_in_order() {
    using enum Rules::OutOfTurn;
    const auto next = std::find_if(order_.begin(), order_.end(),
                                   [&](Cell cell) { return is_food(cell) && spot(cell).distance; });
    if (next == order_.end() || (rules_.out_of_turn == stops && next != order_.begin()))
      return std::nullopt;
    const Cell prey = *next;
    order_.erase(rules_.out_of_turn == waits ? next : order_.begin(), next + 1);
    return prey;
  }

  bool loses_trip(Cell prey) {
    const int trip = distance_to(prey);
    const int infinity = rules_.infinity_on(board_);
    longest_trip_ = std::max(longest_trip_, trip);
    if (infinity <= 0 || trip < infinity) return false;
    return trip == infinity || rules_.loses == Rules::Loses::longer ||
           (rules_.loses == Rules::Loses::longer_if_sealed && !sealed_food().empty());
  }

  void eat(Cell prey) {
    using enum Rules::Charge;
    const int fish = spot(prey).fish;
    const int seconds =
        rules_.extra_per_meal + (rules_.charge == route      ? distance_to(prey)
                                 : rules_.charge == straight ? straight_distance(at_, prey)
                                                             : 1);
    time_ = (rules_.clock_overwritten ? 0 : time_) + seconds;
    grow(fish);
    if (record_ != nullptr)
      record_->meals.push_back({prey, fish, seconds, time_, shark_, path_to(prey)});
    if (rules_.eaten == Rules::Eaten::removed) spot(prey).fish = 0;
    if (rules_.place != Rules::Place::at_start)
      at_ = rules_.place == Rules::Place::swapped ? Cell{prey.col, prey.row} : prey;
  }

  void grow(int fish) {
    auto& [size, eaten] = shark_;
    switch (rules_.growth) {
      using enum Rules::Growth;
      case by_meals:
        if (++eaten == size) shark_ = {size + 1, 0};
        break;
      case past_size:
        if (++eaten > size) shark_ = {size + 1, 0};
        break;
      case every_meal: ++size; break;
      case by_fish: size += fish; break;
      case count_by_fish:
        if ((eaten += fish) >= size) shark_ = {size + 1, 0};
        break;
      case count_by_fish_exactly:
        if ((eaten += fish) == size) shark_ = {size + 1, 0};
        break;
      case count_by_fish_with_carry:
        if ((eaten += fish) >= size) shark_ = {size + 1, eaten - size};
        break;
      case running_count:
        if (++eaten == size) ++size;
        break;
    }
  }

  /// A fish out of reach is reached in one jump.
  std::vector<Cell> path_to(Cell cell) {
    std::vector<Cell> path = {cell};
    while (cell != at_) path.push_back(cell = spot(cell).distance ? spot(cell).from : at_);
    std::reverse(path.begin(), path.end());
    return path;
  }

  Outcome finish() {
    Ending ending = Ending::no_fish;
    for (const Cell cell : cells_of(board_)) {
      if (is_food(cell)) ending = Ending::sealed_off;
      if (spot(cell).fish > 0 && spot(cell).fish != shark_digit)
        ending = std::max(ending, Ending::too_big);
    }
    if (record_ != nullptr) record_->ending = ending;
    if (rules_.hangs_on_sealed && ending == Ending::sealed_off) return {Outcome::Kind::hang};
    if (rules_.hangs_with_room_to_swim && reached_.size() > 1) return {Outcome::Kind::hang};
    const bool crashes = (rules_.crashes_on >> static_cast<int>(ending) & 1) != 0;
    if (crashes && (meals_ == 0 || !rules_.crashes_only_at_start)) return {Outcome::Kind::crash};
    if (rules_.last_search_plus) time_ += distance_to(reached_.back()) + *rules_.last_search_plus;
    return {.seconds = time_};
  }

  const Rules& rules_;
  const Board& board_;
  Record* record_;
  int size_;
  Cell at_;
  std::vector<Spot> spots_;
  std::vector<Cell> reached_;  // In the order that the search met them.
  std::vector<Cell> order_;
  Shark shark_;
  std::int64_t time_ = 0;
  int meals_ = 0;
  int longest_trip_ = 0;
  bool had_tie_ = false;
};

}  // namespace

Prediction predict(const Rules& rules, const Board& board) {
  return Simulation(rules, board, nullptr).run();
}

Attempt attempt(const Rules& rules, const Board& board) {
  Record record = {.start = {board, {rules.start_size}},
                   .fish_stay = rules.eaten != Rules::Eaten::removed};
  const Outcome outcome = Simulation(rules, board, &record).run().outcome;
  return {std::move(record), outcome};
}

}  // namespace babyshark
