#include "repair/suspects.h"

namespace babyshark::repair {

int straight_line_in(const Code& code) {
  for (int at = 0; at < code.size(); ++at) {
    const int plus = code.skip(at + 1);
    const bool is_sum =
        code.is(at, {"abs"}) && code.is(plus, {"+"}) &&
        (code.is(plus + 1, {"abs"}) || code.is(plus + 3, {"abs"}));  // As in Math.abs.
    if (is_sum) return code[at].line;
  }
  return 0;
}

}  // namespace babyshark::repair
