#include <gtest/gtest.h>

#include "languages/input_names.h"
#include "languages/java/classes.h"
#include "os/encoding.h"

namespace babyshark {
namespace {

using Names = std::vector<std::string>;

struct Source {
  std::string text;
  Names input_names;
};

Source prepared(std::string_view text, Syntax syntax = Syntax::c, bool has_dev_stdin = true) {
  Source source;
  source.text = find_input_names(text, tokenize(text, syntax), has_dev_stdin, source.input_names);
  return source;
}

TEST(Source, FindsJavasMainClass) {
  const JavaNames source = name_java_classes(R"(// public class Old {
      package a.b;
      class Fish { char c = '{'; Class<?> k = Fish.class; public class Inner {} }
      public final class 상어 { String s = "class X {"; public static void main(String[] a) {} })");
  EXPECT_EQ(source.file_name, "상어.java");
  EXPECT_EQ(source.main_class, "a.b.상어");
  EXPECT_EQ(name_java_classes(
                "public class A { static class B { public static void main(String[] a) {} } }")
                .main_class,
            "A$B");
  EXPECT_EQ(
      name_java_classes(
          R"(record P(int r) {} @Tag({"a"}) public class A { static void main(String[] a) {} })")
          .file_name,
      "A.java");
  EXPECT_EQ(name_java_classes("class A { void run() {} }").main_class, "");
}

TEST(Source, FindsLocalInputFiles) {
  EXPECT_EQ(
      prepared(R"(freopen("data/a", "r", stdin); freopen("out.txt", "w", stdout); // "b.txt")")
          .input_names,
      Names{"data/a"});
  EXPECT_EQ(prepared(R"(ofstream log("debug.txt");)").input_names, Names{});
  EXPECT_EQ(prepared("f = open('입력.txt')  # open('x.txt')", Syntax::python).input_names,
            Names{"입력.txt"});
  EXPECT_EQ(prepared("p = linux ? '/dev/stdin' : `${__dirname}/in.txt`").input_names,
            Names{"in.txt"});
  EXPECT_EQ(prepared("readFileSync('dev/stdin')").input_names, Names{"dev/stdin"});
}

TEST(Source, BringsPathsThatLeadOutsideBackIn) {
  for (const std::string path : {"../../in.txt", "/home/me/in.txt", R"(C:\\work\\in.txt)"}) {
    const Source source = prepared("fopen(\"" + path + R"(", "r");)");
    EXPECT_EQ(source.text, R"(fopen("input.txt", "r");)");
    EXPECT_EQ(source.input_names, Names{"input.txt"});
  }
}

TEST(Source, GivesStandardInputAFileWhereItHasNoName) {
  EXPECT_EQ(prepared("read('/dev/stdin')", Syntax::javascript, false).text, "read('input.txt')");
}

TEST(Source, IsDecoded) {
  EXPECT_EQ(to_utf8("\x81\x41\x8C\x63\xA1\xDA\xC8\xFE\xFD\xFE"), "갂똠★힝詰");
  EXPECT_EQ(to_utf8("\xBB\xF3\x81\x5B"), "\uFFFD\uFFFD\uFFFD[");
  EXPECT_EQ(to_utf8("// \xBB\xF3\xBE\xEE"), "// 상어");
  EXPECT_EQ(to_utf8("\xEF\xBB\xBFint"), "int");
  EXPECT_EQ(to_utf8(std::string_view("\xFF\xFEi\0f\0", 6)), "if");
}

}  // namespace
}  // namespace babyshark
