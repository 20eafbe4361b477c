#include "languages/languages.h"

namespace babyshark {

const Spelling& java_spelling() {
  using enum Cause::Kind;
  using enum Odds;
  static const Spelling spelling = {
      .prints = {"System.out.print"},
      .rewrites = {{"^ $a = $a $;", "this.$a = $a", assigns_to_itself, evident},
                   {"pollLast", "pollFirst", wrong_call, likely},
                   {"removeLast", "removeFirst", wrong_call, likely},
                   {"addFirst", "addLast", wrong_call, likely},
                   {"push", "add", wrong_call, likely},
                   {"peek", "poll", wrong_call, likely}},
      .list_statements = {{"add", "$a.clear()"}, {"offer", "$a.clear()"}},
      .refuses_unset_variables = true,
      .switches = "babysharkhost.Switches.on",
      .tick = "babysharkhost.Switches.tick()"};
  return spelling;
}

}  // namespace babyshark
