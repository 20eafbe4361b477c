#include "languages/c/precompiled.h"

#include <set>

#include "core/strings.h"
#include "languages/c/lexemes.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

/// The directives that stand before anything that could change what a header means, without spaces.
std::set<std::string> leading_directives(std::string_view source) {
  std::vector<std::string> lines;
  for (const c::Lexeme& lexeme : c::lex(source)) {
    if (lexeme.starts_line || lines.empty()) lines.emplace_back();
    lines.back() += lexeme.text;
  }
  const auto is_harmless = [](const std::string& line) {
    return line.starts_with("#include<") || line.starts_with("#define_CRT_") ||
           line.starts_with("#pragmawarning");  // These two are for Visual Studio.
  };
  return {lines.begin(), std::find_if_not(lines.begin(), lines.end(), is_harmless)};
}

/// Few headers count, so that most programs share one of a few files in the cache.
std::string prelude_for(std::string_view source, bool is_slim) {
  const std::set<std::string> directives = leading_directives(source);
  if (directives.contains("#include<bits/stdc++.h>")) {
    const std::string usual(embedded::usual_headers);
    // Apple's library has no such header.
    return is_slim ? usual
                   : "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n" +
                         usual + "#endif\n";
  }
  std::string prelude;
  for (const std::string line : {"#include<algorithm>", "#include<iostream>", "#include<queue>"}) {
    if (directives.contains(line)) prelude += line + "\n";
  }
  return prelude;
}

}  // namespace

std::optional<Recipe> precompiled_headers(const Command& compiler, std::string_view source,
                                          bool is_slim) {
  const std::string prelude = prelude_for(source, is_slim);
  if (prelude.empty()) return std::nullopt;
  // GCC and clang both take the .gch in place of a header beside it.
  return Recipe{
      {"prelude.h", prelude}, compiler + Command{"-x", "c++-header", "-c"}, "prelude.h.gch"};
}

bool refuses_precompiled_headers(const std::string& errors) {
  return has(errors, "PCH") || has(errors, "precompiled") || has(errors, "AST file");
}

bool may_blame_precompiled_headers(const std::string& errors) {
  return has(errors, "prelude.h") || has(errors, "fatal error") || has(errors, "compiler error");
}

}  // namespace babyshark
