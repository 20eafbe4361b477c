#include "languages/dialects.h"

namespace babyshark {

/// Each variable hands over a function that reads it, so a step needs to name none.
const Dialect javascript_dialect = {
    .syntax = Syntax::javascript,
    .self = "this",
    .step =
        [](StepKind kind, int site, std::span<const Variable>, const std::vector<bool>&) {
          return std::string("babysharkWatcher.step('") + static_cast<char>(kind) + "'," +
                 std::to_string(site) + ");";
        },
    .keep =
        [](const Variable& variable, bool) {
          return "babysharkWatcher.keep(" + key_of(variable) + ",()=>" + variable.name + ");";
        }};

}  // namespace babyshark
