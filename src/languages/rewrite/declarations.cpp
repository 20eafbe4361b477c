#include "languages/rewrite/declarations.h"

namespace babyshark {
namespace {

/// The token after the type arguments that start at `i`, or `i` if there are none.
int after_type_arguments(const Code& code, int i) {
  if (code[i] != "<" || !code[i - 1].is_name()) return i;
  for (int depth = 0, at = i; at < code.size(); at = code.after(at)) {
    depth += code[at] == "<" ? 1 : code[at] == ">" ? -1 : 0;
    if (depth == 0) return at + 1;
    if (!code[at].is_word() && !code.is(at, {"<", ">", ",", ":", ".", "*", "&", "?", "[", "("}))
      break;
  }
  return i;
}

/// The next comma that parts two declarators or parameters, or `to`.
int next_comma(const Code& code, int at, int to) {
  while (at < to && code[at] != ",") at = std::max(code.after(at), after_type_arguments(code, at));
  return std::min(at, to);
}

/// The token of the first name that follows a type, or 0.
int first_declared(const Code& code, int at, int to) {
  int words = 0;
  int name = 0;
  for (bool joined = false; at < to;) {
    if (code[at].is_name()) {
      words += std::exchange(joined, false) ? 0 : 1;
      name = at++;
    } else if (code[at] == "." || (code[at] == ":" && code[at + 1] == ":")) {
      joined = true;
      at += code[at] == "." ? 1 : 2;
    } else if (code[at] == "[" && code[at + 1] == "]") {
      at += 2;
    } else if (code.is(at, {"*", "&"}) && code[at + 1] != "=") {
      ++at;
    } else if (const int past = after_type_arguments(code, at); past > at) {
      at = past;
    } else if (code[at] == "{" && code.is(at - words, {"struct", "class"})) {
      at = code.after(at);  // As in `struct P {…} shark;`.
      words = 1;
      name = 0;
    } else {
      break;
    }
  }
  const bool ends_well = at >= to || code.is(at, {"=", ",", ";", "(", "{", "[", ":"});
  const bool names_a_type = code.is(name - 1, {"struct", "class", "enum", "union"});
  return words > 1 && ends_well && !names_a_type ? name : 0;
}

}  // namespace

std::vector<Variable> typed_declaration(const Code& code, int from, int to) {
  if (code.is(from, {"delete", "new", "using", "typedef", "assert", "extern", "friend", "template",
                     "namespace", "enum", "import", "package"}))
    return {};
  const int automatic = code.find(from, std::min(to, from + 2), {"auto"});
  const int binding = automatic + (code[automatic + 1] == "&" ? 2 : 1);
  if (code[automatic] == "auto" && code[binding] == "[")
    return bound_names(code, binding, code.after(binding));

  std::vector<Variable> variables;
  for (int name = first_declared(code, from, to); name > 0 && name < to;) {
    Variable variable = {std::string(code[name].text), name};
    int next = name + 1;
    for (; code[next] == "["; next = code.after(next)) ++variable.dimensions;
    variable.has_value = next >= to || !code.is(next, {",", ";"});
    // Of `vector<int> v(n)` and `int f(int)`, only the first has a value where a type would be.
    const bool is_function =
        code[next] == "(" && (code[name - 1] != ">" || code.is(next + 1, {")", "int", "void"}) ||
                              first_declared(code, next + 1, code.partner(next)) > 0);
    if (code[name].is_name() && !is_function) variables.push_back(variable);
    for (name = next_comma(code, next, to) + 1; code.is(name, {"*", "&"});) ++name;
  }
  return variables;
}

std::vector<Variable> typed_parameters(const Code& code, int from, int to) {
  std::vector<Variable> variables;
  for (int end = 0; from < to; from = end + 1) {
    end = next_comma(code, from, to);
    const int name = first_declared(code, from, end);
    // An array here is a pointer, or a reference, and has no extent of its own.
    if (name > 0 && !code.is(name, {"int", "long", "char"}) && code[name - 1] != "const")
      variables.push_back({std::string(code[name].text), name});
  }
  return variables;
}

std::vector<Variable> bound_names(const Code& code, int from, int to) {
  std::vector<Variable> variables;
  for (int at = from; at < to;) {
    if (code.is(at, {"=", "of", "in"})) {
      at = code.find(at, to, {",", "]", "}"});
      continue;
    }
    if (code[at].is_name() && code[at + 1] != ":")
      variables.push_back({std::string(code[at].text), at});
    ++at;
  }
  return variables;
}

}  // namespace babyshark
