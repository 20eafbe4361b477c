#include "repair/schema.h"

#include <gtest/gtest.h>

#include "core/strings.h"
#include "repair/mending.h"

namespace babyshark::repair {
namespace {

TEST(Schema, EachVersionHasItsSwitchAndItsLine) {
  const Proposed program(python_spelling(), "while a < b:\n  a = 2\n");
  const Edit* const wider = program.giving("while a <= b:\n  a = 2\n");
  const Edit* const reversed = program.giving("while a > b:\n  a = 2\n");
  const Edit* const three = program.giving("while a < b:\n  a = 3\n");
  const Schema schema(program.code, {wider, reversed, three});
  EXPECT_EQ(replaced(replaced(schema.text(), "babyshark_", ""), "\t", "  "), R"(
while (
( a < b) if on[0] == 0 else
( a <= b) if on[0] == 1 else
( a > b)
):
  tick()
  if on[1] == 0:
    a = 2
  else:
    a = 3
)");
  EXPECT_EQ(schema.switches({reversed, three}, 500), "500 2 0 2 1 1");
  EXPECT_TRUE(schema.clash(*wider, *reversed));
  EXPECT_FALSE(schema.clash(*wider, *three));
  EXPECT_EQ(schema.edits_clear_of({4, 11}), Edits{reversed});
}

TEST(Schema, TheSizeOfAnArrayCannotBeSwitched) {
  const Proposed program(c_spelling(),
                         "const int N = 20, FAR = 99;\nint a[N];\nint main() { a[0] = FAR; }");
  const Edit* const size = program.giving(replaced(program.source, "20", "21"));
  const Edit* const far = program.giving(replaced(program.source, "99", "100"));
  EXPECT_EQ(Schema(program.code, {size, far}).edits(), Edits{far});
}

}  // namespace
}  // namespace babyshark::repair
