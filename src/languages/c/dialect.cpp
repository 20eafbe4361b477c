#include "languages/dialects.h"

namespace babyshark {
namespace {

/// What see() and keep() in watcher.h take.
std::string arguments(const Variable& variable) {
  const std::string& whole = variable.name;
  const std::string row = whole + "[0]";
  const auto extent = [](const std::string& array) {
    return ",sizeof " + array + "/sizeof " + array + "[0]";
  };
  return "(" + key_of(variable) + "," +
         (variable.dimensions == 0   ? whole + ",0,0"
          : variable.dimensions == 1 ? row + ",0" + extent(whole)
                                     : row + "[0]" + extent(whole) + extent(row)) +
         ");";
}

}  // namespace

/// Every local is shown at every step, since a reference can change one that is not mentioned.
const Dialect c_dialect = {
    .self = "(*this)",
    .step =
        [](StepKind kind, int site, std::span<const Variable> in_scope, const std::vector<bool>&) {
          std::string code;
          for (const Variable& variable : in_scope)
            code += "babyshark_watcher::see" + arguments(variable);
          return code + "babyshark_watcher::step('" + static_cast<char>(kind) + "'," +
                 std::to_string(site) + ");";
        },
    .keep =
        [](const Variable& variable, bool global) {
          return global ? "static int babyshark_" + std::to_string(variable.at) +
                              "=babyshark_watcher::keep" + arguments(variable)
                        : "";
        },
    .describe =
        [](std::string_view, std::string_view, bool, std::span<const Variable> fields) {
          std::string code =
              "public:void babyshark_fields(babyshark_watcher::Fields babyshark)const{";
          for (const Variable& field : fields)
            code += "babyshark(\"" + field.name + ":\"," + field.name + ");";
          return code + "}";
        }};

}  // namespace babyshark
