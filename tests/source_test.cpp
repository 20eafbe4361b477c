#include "judge/source.h"

#include <gtest/gtest.h>

namespace babyshark {
namespace {

using Names = std::vector<std::string>;

Source prepared(std::string_view language, std::string_view text) {
  return prepare_source(text, *find_language(language));
}

TEST(Source, FindsJavasMainClass) {
  const Source source = prepared("java", R"(// public class Old {
      package a.b;
      class Fish { char c = '{'; Class<?> k = Fish.class; public class Inner {} }
      public final class 상어 { String s = "class X {"; public static void main(String[] a) {} })");
  EXPECT_EQ(source.file_name, "상어.java");
  EXPECT_EQ(source.main_class, "a.b.상어");
  EXPECT_EQ(prepared("java",
                     "public class A { static class B { public static void main(String[] a) {} } }")
                .main_class,
            "A$B");
  EXPECT_EQ(
      prepared(
          "java",
          R"(record P(int r) {} @Tag({"a"}) public class A { static void main(String[] a) {} })")
          .file_name,
      "A.java");
  EXPECT_EQ(prepared("java", "class A { void run() {} }").main_class, "");
}

TEST(Source, FindsLocalInputFiles) {
  EXPECT_EQ(
      prepared("cpp",
               R"(freopen("data/a", "r", stdin); freopen("out.txt", "w", stdout); // "b.txt")")
          .input_names,
      Names{"data/a"});
  EXPECT_EQ(prepared("cpp", R"(ofstream log("debug.txt");)").input_names, Names{});
  EXPECT_EQ(prepared("python", "f = open('입력.txt')  # open('x.txt')").input_names,
            Names{"입력.txt"});
  EXPECT_EQ(prepared("javascript", "p = linux ? '/dev/stdin' : `${__dirname}/in.txt`").input_names,
            Names{"in.txt"});
  EXPECT_EQ(prepared("javascript", "readFileSync('dev/stdin')").input_names, Names{"dev/stdin"});
}

TEST(Source, BringsPathsThatLeadOutsideBackIn) {
  for (const std::string path : {"../../in.txt", "/home/me/in.txt", R"(C:\\work\\in.txt)"}) {
    const Source source = prepared("c", "fopen(\"" + path + R"(", "r");)");
    EXPECT_EQ(source.text, R"(fopen("input.txt", "r");)");
    EXPECT_EQ(source.input_names, Names{"input.txt"});
  }
}

TEST(Source, IsDecoded) {
  EXPECT_EQ(prepared("c", "// \xBB\xF3\xBE\xEE").text, "// 상어");
  EXPECT_EQ(prepared("c", "\xEF\xBB\xBFint").text, "int");
  EXPECT_EQ(prepared("c", std::string_view("\xFF\xFEi\0f\0", 6)).text, "if");
  EXPECT_EQ(prepared("python", "# coding: cp949\n").text.find("coding"), std::string::npos);
}

}  // namespace
}  // namespace babyshark
