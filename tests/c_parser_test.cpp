#include <gtest/gtest.h>

#include "core/strings.h"
#include "languages/c/parse.h"
#include "languages/c/preprocess.h"

namespace babyshark::c {
namespace {

std::string expanded(std::string_view source) {
  std::vector<std::string> words;
  const Preprocessed program = preprocess(source).value();
  for (const Lexeme& lexeme : program.code) words.push_back(lexeme.text);
  return join(words, " ");
}

/// Each node with parts as (operator part part...).
std::string outline(const Lexemes& lexemes, const Expression& expression) {
  if (expression.parts.empty()) return spell(lexemes, expression.span);
  std::string text = expression.kind == Expression::Kind::cast ? "(cast"
                     : expression.kind == Expression::Kind::call
                         ? "(call"
                         : "(" + lexemes[expression.mark].text;
  for (const Expression& part : expression.parts) text += " " + outline(lexemes, part);
  return text + ")";
}

/// The statements of a function's body, after some declarations at the top of the file.
std::string parsed(const std::string& body, const std::string& top = "int a, b, c, d;") {
  const Lexemes lexemes = lex(top + " void f() {" + body + "}");
  const std::vector<Statement> program = parse_program(lexemes).value();
  std::vector<std::string> parts;
  for (const Statement& statement : program.back().function->body.children) {
    parts.push_back(statement.declaration  ? "declaration"
                    : statement.expression ? outline(lexemes, *statement.expression)
                                           : "opaque");
  }
  return join(parts, "; ");
}

TEST(CPreprocessor, ExpandsTheLearnersMacros) {
  EXPECT_EQ(expanded("#define X first\np.X"), "p . first");
  EXPECT_EQ(expanded("#define SQ(x) \\\n ((x)*(x))\nSQ(f(1, 2)) SQ"),
            "( ( f ( 1 , 2 ) ) * ( f ( 1 , 2 ) ) ) SQ");
  EXPECT_EQ(expanded("#define P(a, ...) #a, a##1, __VA_ARGS__\nP(x, 2, 3)"), "\"x\" , x1 , 2 , 3");
  EXPECT_EQ(expanded("#define endl endl << 1\n#define ID(x) x\nID(endl)"), "endl << 1");
}

TEST(CPreprocessor, TakesOneBranch) {
  EXPECT_EQ(expanded("#ifndef ONLINE_JUDGE\na\n#if 1\nb\n#endif\n#elif defined(BOJ) && 2 > 1\nc\n"
                     "#else\nd\n#endif\ne"),
            "c e");
}

TEST(CPreprocessor, KeepsNumbersAndOperatorsWhole) {
  EXPECT_EQ(expanded("1e-9+.5f<<=1'000'000->0xe+1"), "1e-9 + .5f <<= 1'000'000 -> 0xe + 1");
}

TEST(CPreprocessor, GivesUpOnMacrosThatMultiply) {
  std::string source = "#define M0 x\n";
  for (int i = 1; i < 40; ++i)
    source += "#define M" + as_text(i) + " M" + as_text(i - 1) + " M" + as_text(i - 1) + "\n";
  EXPECT_FALSE(preprocess(source + "M39"));
}

TEST(CParser, OperatorsBindAsInC) {
  EXPECT_EQ(parsed("a = b = c + d * 2 - 1;"), "(= a (= b (- (+ c (* d 2)) 1)))");
  EXPECT_EQ(parsed("a || !b && c < d ? a++ : -b[c].x;"),
            "(? (|| a (&& (! b) (< c d))) (++ a) (- (x ([ b c))))");
}

TEST(CParser, TellsTemplatesFromComparisons) {
  EXPECT_EQ(parsed("g(a < b, c > d);"), "(call g (< a b) (> c d))");
  EXPECT_EQ(parsed("g(pair<int, int>(a, b));"), "(call g (call pair<int, int> a b))");
  EXPECT_EQ(parsed("g(min < 1, max > 2);", "int min, max;"), "(call g (< min 1) (> max 2))");
}

TEST(CParser, TellsTypesFromVariables) {
  EXPECT_EQ(parsed("a * b; Fish * e; vector<vector<int>> v(a);"),
            "(* a b); declaration; declaration");
  EXPECT_EQ(parsed("(ll) - a; (a) - 1; (INT_MAX) - 1;", "typedef long ll; int a;"),
            "(cast (- a)); (- (( a) 1); (- (( INT_MAX) 1)");
}

TEST(CParser, GoesOnAfterWhatItCannotParse) {
  EXPECT_EQ(parsed("a = 1; a = @ b; a = 2;"), "(= a 1); opaque; (= a 2)");
}

}  // namespace
}  // namespace babyshark::c
