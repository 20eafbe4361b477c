#include "view/story.h"

#include "core/grid.h"

namespace babyshark {
namespace {

/// A value such as "up-left-right-down" is a list of terms. Any other stands as it is.
std::string tell_value(const Voice& voice, const std::string& value) {
  std::vector<std::string> terms;
  for (std::size_t at = 0; at < value.size();) {
    const std::size_t end = std::min(value.find('-', at), value.size());
    terms.push_back(voice.say_of("term", value.substr(at, end - at)));
    if (terms.back().empty()) return value;
    at = end + 1;
  }
  return join(terms, ", ");
}

}  // namespace

std::string_view name_of(Ending ending) {
  return ending == Ending::no_fish   ? "no-fish"
         : ending == Ending::too_big ? "too-big"
                                     : "sealed-off";
}

std::string_view name_of(Outcome::Kind kind) {
  constexpr std::array<std::string_view, 4> names = {"answer", "hang", "crash", "no-number"};
  return names[static_cast<int>(kind)];
}

std::string list_cells(const Voice& voice, const std::vector<Cell>& cells) {
  constexpr std::size_t most = 12;
  std::vector<std::string> shown;
  for (const Cell cell : std::span(cells).first(std::min(most, cells.size())))
    shown.push_back(as_text(cell));
  return cells.size() > most ? voice.say("story.and-more", join(shown, " "), cells.size() - most)
                             : join(shown, " ");
}

std::string tell_outcome(const Voice& voice, Outcome outcome) {
  return outcome.kind == Outcome::Kind::answer ? as_text(outcome.seconds)
                                               : voice.say_of("outcome", name_of(outcome.kind));
}

std::string tell_choice(const Voice& voice, const Survey& seen) {
  const auto [distance, cell] = seen.food.front();
  switch (seen.rule) {
    using enum Survey::Rule;
    case nearest: return voice.say("choice.nearest", cell, distance, seen.food[1].distance);
    case topmost: return voice.say("choice.topmost", cell, distance, seen.tied);
    case leftmost: return voice.say("choice.leftmost", cell, distance, seen.tied);
    default: return voice.say("choice.only", cell, distance);
  }
}

std::string tell_cell(const Voice& voice, const Moment& moment, Cell cell) {
  const int fish = moment.board.fish(cell), size = moment.shark.size;
  if (cell == moment.board.shark()) return voice.say("cell.shark", size);
  if (!is_passable(fish, size)) return voice.say("cell.wall", fish, size);
  const Survey seen = survey(moment);
  const std::optional<int> distance = seen.distance[index_of(moment.board, cell)];
  if (!distance) return voice.say("cell.sealed");
  if (!is_edible(fish, size))
    return voice.say(fish == 0 ? "cell.water" : "cell.passable", *distance);
  const Survey::Food best = seen.food[0];
  if (best.cell == cell) return voice.say("cell.next", *distance);
  return voice.say(best.distance < *distance  ? "cell.further"
                   : best.cell.row < cell.row ? "cell.lower"
                                              : "cell.to-the-right",
                   *distance, best.cell);
}

std::string tell_ending(const Voice& voice, const Record& record) {
  const Moment end = record.after(record.count());
  std::vector<Cell> left = survey(end).sealed;
  for (const Cell cell : cells_of(end.board)) {
    if (record.ending == Ending::too_big && end.board.fish(cell) > 0) left.push_back(cell);
  }
  return voice.say_of("ending", name_of(record.ending), end.shark.size, list_cells(voice, left));
}

std::string tell_mistake(const Voice& voice, const Mistake& mistake) {
  const std::string value = tell_value(voice, mistake.value);
  const std::string detail =
      voice.say_of("form", std::string(mistake.id) + "." + std::string(mistake.form), value);
  return voice.say_of("does", mistake.id, value) + (detail.empty() ? "" : " " + detail);
}

std::string tell_symptoms(const Voice& voice, const Mistakes& set) {
  std::vector<std::string> symptoms;
  for (const Mistake* mistake : set) {
    if (mistake->symptom() == nullptr) return "";
    symptoms.push_back(voice.say_of("symptom", mistake->id));
  }
  return join(symptoms, "; ");
}

std::string tell_parting(const Voice& voice, const Record& right, const Attempt& wrong) {
  using Kind = Difference::Kind;
  const auto [kind, common] = first_difference(right, wrong.record);
  const int meal = common + 1;
  const std::string ends = voice.say_of("parting.ends", name_of(wrong.outcome.kind));
  if (kind == Kind::none) {
    if (wrong.outcome == Outcome{.seconds = right.seconds()}) return voice.say("parting.never");
    if (wrong.outcome.kind == Outcome::Kind::answer)
      return voice.say("parting.other-answer", right.seconds(), wrong.outcome.seconds);
    return voice.say("parting.at-end", right.seconds(), ends);
  }
  if (kind == Kind::goes_on)
    return voice.say("parting.goes-on", meal, wrong.record.meals[common].cell);
  const Meal& ours = right.meals[common];
  if (kind == Kind::stops_early)
    return voice.say("parting.misses", meal, ours.cell, ours.distance, ends);

  const Meal& theirs = wrong.record.meals[common];
  if (kind != Kind::fish && ours.distance != theirs.distance)
    return voice.say("parting.clock", meal, ours.cell, ours.distance, theirs.distance);
  if (kind == Kind::clock) return voice.say("parting.total", meal, ours.time, theirs.time);
  if (kind == Kind::size)
    return voice.say("parting.size", meal, ours.shark.size, theirs.shark.size);
  const Survey seen = survey(right.after(common));
  const auto tied = std::span(seen.food).first(seen.tied);
  if (std::none_of(tied.begin(), tied.end(),
                   [&](const Survey::Food& food) { return food.cell == theirs.cell; })) {
    return voice.say("parting.fish", meal, ours.cell, ours.distance, theirs.cell);
  }
  return voice.say(ours.cell.row < theirs.cell.row ? "parting.topmost" : "parting.leftmost", meal,
                   seen.tied, ours.distance, ours.cell, theirs.cell);
}

}  // namespace babyshark
