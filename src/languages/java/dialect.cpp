#include "languages/dialects.h"

namespace babyshark {

/// A local that was declared with no value may be read only where it is sure to have one, as it is
/// after a statement that mentions it.
const Dialect java_dialect = {
    .self = "this",
    .step =
        [](StepKind kind, int site, std::span<const Variable> in_scope,
           const std::vector<bool>& mentioned) {
          std::string code = std::string("babysharkhost.Watcher.step('") + static_cast<char>(kind) +
                             "'," + std::to_string(site);
          for (std::size_t i = 0; i < in_scope.size(); ++i) {
            if (in_scope[i].has_value || mentioned[i])
              code += "," + key_of(in_scope[i]) + "," + in_scope[i].name;
          }
          return code + ");";
        },
    .keep = [](const Variable&, bool) { return std::string(); },
    .describe =
        [](std::string_view header, std::string_view name, bool nested, std::span<const Variable>) {
          const bool may_have_statics = !nested || has(header, "static");
          return may_have_statics
                     ? "static{babysharkhost.Watcher.keep(" + std::string(name) + ".class);}"
                     : "";
        }};

}  // namespace babyshark
