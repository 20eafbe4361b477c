#include <gtest/gtest.h>

#include "core/strings.h"
#include "languages/c/instrument.h"

namespace babyshark::c {
namespace {

using Lines = std::vector<std::string>;

/// "KIND LINE NAME OPERANDS" of each site of those kinds, with the kinds of its operands.
Lines sites_of(std::string_view source, std::string_view kinds,
               const std::set<int>& untraced = {}) {
  std::vector<Lines> sites;
  for (const std::string& line : split(instrument(source, untraced).value(), '\n'))
    if (line.starts_with("\":")) sites.push_back(split(line, ' ', 9));
  Lines found;
  for (const Lines& site : sites) {
    if (!has(kinds, site[1])) continue;
    found.push_back(site[1] + " " + site[2] + " " + site[6] + " ");
    for (const std::string& operand : split(site[7], ','))
      found.back() += operand == "-" || operand == "0" ? operand : sites[std::stoi(operand) - 1][1];
  }
  return found;
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(CTracer, ACompoundAssignmentHasAllFourSites) {
  EXPECT_EQ(sites_of("void f(int** a, int i) { a[i][0] += 2; }", "lask"),
            (Lines{"l 1 - rr", "k 1 0 -", "l 1 - lk", "k 1 2 -", "a 1 + lk", "s 1 - lka"}));
}

TEST(CTracer, AConstantKeepsTheLineAndTheTextOfItsDefine) {
  const std::string source = "#define INF 1e9\n\nint best = INF;";
  EXPECT_EQ(sites_of(source, "kw"), (Lines{"k 1 1000000000 -", "w 3 ::best k"}));
  EXPECT_TRUE(has(instrument(source).value(), " - 1e9\\n"));
}

TEST(CTracer, OnlyADeclarationThatGivesAValueIsAWrite) {
  EXPECT_EQ(sites_of("int n; void f() { int x, a[3]; queue<int> q; }", "w"),
            (Lines{"w 1 ::n k", "w 1 a -", "w 1 q -"}));
}

TEST(CTracer, EachPartOfAConditionIsATest) {
  EXPECT_EQ(sites_of("void f(int a) { if (a < 0 || !(a && g())) return; }", "t"),
            (Lines{"t 1 - c", "t 1 not r", "t 1 not f"}));
}

TEST(CTracer, KnowsWhatReadsPrintsAndSorts) {
  EXPECT_EQ(
      sites_of("void f(V v, int n) {\ncin >> n >> v[n];\nscanf(\"%d\", &n);\n"
               "cout << n << 1;\nsort(v.begin() + 1, e, less);\n}",
               "wsf"),
      (Lines{"w 2 n -", "s 2 - rr0", "w 3 n -", "f 3 scanf -", "f 4 print rk", "f 5 sort r00"}));
}

TEST(CTracer, UnpackingLoadsEachPart) {
  EXPECT_EQ(sites_of("void f(P p) { auto [a, b] = p; tie(ignore, a) = p; }", "l"),
            (Lines{"l 1 0 r", "l 1 1 r", "l 1 1 r"}));
}

TEST(CTracer, ConstantExpressionsStayConstant) {
  const std::string copy = instrument("const int N = 2, M = N + 1; int a[M];").value();
  EXPECT_TRUE(has(copy, "M = N + 1 ;"));
  EXPECT_TRUE(has(copy, "a [ M ]"));
}

TEST(CTracer, LinesThatTheCompilerRefusedAreLeftAlone) {
  const std::set<int> lines = lines_with_errors(
      "t.cpp", "t.cpp:2:5:   required from here\ntracer.h:9:1: error: no\nt.cpp:1:1: note: here");
  EXPECT_EQ(lines, std::set<int>{2});
  EXPECT_EQ(sites_of("void f(int a) {\na = 1;\na = 2;\n}", "w", lines), Lines{"w 3 a k"});
}

TEST(CTracer, EveryLineKeepsItsNumber) {
  const Lines lines = split(
      instrument(
          "#include <a>\n#define F(x) \\\n x\nint f() { /*\n*/ for (auto\ni : F(\nv))\nlast(); }")
          .value(),
      '\n');
  EXPECT_TRUE(lines[0].starts_with("#include <a>"));
  EXPECT_TRUE(has(lines[7], "last ("));
}

TEST(CTracer, WhatNestsTooDeeplyIsNotTraced) {
  constexpr int depth = 20'000;
  for (const std::string& body :
       {repeated("{", depth) + repeated("}", depth),
        repeated("(", depth) + "1" + repeated(")", depth), repeated("if (a) ", depth),
        repeated("if (a); else ", depth), repeated("!", depth) + "a", repeated("a = ", depth) + "1",
        "a" + repeated(" + a", depth), "a" + repeated(".a", depth), "a" + repeated(", a", depth),
        repeated("a ? a : ", depth) + "a", repeated("label: ", depth)}) {
    EXPECT_FALSE(instrument("int a; void f() {" + body + ";}")) << body.substr(0, 20);
  }
  EXPECT_FALSE(instrument("#define F(x) x\n" + repeated("F(", depth) + repeated(")", depth)));
}

TEST(CTracer, SurvivesAProgramWithAnyPartCutOut) {
  const std::string source =
      "#define F(i) for (int i = 0; i < 2; i++)\n"
      "struct S { int x = 1; S(int a) : x(a) {} bool operator<(S o) const { return x; } } s(1);\n"
      "enum E { A = 1 }; int main() { F(i) for (auto [a, b] : v) tie(a, b) = [&](int) {}(new S); "
      "do switch (A) { case 1: break; } while ((int) s.x++); }";
  for (std::size_t first = 0; first < source.size(); ++first)
    for (const std::size_t size : {1, 2, 3, 5, 8, 13})
      instrument(std::string(source).erase(first, size));
}

}  // namespace
}  // namespace babyshark::c
