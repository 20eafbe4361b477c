#include "view/story.h"

#include "core/grid.h"

namespace babyshark {
namespace {

/// A value such as "up-left-right-down" is a list of terms. Any other stands as it is.
std::string tell_value(const Messages& messages, const std::string& value) {
  std::vector<std::string> terms;
  for (std::size_t at = 0; at < value.size();) {
    const std::size_t end = std::min(value.find('-', at), value.size());
    const std::string term = value.substr(at, end - at);
    if (!Messages::exists("term." + term)) return value;
    terms.push_back(messages.say_of("term", term));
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

std::string list_cells(const Messages& messages, const std::vector<Cell>& cells) {
  constexpr std::size_t most = 12;
  std::vector<std::string> shown;
  for (const Cell cell : std::span(cells).first(std::min(most, cells.size())))
    shown.push_back(as_text(cell));
  return cells.size() > most ? messages.say("story.and-more", join(shown, " "), cells.size() - most)
                             : join(shown, " ");
}

std::string tell_outcome(const Messages& messages, Outcome outcome) {
  return outcome.kind == Outcome::Kind::answer ? as_text(outcome.seconds)
                                               : messages.say_of("outcome", name_of(outcome.kind));
}

std::string tell_choice(const Messages& messages, const Survey& seen) {
  const auto [distance, cell] = seen.food.front();
  switch (seen.rule) {
    using enum Survey::Rule;
    case nearest: return messages.say("choice.nearest", cell, distance, seen.food[1].distance);
    case topmost: return messages.say("choice.topmost", cell, distance, seen.tied);
    case leftmost: return messages.say("choice.leftmost", cell, distance, seen.tied);
    default: return messages.say("choice.only", cell, distance);
  }
}

std::string tell_cell(const Messages& messages, const Moment& moment, const Survey& seen,
                      Cell cell) {
  const int fish = moment.board.fish(cell), size = moment.shark.size;
  if (cell == moment.board.shark()) return messages.say("cell.shark", size);
  if (!is_passable(fish, size)) return messages.say("cell.wall", fish, size);
  const std::optional<int> distance = seen.distance[index_of(moment.board, cell)];
  if (!distance) return messages.say("cell.sealed");
  if (!is_edible(fish, size))
    return messages.say(fish == 0 ? "cell.water" : "cell.passable", *distance);
  const Survey::Food best = seen.food[0];
  if (best.cell == cell) return messages.say("cell.next", *distance);
  return messages.say(best.distance < *distance  ? "cell.further"
                      : best.cell.row < cell.row ? "cell.lower"
                                                 : "cell.to-the-right",
                      *distance, best.cell);
}

std::string tell_ending(const Messages& messages, const Record& record) {
  const Moment end = record.after(record.count());
  std::vector<Cell> left;
  for (const Cell cell : cells_of(end.board)) {
    const int fish = end.board.fish(cell);
    if (record.ending == Ending::too_big ? fish > 0 : is_edible(fish, end.shark.size))
      left.push_back(cell);
  }
  return messages.say_of("ending", name_of(record.ending), end.shark.size,
                         list_cells(messages, left));
}

std::string tell_title(const Messages& messages, const Mistake& mistake) {
  return messages.say_of("title", mistake.id) + " (" + std::string(mistake.id) + ")";
}

std::string tell_mistake(const Messages& messages, const Mistake& mistake) {
  const std::string value = tell_value(messages, mistake.value);
  const std::string form = std::string(mistake.id) + "." + std::string(mistake.form);
  const std::string text = messages.say_of("does", mistake.id, value);
  return Messages::exists("form." + form) ? text + " " + messages.say_of("form", form, value)
                                          : text;
}

std::string tell_symptoms(const Messages& messages, const Mistakes& set) {
  std::vector<std::string> symptoms;
  for (const Mistake* mistake : set) {
    if (mistake->symptom() == nullptr) return "";
    symptoms.push_back(messages.say_of("symptom", mistake->id));
  }
  return join(symptoms, "; ");
}

std::string tell_divergence(const Messages& messages, const Comparison& comparison) {
  const auto& [right, wrong, difference, seen] = comparison;
  const auto [kind, common] = difference;
  const int meal = common + 1;
  const std::string ends = messages.say_of("divergence.ends", name_of(wrong.outcome.kind));
  if (kind == WrongStep::none) {
    if (wrong.outcome == Outcome{.seconds = right.seconds()})
      return messages.say("divergence.never");
    if (wrong.outcome.kind == Outcome::Kind::answer)
      return messages.say("divergence.other-answer", right.seconds(), wrong.outcome.seconds);
    return messages.say("divergence.at-end", right.seconds(), ends);
  }
  if (kind == WrongStep::goes_on)
    return messages.say("divergence.goes-on", meal, wrong.record.meals[common].cell);
  const Meal& ours = right.meals[common];
  if (kind == WrongStep::stops_early)
    return messages.say("divergence.misses", meal, ours.cell, ours.distance, ends);

  const Meal& theirs = wrong.record.meals[common];
  if (kind != WrongStep::fish && ours.distance != theirs.distance)
    return messages.say("divergence.clock", meal, ours.cell, ours.distance, theirs.distance);
  if (kind == WrongStep::clock)
    return messages.say("divergence.total", meal, ours.time, theirs.time);
  if (kind == WrongStep::size)
    return messages.say("divergence.size", meal, ours.shark.size, theirs.shark.size);
  const auto tied = std::span(seen.food).first(seen.tied);
  if (std::none_of(tied.begin(), tied.end(),
                   [&](const Survey::Food& food) { return food.cell == theirs.cell; })) {
    return messages.say("divergence.fish", meal, ours.cell, ours.distance, theirs.cell);
  }
  return messages.say(
      ours.cell.row < theirs.cell.row ? "divergence.topmost" : "divergence.leftmost", meal,
      seen.tied, ours.distance, ours.cell, theirs.cell);
}

}  // namespace babyshark
