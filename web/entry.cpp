// The core, as the page calls it through WebAssembly. A request is text in fields separated by NUL:
// an operation, a language, and its arguments. web/core.js is the other side.
#include <charconv>

#include "babyshark/read.h"
#include "gen/families.h"
#include "judge/smallest_board.h"
#include "view/errors.h"
#include "view/hunt_json.h"
#include "view/page.h"
#include "view/story.h"

namespace babyshark {
namespace {

using Fields = std::vector<std::string>;

int number(const std::string& text) {
  int value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// A board that the page got from `read`, or drew itself.
Board known_board(const std::string& text) { return std::get<Board>(read_board(text)); }

Mistakes known_mistakes(const std::string& names) {
  Mistakes set;
  for (const std::string& name : split(names, ',')) set.push_back(find_mistake(name));
  std::erase(set, nullptr);
  return set;
}

/// The board, or else nothing and a line that says why not.
std::string read(const Voice& voice, const std::string& text) {
  const auto result = read_board(text);
  if (const ReadError* error = std::get_if<ReadError>(&result)) {
    return "\n" +
           voice.say("page.bad-text", error->line, describe_cause(voice, *error, error->token)) +
           "\n" + error->text;
  }
  const Board& board = std::get<Board>(result);
  return board.size() > max_page_size
             ? "\n" + voice.say("input.too-large-for-page", board.size(), max_page_size)
             : to_slashed(board);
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

/// The shark's first size, where the hunts part, and then what each mistake does and its hint.
std::string compare(const Voice& voice, const Record& right, const Mistakes& set) {
  const Attempt wrong = attempt(rules_with(set), right.start.board);
  Fields lines = {as_text(wrong.record.start.shark.size), wrong.record.fish_stay ? "stay" : "",
                  tell_outcome(voice, wrong.outcome), tell_parting(voice, right, wrong)};
  for (const Mistake* mistake : set)
    lines.insert(lines.end(), {tell_mistake(voice, *mistake),
                               voice.say("compare.hint", voice.say_of("hint", mistake->id))});
  return join(lines, "\n");
}

/// A letter for each size of fish: food, passable or wall.
std::string kinds(int shark_size) {
  std::string letters;
  for (int fish = 0; fish <= max_fish; ++fish)
    letters += is_edible(fish, shark_size) ? 'f' : is_passable(fish, shark_size) ? 'p' : 'w';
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
  if (operation == "kinds") return kinds(number(args[0]));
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

/// Holds the request, and then its answer.
std::string& message() {
  static std::string text;
  return text;
}

}  // namespace

extern "C" {

/// Makes the message `size` bytes long, and says where it is.
char* message_of_size(std::size_t size) {
  message().resize(size);
  return message().data();
}

/// Replaces the message by its answer, and returns the length of that.
std::size_t respond() { return (message() = answer(message())).size(); }
}

}  // namespace babyshark
