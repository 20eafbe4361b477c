#include "languages/c/fixes.h"

#include "core/strings.h"

namespace babyshark {
namespace {

struct Header {
  std::string_view in_c;  // Empty if C has none.
  std::string_view in_cpp;
  std::string_view names;
};

constexpr Header headers[] = {
    {"", "algorithm", "sort stable_sort reverse min_element max_element find fill min max"},
    {"string.h", "cstring", "memset memcpy"},
    {"limits.h", "climits", "INT_MAX INT_MIN LLONG_MAX"},
    {"stdio.h", "cstdio", "scanf printf freopen stdin"},
    {"stdlib.h", "cstdlib", "abs exit malloc qsort NULL"},
    {"math.h", "cmath", "sqrt pow"},
    {"stdbool.h", "", "bool true false"},
    {"", "iostream", "cin cout"},
    {"", "tuple", "tuple tie make_tuple"},
    {"", "vector", "vector"},
    {"", "queue", "queue priority_queue"},
    {"", "deque", "deque"},
    {"", "set", "set"},
    {"", "functional", "greater"},
    {"", "limits", "numeric_limits"}};

/// The first of the names that an error, in GCC's words or in clang's, says is unknown or taken.
std::string first_at_fault(const std::string& errors, std::string_view names) {
  for (std::size_t at = 0; (at = errors.find("error", at)) != npos; ++at) {
    const std::string line = replaced(replaced(line_around(errors, at), "‘", "'"), "’", "'");
    const std::vector<std::string> complaints = split(
        "declared,not a member,no member,no matching function,redefinition,not name a,"
        "unknown type,no template,incomplete type,undefined template,different kind of",
        ',');
    if (std::none_of(complaints.begin(), complaints.end(),
                     [&](const std::string& words) { return has(line, words); }))
      continue;
    for (const std::string& name : split(names, ' ')) {
      if (has(line, "'" + name + "'") || has(line, " " + name + "'") ||
          has(line, "'" + name + "(") || has(line, "'std::" + name + "<"))
        return name;
    }
  }
  return "";
}

void fix_visual_studio(FixedSource& source, const std::string& errors) {
  const auto fix = [&](const std::string& name, const std::string& from, const std::string& to) {
    if (!has(errors, name) || !has(source.text, from)) return;
    source.text = replaced(source.text, from, to);
    source.notes.push_back(
        {to.starts_with('<') ? "note.visual-studio-header" : "note.visual-studio", {name, to}});
  };
  // For text, scanf_s takes a size too, which scanf would write through.
  const std::vector<std::string> lines = split(source.text, '\n');
  if (std::none_of(lines.begin(), lines.end(), [](const std::string& line) {
        return has(line, "scanf_s") && (has(line, "%s") || has(line, "%c") || has(line, "%["));
      }))
    fix("scanf_s", "scanf_s", "scanf");
  fix("printf_s", "printf_s", "printf");
  for (const std::string name : {"stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h"}) {
    for (const std::string& quoted : {'"' + name + '"', '<' + name + '>'})
      fix(name, quoted, "<stdio.h>");
  }
}

/// Adds an underscore to each use of these names.
std::string renamed(std::string source, std::initializer_list<std::string_view> names) {
  const std::vector<Token> tokens = tokenize(source, Syntax::c);
  std::vector<std::size_t> ends;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const bool is_header = tokens[i - 1] == "<" && tokens[i + 1] == ".";
    if (tokens[i].is_name() && is_any_of(tokens[i].text, names) && !is_header)
      ends.insert(ends.begin(), tokens[i].end);
  }
  for (const std::size_t end : ends) source.insert(end, "_");
  return source;
}

}  // namespace

void fix_c(FixedSource& source, const std::string& errors, bool is_cpp) {
  fix_visual_studio(source, errors);
  for (const Header& header : headers) {
    const std::string file(is_cpp ? header.in_cpp : header.in_c);
    const std::string name = first_at_fault(errors, header.names);
    // If it is there already, what is missing is a "std::", or a variable of the learner's own.
    if (file.empty() || name.empty() || has(source.text, "<" + file + ">") ||
        has(source.text, "stdc++.h"))
      continue;
    if (std::count(source.headers.begin(), source.headers.end(), file) > 0) {
      std::erase_if(source.notes, [&](const Note& note) {
        return !note.values.empty() && note.values[0] == name;
      });
      continue;
    }
    source.headers.push_back(file);
    source.notes.push_back({"note.missing-header", {name, "<" + file + ">"}});
  }
  const std::string taken = first_at_fault(errors, "time index y1 y0 link read clock");
  if (taken.empty() || !has(errors, "different kind of")) return;
  source.text = renamed(source.text, {taken});
  source.notes.push_back({"note.name-clash", {taken}});
}

bool drop_pauses(std::string& source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::c);
  bool found = false;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    if (tokens[i - 2] != "system" || !tokens[i].is_string ||
        !(tokens[i].text.starts_with("pause") || tokens[i].text.starts_with("PAUSE")))
      continue;
    source.replace(tokens[i - 2].start, 6, "atoi  ");  // It has the same type and header.
    found = true;
  }
  return found;
}

std::string as_cpp(std::string source) {
  return renamed(std::move(source), {"new", "delete", "class", "this", "try", "template",
                                     "operator", "public", "private"});
}

}  // namespace babyshark
