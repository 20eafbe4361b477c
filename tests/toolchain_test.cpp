#include <gtest/gtest.h>

#include "languages/compile_error.h"
#include "languages/file_names.h"
#include "languages/java/classes.h"

namespace babyshark {
namespace {

using Names = std::vector<std::string>;

LocalInput prepared(std::string_view text, Syntax syntax = Syntax::c, bool has_dev_stdin = true) {
  return fit_local_input(text, find_file_names(tokenize(text, syntax)), has_dev_stdin);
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
          .names,
      Names{"data/a"});
  EXPECT_EQ(prepared(R"(ofstream log("debug.txt");)").names, Names{});
  EXPECT_EQ(prepared("f = open('입력.txt')  # open('x.txt')", Syntax::python).names,
            Names{"입력.txt"});
  EXPECT_EQ(prepared("p = linux ? '/dev/stdin' : `${__dirname}/in.txt`").names, Names{"in.txt"});
  EXPECT_EQ(prepared("readFileSync('dev/stdin')").names, Names{"dev/stdin"});
}

TEST(Source, BringsPathsThatLeadOutsideBackIn) {
  for (const std::string path : {"../../in.txt", "/home/me/in.txt", R"(C:\\work\\in.txt)"}) {
    const LocalInput source = prepared("fopen(\"" + path + R"(", "r");)");
    EXPECT_EQ(source.text, R"(fopen("input.txt", "r");)");
    EXPECT_EQ(source.names, Names{"input.txt"});
  }
}

TEST(Source, GivesStandardInputAFileWhereItHasNoName) {
  EXPECT_EQ(prepared("read('/dev/stdin')", Syntax::javascript, false).text, "read('input.txt')");
}

TEST(Source, FollowsAPathThroughAVariableToItsUse) {
  EXPECT_EQ(prepared("IN = '/a/in.txt'\nsys.stdin = open(IN)", Syntax::python).text,
            "IN = 'input.txt'\nsys.stdin = open(IN)");
  EXPECT_EQ(
      prepared(R"(File f = new File("C:/in.txt"); Scanner s = new Scanner(f);)").replaced_path,
      "C:/in.txt");
  EXPECT_EQ(prepared("readFileSync(__dirname + '/../in.txt')", Syntax::javascript).text,
            "readFileSync(__dirname + '/input.txt')");
}

TEST(Source, LeavesAlonePathsThatItIsNotSeenToRead) {
  for (const char* const text :
       {"LOG = '/abs/trace.txt'\nlog = open(LOG, 'w')", "LOG = '/abs/trace.txt'\nlog(LOG)",
        "open('/abs/trace.txt', 'a')", "open('/abs/trace.txt', encoding='utf8', mode='w+')",
        "P = '/a.txt'\nopen(P).read()\nopen(P, 'w')", "print('see /docs/a.txt')"}) {
    const LocalInput source = prepared(text, Syntax::python);
    EXPECT_EQ(source.text, text);
    EXPECT_EQ(source.replaced_path, "");
  }
  const char* const java = R"(new PrintStream(new File("/abs/out.txt"));)";
  EXPECT_EQ(prepared(java).text, java);
}

TEST(CompileError, IsTheLinkersOwnLineAndNotTheCompilersSummary) {
  const CompileError apple =
      read_compile_error("a.cpp",
                         "a.cpp:2:7: warning: unused variable 'error' [-Wunused-variable]\n"
                         "    2 |   int error;\n"
                         "      |       ^~~~~\n"
                         "1 warning generated.\n"
                         "Undefined symbols for architecture arm64:\n"
                         "  \"_main\", referenced from:\n"
                         "      <initial-undefines>\n"
                         "ld: symbol(s) not found for architecture arm64\n"
                         "clang++: error: linker command failed with exit code 1\n");
  EXPECT_EQ(
      apple.cause,
      "Undefined symbols for architecture arm64: \"_main\", referenced from: <initial-undefines>");
  EXPECT_TRUE(apple.excerpt.starts_with("Undefined symbols"));
  EXPECT_EQ(apple.line, 0);
}

TEST(CompileError, IsFoundWhereverALanguagePutsIt) {
  const CompileError go =
      read_compile_error("a.go", "# command-line-arguments\n./a.go:3:2: undefined: x\n");
  EXPECT_EQ(go.cause, "./a.go:3:2: undefined: x");
  EXPECT_EQ(go.line, 3);
  const CompileError python = read_compile_error("a.py",
                                                 "  File \"a.py\", line 4\n    print('error: ' "
                                                 "x)\n          ^\nSyntaxError: invalid syntax\n");
  EXPECT_EQ(python.cause, "SyntaxError: invalid syntax");
  EXPECT_EQ(python.lines_to_cause, 4);
  EXPECT_EQ(python.line, 4);
}

}  // namespace
}  // namespace babyshark
