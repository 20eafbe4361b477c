#include "cli/commands.h"
#include "core/grid.h"
#include "gen/families.h"
#include "gen/maze.h"
#include "view/text.h"

namespace babyshark {

int gen_command(Console& console, const Options& options) {
  const Messages& messages = console.messages;
  Lines names;
  std::vector<Row> rows;
  for (const Family& family : families()) {
    names.emplace_back(family.name);
    rows.push_back({names.back(), messages.say_of("family", family.name)});
  }
  if (options.operands.empty() && !options.size && !options.trip && options.count == 1) {
    console.print_styled(to_block(table(rows, "ll")));
    return 0;
  }

  const std::string name = options.operands.empty() ? "" : options.operands[0];
  const Family* const family = find_family(name);
  if (family == nullptr)
    throw Refusal{messages.say("usage.bad-choice", "FAMILY", clean(name), join(names, ", "))};
  if (options.trip && name != "maze") throw Refusal{messages.say("usage.clash", "--trip", name)};
  if (const int size = options.size.value_or(max_board_size); options.trip > longest_trip(size)) {
    throw Refusal{messages.say("usage.trip-too-long", size, longest_trip(size))};
  }

  for (std::int64_t i = 0; i < options.count; ++i) {
    const std::uint64_t seed = options.seed + i;
    // Without a size, seeds 1, 2, 3, … count down through the original sizes, again and again.
    const int usual = original_max_size - static_cast<int>((seed - 1) % (original_max_size - 1));
    console.print(to_text(
        options.trip
            ? make_maze(options.size.value_or(size_for_trip(*options.trip)), *options.trip, seed)
            : family->make(options.size.value_or(usual), seed)));
  }
  return 0;
}

}  // namespace babyshark
