// Prints the events of one traced run. Takes a program, and a board such as 10/91.
#include <iostream>

#include "babyshark/read.h"
#include "toolchain/languages.h"
#include "toolchain/program.h"

using namespace babyshark;

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const Language& language = *language_of(argv[1]);
  Runner runner(1);
  const ScratchFolder folder(runner.scratch());
  const LocalProgram program = build(runner, argv[1], {language, language.limits, folder.path()});
  const Task task = {to_text(std::get<Board>(read_board(argv[2]))), language.limits,
                     "1000000 snapshots"};
  tasks_for(runner, program)({&task, 1}, Way::traced, [](std::size_t, const Run& run) {
    std::cout << run.events;
    return true;
  });
} catch (...) {
  std::cerr << "It could not be built or run.\n";
  return 1;
}
