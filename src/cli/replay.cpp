#include "cli/boards.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "view/explain.h"
#include "view/page.h"
#include "view/player.h"

namespace babyshark {

int replay_command(Console& console, const Options& options) {
  const std::string path = or_standard_input(options.operands)[0];
  if (!options.html.empty()) require_page(console.messages);
  const Output page = {options.html, Output::Kind::replay_page};
  require_harmless(console.messages, {page}, {path == "-" ? "/dev/stdin" : path}, options.force);
  BoardFile file(console, path);
  const Board board = file.only_board();
  if (options.html.empty()) {
    file.require_size(board, max_drawn_size, "input.too-large-to-show");
    const Record record = record_hunt(board);
    play(console, Animation(console.messages, record, survey_each_meal(record),
                            compare_if_any(board, options.mistakes)));
  } else {
    file.require_size(board, max_page_size, "input.too-large-for-page");
    write_output(console, page, make_page(console.messages, board, options.mistakes),
                 options.force);
  }
  return 0;
}

}  // namespace babyshark
