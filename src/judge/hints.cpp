#include "judge/hints.h"

#include "core/strings.h"

namespace babyshark {

constexpr auto npos = std::string::npos;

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

std::optional<Note> read_sanitizer(const Source& source, const std::string& errors) {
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
  const std::size_t place = errors.find(source.file_name + ":");
  if (what.empty() || place == npos) return std::nullopt;

  const long number = std::strtol(&errors[place + source.file_name.size() + 1], nullptr, 10);
  std::size_t start = 0;
  for (long line = 1; line < number; ++line)
    start = std::min(source.text.find('\n', start), source.text.size() - 1) + 1;
  const std::string code =
      source.text.substr(start, source.text.find_first_of("\r\n", start) - start);
  return Note{"note.sanitizer",
              {std::to_string(number), what,
               code.substr(std::min(code.find_first_not_of(" \t"), code.size()))}};
}

}  // namespace babyshark
