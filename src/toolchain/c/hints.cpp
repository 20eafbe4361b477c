#include "toolchain/c/hints.h"

#include "core/strings.h"
#include "toolchain/program.h"

namespace babyshark {


std::vector<Note> compile_hints(const std::string& errors) {
  const auto undeclared = [&](std::initializer_list<std::string> names) {
    for (std::size_t at = 0; (at = errors.find("error", at)) != npos; ++at) {
      const std::string line = replaced(replaced(line_around(errors, at), "‘", "'"), "’", "'");
      const bool unknown = has(line, "declared") || has(line, "not a member") ||
                           has(line, "no member") || has(line, "no matching function") ||
                           has(line, "redefinition");
      for (const std::string& name : names) {
        if (unknown && (has(line, "'" + name + "'") || has(line, " " + name + "'") ||
                        has(line, "'" + name + "(")))
          return name;
      }
    }
    return std::string();
  };
  std::vector<Note> hints;
  const auto hint = [&](std::string_view key, const std::string& name,
                        const std::string& header = "") {
    if (!name.empty()) hints.push_back({key, {name, header}});
  };
  if (has(errors, "different kind of"))
    hint("note.name-clash", undeclared({"time", "index", "y1", "y0", "link", "read", "clock"}));
  hint("note.missing-header", undeclared({"sort", "stable_sort", "reverse", "min_element", "find"}),
       "<algorithm>");
  hint("note.missing-header", undeclared({"memset", "memcpy"}), "<cstring>");
  hint("note.missing-header", undeclared({"INT_MAX"}), "<climits>");
  hint("note.visual-studio", has(errors, "scanf_s")    ? "scanf_s"
                             : has(errors, "stdafx.h") ? "stdafx.h"
                             : has(errors, "pch.h")    ? "pch.h"
                                                       : "");
  return hints;
}

std::vector<std::string> telling_warnings(const std::string& errors) {
  std::vector<std::string> lines;
  for (const char* const kind :
       {"[-Wreturn-type]", "[-Wuninitialized]", "[-Wmaybe-uninitialized]", "[-Warray-bounds"}) {
    if (has(errors, kind)) lines.push_back(line_around(errors, errors.find(kind)));
  }
  return lines;
}

std::optional<Finding> read_sanitizer(const std::string& file_name, const std::string& errors) {
  std::string what;
  for (const std::string_view lead : {"AddressSanitizer: ", "runtime error: "}) {
    const std::size_t at = errors.find(lead);
    if (at == npos) continue;
    what = line_around(errors, at);
    what.erase(0, what.find(lead) + lead.size());
    what = what.substr(0, std::min(what.find(" on "), what.find(" at pc")));
  }
  if (const std::size_t at = errors.find("Assertion '"); at != npos)
    what = errors.substr(at, errors.find('\n', at) - at);
  const std::optional<Finding> place = first_line_cited(file_name, errors);
  return place && !what.empty() ? std::optional(Finding{place->line, what}) : std::nullopt;
}

std::vector<std::size_t> find_pauses(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::c);
  std::vector<std::size_t> starts;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    if (tokens[i - 2] == "system" && tokens[i].is_string &&
        (tokens[i].text.starts_with("pause") || tokens[i].text.starts_with("PAUSE")))
      starts.push_back(tokens[i - 2].start);
  }
  return starts;
}

}  // namespace babyshark
