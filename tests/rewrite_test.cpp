#include "languages/rewrite/rewrite.h"

#include <gtest/gtest.h>

namespace babyshark {
namespace {

/// Shows a step as its kind and line, and then the variables in scope: "@s2:a,b,".
Dialect showing(Syntax syntax) {
  return {
      syntax, "self",
      [](StepKind kind, int site, std::span<const Variable> in_scope, const std::vector<bool>&) {
        std::string text = {'@', static_cast<char>(kind)};
        text += std::to_string(site / sites_per_line) + ":";
        for (const Variable& variable : in_scope) text += variable.name + ",";
        return text;
      },
      [](const Variable& variable, bool global) { return global ? "+" + variable.name : ""; },
      [](std::string_view, std::string_view name, bool, std::span<const Variable> fields) {
        return "%" + std::string(name) + std::to_string(fields.size());
      }};
}

std::string c(std::string_view source) { return rewrite(source, showing(Syntax::c)); }
std::string js(std::string_view source) { return rewrite(source, showing(Syntax::javascript)); }

TEST(Rewrite, BracelessBodiesGetBracesAndAnElseKeepsItsIf) {
  EXPECT_EQ(c("void f(){if(a)if(b)x=1;else x=2;}"),
            "void f(){@j1:if(a){@t1:if(b){@t1:x=1;@s1:}else{@t1: x=2;@s1:}}else{@t1:}}");
}

TEST(Rewrite, NothingFollowsAnEndlessLoopOrAJump) {
  EXPECT_EQ(c("void f(){while(true)return;}"), "void f(){@j1:@e1:while(true){@r1:@j1:return;}}");
}

TEST(Rewrite, AVariableIsKnownFromItsDeclarationToTheEndOfItsBlock) {
  EXPECT_EQ(c("int g;void f(int p){{map<int,int> a,b;}\ng=1;}"),
            "int g;+gvoid f(int p){@j1:p,{map<int,int> a,b;@s1:b,a,p,}\ng=1;@s2:p,}");
}

TEST(Rewrite, StringsCommentsAndMacrosAreLeftAlone) {
  const std::string source =
      "#define F(i) for(;;){x;}\n// void g(){x;}\n/* { */ char* s=\"f(){x;}\";";
  EXPECT_EQ(c(source), source + "+s");
}

TEST(Rewrite, AClassListsItsFieldsAndAMethodKnowsItsObject) {
  EXPECT_EQ(c("struct S{int r,c;static int n;S():r(0){}void f(){}};"),
            "struct S{int r,c;static int n;S():r(0){}void f(){@j1:self,}%S2};");
}

TEST(Rewrite, AScriptsLineMayEndAStatement) {
  EXPECT_EQ(js("let a=1\na=a\n+2\nconsole.log(a)"),
            "let a=1;@s1:a,\na=a\n+2;@s2:a,\nconsole.log(a);@p4:a,");
}

TEST(Rewrite, AnyPartOfAProgramKeepsItsLines) {
  const std::string source =
      "class A{int n;\nvoid f(int[] a){do n++;while(n<3);\nswitch(n){case 1:try{g(x->{y();});}"
      "finally{}\ndefault:o:for(int i:a)if(i>0)continue o;}}}\n";
  for (std::size_t from = 0; from < source.size(); ++from) {
    for (const std::string& part : {source.substr(from), source.substr(0, from)}) {
      for (const std::string& copy : {c(part), js(part)})
        EXPECT_EQ(split(copy, '\n').size(), split(part, '\n').size()) << part;
    }
  }
}

}  // namespace
}  // namespace babyshark
