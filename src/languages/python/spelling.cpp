#include "languages/languages.h"

namespace babyshark {

const Spelling& python_spelling() {
  using enum Cause::Kind;
  using enum Odds;
  static const Spelling spelling = {
      .syntax = Syntax::python,
      .both = " and ",
      .either = " or ",
      .negation = "not ",
      .yes = "True",
      .no = "False",
      .terminator = "",
      .prints = {"print(", "pprint(", "pprint.pprint(", "sys.stdout.write("},
      .rewrites = {{"input ( $\" )", "input()", prompt_printed, evident},
                   {"^ sorted ( $a ) $;", "$a.sort()", sort_discarded, evident},
                   {"^ sorted ( $a , $* ) $;", "$a.sort($*)", sort_discarded, evident},
                   {"[ [ $* ] * $a ] * $b", "[[$*] * $a for _ in range($b)]", shared_rows, evident},
                   {"^ $a = $a $;", "self.$a = $a", assigns_to_itself, evident},
                   {". pop ( )", ".popleft()", wrong_call, likely},
                   {". pop ( )", ".pop(0)", wrong_call, likely},
                   {"appendleft", "append", wrong_call, likely},
                   {"reverse = True", "reverse=False", wrong_order, likely},
                   {"not in", "in", wrong_comparison, fair}},
      .list_statements = {{"append", "$a.clear()"}, {"append", "$a.sort()"}},
      .sort = "$a.sort(key=lambda item: ($b))",
      .key = "item[#]",
      .key_separator = ", ",
      .switches = "babyshark_on",
      .tick = "babyshark_tick()",
      .ticks_per_cell = 25};
  return spelling;
}

}  // namespace babyshark
