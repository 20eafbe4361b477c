#include "languages/c/clang.h"

#include "core/strings.h"
#include "text/tokens.h"

namespace babyshark {
namespace {

using Tokens = std::vector<Token>;

struct Replacement {
  std::size_t start, end;
  std::string text;
};

bool replace_all(std::string& source, std::vector<Replacement> changes) {
  std::stable_sort(changes.begin(), changes.end(),
                   [](const Replacement& a, const Replacement& b) { return a.start > b.start; });
  for (const auto& [start, end, text] : changes) source.replace(start, end - start, text);
  return !changes.empty();
}

/// The token after the bracket that closes the one at `i`.
std::size_t past_brackets(const Tokens& tokens, std::size_t i, std::string_view open,
                          std::string_view close) {
  int depth = 0;
  do {
    depth += tokens[i] == open ? 1 : tokens[i] == close ? -1 : 0;
  } while (++i < tokens.size() && depth > 0);
  return i;
}

bool is_refused_on(const std::string& errors, int line) {
  const std::vector<std::string> lines = split(errors, '\n');
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& text) {
    return has(text, ".cpp:" + as_text(line) + ":") && has(text, "variable-sized object");
  });
}

/// `bool seen[n][n] = {false};` becomes `bool seen[n][n]; memset(seen, 0, sizeof seen);`. A value
/// other than 0 goes to the first item alone, as it does in g++.
std::vector<Replacement> without_initial_values(const Tokens& tokens, const std::string& errors) {
  std::vector<Replacement> changes;
  for (std::size_t name = 0; name + 1 < tokens.size(); ++name) {
    if (!tokens[name].is_name() || tokens[name + 1] != "[") continue;
    const std::string array(tokens[name].text);
    std::string first_item = array;
    std::size_t sign = name + 1;
    for (; sign < tokens.size() && tokens[sign] == "["; first_item += "[0]")
      sign = past_brackets(tokens, sign, "[", "]");
    const std::size_t brace = sign + (sign < tokens.size() && tokens[sign] == "=" ? 1 : 0);
    if (brace >= tokens.size() || tokens[brace] != "{" || !is_refused_on(errors, tokens[name].line))
      continue;
    const std::size_t end = past_brackets(tokens, brace, "{", "}");
    const auto semicolon = std::find(tokens.begin() + std::ptrdiff_t(end), tokens.end(), ";");
    std::vector<std::string> values = {""};
    for (std::size_t i = brace; i < end; ++i) {
      if (tokens[i] == ",") values.emplace_back();
      if (!is_any_of(tokens[i].text, {"{", "}", ","})) values.back() += tokens[i].text;
    }
    const auto is_zero = [](const std::string& value) {
      return is_any_of(value, {"", "0", "false"});
    };
    if (semicolon == tokens.end() || !std::all_of(values.begin() + 1, values.end(), is_zero))
      continue;
    for (std::size_t i = sign; i < end; ++i)
      changes.push_back({tokens[i].start, tokens[i].end, ""});
    std::string fill = " memset(" + array;
    fill.append(", 0, sizeof ").append(array).append(");");
    if (!is_zero(values[0]))
      fill.append(" ").append(first_item).append(" = ").append(values[0]) += ';';
    changes.push_back({semicolon->end, semicolon->end, fill});
  }
  return changes;
}

/// `bool operator<(Fish& other) {` becomes `bool operator<(const Fish& other) const {`.
std::vector<Replacement> with_const_comparisons(const Tokens& tokens) {
  std::vector<Replacement> changes;
  for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
    if (tokens[i] != "operator" || tokens[i + 1] != "<" || tokens[i + 2] != "(") continue;
    const std::size_t end = past_brackets(tokens, i + 2, "(", ")");
    int parameters = 0;
    bool is_in_template = false;
    for (std::size_t k = i + 2; k + 1 < end; ++k) {
      if (tokens[k] == "<" || tokens[k] == ">") is_in_template = tokens[k] == "<";
      if (k != i + 2 && (tokens[k] != "," || is_in_template)) continue;
      ++parameters;
      if (tokens[k + 1] != "const" && (k + 2 >= end || tokens[k + 2] != "const"))
        changes.push_back({tokens[k].end, tokens[k].end, "const "});
    }
    if (parameters == 1 && end < tokens.size() && tokens[end] != "const")
      changes.push_back({tokens[end - 1].end, tokens[end - 1].end, " const"});
  }
  return changes;
}

}  // namespace

bool allow_what_gcc_allows(Build& build, const std::string& errors) {
  bool is_changed = false;
  if (has(errors, "non-constant-expression cannot be narrowed")) {
    is_changed = build.flags.empty();
    build.flags = {"-Wno-c++11-narrowing"};
  }
  if (has(errors, "error: variable-sized object may not be initialized") &&
      replace_all(build.text, without_initial_values(tokenize(build.text, Syntax::c), errors))) {
    build.headers.emplace_back("string.h");
    is_changed = true;
  }
  // libc++ sorts through const references. std::less does so in g++ too, and rightly stays an
  // error.
  if (has(errors, "invalid operands to binary expression ('const") && has(errors, "__less"))
    is_changed = replace_all(build.text, with_const_comparisons(tokenize(build.text, Syntax::c))) ||
                 is_changed;
  return is_changed;
}

}  // namespace babyshark
