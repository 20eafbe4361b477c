// The core, as the page calls it. A request is an operation, a language, and its arguments.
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

/// A board that the page got from `read`, or drew itself.
Board known_board(const std::string& text) { return std::get<Board>(read_board(text)); }

Mistakes known_mistakes(const std::string& names) {
  Mistakes set;
  if (names.empty()) return set;
  for (const std::string& name : split(names, ',')) set.push_back(find_mistake(name));
  std::erase(set, nullptr);
  return set;
}

/// The board or nothing, and then why not, or why it may be another than was meant.
std::string read(const Voice& voice, const std::string& text) {
  const auto tell = [&](const ReadError& error) {
    return "\n" +
           voice.say("page.bad-text", error.line, describe_cause(voice, error, error.token)) +
           "\n" + error.text;
  };
  const auto result = read_board(text);
  if (const ReadError* error = std::get_if<ReadError>(&result)) return tell(*error);
  const Board& board = std::get<Board>(result);
  if (board.size() > max_page_size)
    return "\n" + voice.say("input.too-large-for-page", board.size(), max_page_size);
  Reader reader(text);
  reader.next();
  const std::optional<ReadError> doubt = reader.doubt();
  return to_slashed(board) + (doubt ? tell(*doubt) : "");
}

/// A line each: why the next fish or why none, the tied fish, and the distance of every cell.
std::string look(const Voice& voice, const Record& record, int meals) {
  const Survey seen = survey(record.after(meals));
  Fields tied;
  for (const Survey::Food& food : std::span(seen.food).first(seen.tied))
    tied.push_back(to_json(food.cell));
  Fields distances;
  for (const std::optional<int> distance : seen.distance)
    distances.push_back(distance ? as_text(*distance) : "null");
  return (seen.food.empty() ? tell_ending(voice, record) : tell_choice(voice, seen)) + "\n[" +
         join(tied, ",") + "]\n[" + join(distances, ",") + "]";
}

/// A line each: the shark's first size, its quirks, its outcome, where the hunts part, and then
/// what each mistake does and its hint.
std::string compare(const Voice& voice, const Record& right, const Mistakes& set) {
  const Rules rules = rules_with(set);
  const Attempt wrong = attempt(rules, right.start.board);
  const std::string symptoms = tell_symptoms(voice, set);
  const Fields quirks = {wrong.record.fish_stay ? "fishStay" : "",
                         rules.leaves_marker() ? "leavesMarker" : "",
                         rules.starts_in_corner ? "startsInCorner" : "",
                         wrong.outcome.kind == Outcome::Kind::hang ? "endless" : "",
                         symptoms.empty() ? "" : "sameHunt"};
  Fields lines = {as_text(rules.start_size), join(quirks, " "), tell_outcome(voice, wrong.outcome),
                  symptoms.empty() ? tell_parting(voice, right, wrong)
                                   : voice.say("parting.symptom", symptoms)};
  for (const Mistake* mistake : set)
    lines.insert(lines.end(), {tell_mistake(voice, *mistake),
                               voice.say("compare.hint", voice.say_of("hint", mistake->id))});
  return join(lines, "\n");
}

/// A letter for each digit: food, passable or wall.
std::string kinds(int shark_size, const Rules& rules) {
  std::string letters;
  for (int fish = 0; fish <= shark_digit; ++fish)
    letters += rules.is_food(fish, shark_size) ? 'f' : rules.is_open(fish, shark_size) ? 'p' : 'w';
  return letters;
}

std::string names() {
  Fields family_names;
  for (const Family& family : families()) family_names.emplace_back(family.name);
  Fields ids;
  for (const Mistake* mistake : mistakes()) ids.emplace_back(mistake->id);
  return as_text(max_page_size) + "\n" + join(family_names, ",") + "\n" + join(ids, ",");
}

/// The record of the last board asked about, as most questions are about the same one.
const Record& record_of(const std::string& text) {
  static std::optional<Record> record;
  if (!record || to_slashed(record->start.board) != text) record = record_hunt(known_board(text));
  return *record;
}

}  // namespace

std::string answer(const std::string& request) {
  const Fields head = split(request, '\0', 3);
  const std::string& operation = head[0];
  const Voice voice = {head[1] == "ko" ? Tongue::korean : Tongue::english};
  const Fields args = split(head[2], '\0');
  if (operation == "say") return voice.fill(args[0], std::span(args).subspan(1));
  if (operation == "read") return read(voice, head[2]);
  if (operation == "text") return to_text(known_board(args[0]));
  if (operation == "look") return look(voice, record_of(args[0]), number(args[1]));
  if (operation == "compare") return compare(voice, record_of(args[0]), known_mistakes(args[1]));
  if (operation == "kinds") return kinds(number(args[0]), rules_with(known_mistakes(args[1])));
  if (operation == "knows") return find_mistake(args[0]) != nullptr ? "yes" : "";
  if (operation == "generate")
    return to_slashed(find_family(args[0])->make(number(args[1]), number(args[2])));
  if (operation == "example")
    return to_slashed(smallest_board(*find_mistake(args[0])).value_or(Board(min_board_size, {})));
  if (operation == "names") return names();
  if (operation != "hunt") std::abort();
  std::string json;
  write_hunt_json(known_board(args[0]), known_mistakes(args[1]),
                  [&](std::string_view piece) { json += piece; });
  return json;
}

}  // namespace babyshark
