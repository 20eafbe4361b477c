#include "languages/languages.h"

namespace babyshark {

const Spelling& c_spelling() {
  using enum Cause::Kind;
  using enum Odds;
  static const Spelling spelling = {
      .prints = {"cout<<", "std::cout<<", "printf(", "puts(", "putchar("},
      .rewrites = {{"^ $a = $a $;", "this->$a = $a", assigns_to_itself, evident},
                   {"if ( $a = $b )", "$a == $b", assigned_not_compared, likely},
                   {". back ( )", ".front()", wrong_call, likely}},
      .list_statements = {{"push_back", "$a.clear()"},
                          {"push", "$a.pop()"},
                          {"push", "while (!$a.empty()) $a.pop()"}},
      .switches = "babyshark_on",
      .tick = "babyshark_tick()"};
  return spelling;
}

}  // namespace babyshark
