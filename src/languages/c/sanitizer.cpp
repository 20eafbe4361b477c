#include "languages/c/sanitizer.h"

#include "core/strings.h"
#include "languages/cited_lines.h"

namespace babyshark {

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
  if (!place || what.empty()) return std::nullopt;
  // An exception that nothing catches, or a call of abort(), is well defined.
  return Finding{place->line, what == "ABRT" ? "" : what};
}

}  // namespace babyshark
