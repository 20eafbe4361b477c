// The core, as the page calls it. A request names its operation and its locale.
// web/core.js is the other side.
#include "babyshark/read.h"
#include "gen/families.h"
#include "judge/smallest_board.h"
#include "message.h"
#include "view/errors.h"
#include "view/hunt_json.h"
#include "view/page.h"
#include "view/story.h"

namespace babyshark {
namespace {

using Words = std::vector<std::string>;

/// A board that the page got from `read`, or drew itself.
Board known_board(const std::string& text) { return std::get<Board>(read_board(text)); }

Mistakes known_mistakes(const std::string& names) {
  Mistakes set;
  if (names.empty()) return set;
  for (const std::string& name : split(names, ',')) set.push_back(find_mistake(name));
  std::erase(set, nullptr);
  return set;
}

/// Why a link cannot have those mistakes, or nothing.
std::string refusal_of(const Messages& messages, const std::string& names) {
  for (const std::string& name : split(names, ',')) {
    if (find_mistake(name) == nullptr) return messages.say("page.link-mistake", name);
  }
  const auto clash = first_clash(known_mistakes(names));
  return clash ? messages.say("usage.mistakes-clash", clash->first->short_name(),
                              clash->second->short_name())
               : "";
}

/// With a board, `error` says why it may be another than was meant.
Message read(const Messages& messages, const std::string& text) {
  const auto tell = [&](const ReadError& error) {
    return messages.say("page.bad-text", error.line, describe_cause(messages, error, error.token)) +
           "\n" + error.text;
  };
  const auto result = read_board(text);
  if (const ReadError* error = std::get_if<ReadError>(&result)) return {{"error", tell(*error)}};
  const Board& board = std::get<Board>(result);
  if (board.size() > max_page_size)
    return {{"error", messages.say("input.too-large-for-page", board.size(), max_page_size)}};
  Reader reader(text);
  reader.next();
  const std::optional<ReadError> doubt = reader.doubt();
  return {{"board", to_slashed(board)}, {"error", doubt ? tell(*doubt) : ""}};
}

/// What the shark sees after that many meals.
Message look(const Messages& messages, const Record& record, int meals) {
  const Survey seen = survey(record.after(meals));
  Words tied, distances;
  for (const Survey::Food& food : std::span(seen.food).first(seen.tied))
    tied.push_back(to_json(food.cell));
  for (const std::optional<int> distance : seen.distance)
    distances.push_back(distance ? as_text(*distance) : "null");
  return {
      {"sentence", seen.food.empty() ? tell_ending(messages, record) : tell_choice(messages, seen)},
      {"tied", "[" + join(tied, ",") + "]"},
      {"distances", "[" + join(distances, ",") + "]"}};
}

Message compare_hunts(const Messages& messages, const Board& board, const Mistakes& set) {
  const Rules rules = rules_with(set);
  const Comparison comparison = compare(board, set);
  const Attempt& wrong = comparison.wrong;
  const std::string symptoms = tell_symptoms(messages, set);
  Words about;
  for (const Mistake* mistake : set)
    about.insert(about.end(), {tell_mistake(messages, *mistake),
                               messages.say("compare.hint", messages.say_of("hint", mistake->id))});
  return {{"size", rules.start_size},
          {"fishStay", wrong.record.fish_stay},
          {"leavesNine", rules.leaves_marker()},
          {"startsInCorner", rules.starts_in_corner},
          {"isEndless", wrong.outcome.kind == Outcome::Kind::hang},
          {"changesAnswer", wrong.outcome != comparison.right_outcome()},
          {"isSameHunt", !symptoms.empty()},
          {"outcome", tell_outcome(messages, wrong.outcome)},
          {"difference", symptoms.empty() ? tell_divergence(messages, comparison)
                                          : messages.say("divergence.symptom", symptoms)},
          {"about", join(about, "\n")}};
}

/// A letter for each digit: food, passable or wall.
std::string kinds(int shark_size, const Rules& rules) {
  std::string letters;
  for (int fish = 0; fish <= shark_digit; ++fish)
    letters += rules.is_food(fish, shark_size) ? 'f' : rules.is_open(fish, shark_size) ? 'p' : 'w';
  return letters;
}

Message names() {
  Words family_names;
  for (const Family& family : families()) family_names.emplace_back(family.name);
  Words ids;
  for (const Mistake* mistake : mistakes()) ids.emplace_back(mistake->id);
  return {{"maxSize", max_page_size},
          {"families", join(family_names, ",")},
          {"mistakes", join(ids, ",")}};
}

/// The record of the last board asked about, as most questions are about the same one.
const Record& record_of(const std::string& text) {
  static std::optional<Record> record;
  if (!record || to_slashed(record->start.board) != text) record = record_hunt(known_board(text));
  return *record;
}

/// For the operations whose answer is one piece of text.
std::string answer_in_text(const Messages& messages, const std::string& operation,
                           const Message& request) {
  const std::string board = request.text("board"), names = request.text("mistakes");
  if (operation == "say") return messages.fill(request.text("key"), request.list("values"));
  if (operation == "text") return to_text(known_board(board));
  if (operation == "cell") {
    const Moment moment = record_of(board).after(request.number("meals"));
    return tell_cell(messages, moment, survey(moment),
                     {request.number("row"), request.number("col")});
  }
  if (operation == "kinds") return kinds(request.number("size"), rules_with(known_mistakes(names)));
  if (operation == "refusal") return refusal_of(messages, names);
  if (operation == "generate")
    return to_slashed(
        find_family(request.text("family"))->make(request.number("size"), request.number("seed")));
  if (operation == "example")
    return to_slashed(
        smallest_board(*known_mistakes(names)[0]).value_or(Board(min_board_size, {})));
  if (operation != "hunt") std::abort();
  std::string json;
  const Record& record = record_of(board);
  write_hunt_json(Hunt(record.start.board), record.seconds(),
                  compare_if_any(record.start.board, known_mistakes(names)),
                  [&](std::string_view piece) { json += piece; });
  return json;
}

}  // namespace

Message answer(const Message& request) {
  const std::string operation = request.text("operation"), board = request.text("board");
  const Messages messages = {request.text("locale") == "ko" ? Locale::korean : Locale::english};
  if (operation == "names") return names();
  if (operation == "read") return read(messages, request.text("text"));
  if (operation == "look") return look(messages, record_of(board), request.number("meals"));
  if (operation == "compare")
    return compare_hunts(messages, known_board(board), known_mistakes(request.text("mistakes")));
  return {{"text", answer_in_text(messages, operation, request)}};
}

}  // namespace babyshark
