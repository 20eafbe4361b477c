#include <gtest/gtest.h>

#include "repair/mending.h"

namespace babyshark::repair {
namespace {

/// The source after one change to the statement that begins with `word`.
Patch patched(const Spelling& spelling, const std::string& source, Change::Kind kind,
              std::string_view word, const std::string& text = "") {
  const Code code(source, spelling);
  const Statement& statement =
      *std::find_if(code.statements.begin(), code.statements.end(),
                    [&](const Statement& each) { return code[each.span.first] == word; });
  const Edit edit = {.changes = {{kind, &statement, statement.span, text}}};
  return make_patch(code, {&edit});
}

std::string inserted(const Spelling& spelling, const std::string& source, const std::string& text) {
  return patched(spelling, source, Change::Kind::insert_after, "a", text).result;
}

std::string removed(const Spelling& spelling, const std::string& source) {
  return patched(spelling, source, Change::Kind::remove, "a").result;
}

TEST(Patch, NewLinesLookLikeTheirNeighbours) {
  EXPECT_EQ(inserted(python_spelling(), "if x:\r\n\ta = 1  # one\r\nb\r\n", "if y:\n\tc"),
            "if x:\r\n\ta = 1  # one\r\n\tif y:\r\n\t\tc\r\nb\r\n");
  EXPECT_EQ(inserted(python_spelling(), "if x:\n  a = 1", "if y:\n\tc"),
            "if x:\n  a = 1\n  if y:\n    c\n");
  EXPECT_EQ(inserted(python_spelling(), "if x: a = 1\n", "c"), "if x: a = 1; c\n");
}

TEST(Patch, ASecondStatementGetsBraces) {
  EXPECT_EQ(inserted(c_spelling(), "void f() {\n  if (x)\n    a++;\n  else b++;\n}\n", "c++;"),
            "void f() {\n  if (x) {\n    a++;\n    c++;\n  }\n  else b++;\n}\n");
  EXPECT_EQ(inserted(c_spelling(), "void f() {\n  if (x) a++;\n}\n", "c++;"),
            "void f() {\n  if (x) { a++; c++; }\n}\n");
}

TEST(Patch, ABodyIsNeverLeftEmpty) {
  EXPECT_EQ(removed(python_spelling(), "if x:\n  a()\nb\n"), "if x:\n  pass\nb\n");
  EXPECT_EQ(removed(c_spelling(), "void f() { if (x) a(); b(); }"), "void f() { if (x) {} b(); }");
  EXPECT_EQ(removed(python_spelling(), "if x:\n  a()  # why\n  b\n"), "if x:\n  b\n");
  EXPECT_EQ(removed(python_spelling(), "a(); b\n"), "b\n");
}

TEST(Patch, AHunkHoldsOnlyWhatChanges) {
  const Patch patch = patched(python_spelling(), "x\na\ny\n", Change::Kind::insert_after, "a", "c");
  ASSERT_EQ(patch.hunks.size(), 1U);
  EXPECT_EQ(patch.hunks[0].first, 2);
  EXPECT_EQ(patch.hunks[0].removed, 0);
  EXPECT_EQ(patch.hunks[0].added, std::vector<std::string>{"c\n"});
}

}  // namespace
}  // namespace babyshark::repair
