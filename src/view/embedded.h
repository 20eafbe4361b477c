// Files that the build puts inside the binary: see cmake/embed.cmake.
#pragma once

#include <string_view>

namespace babyshark::embedded {

extern const std::string_view messages;
extern const std::string_view page;  // Empty when built without it.
extern const std::string_view solution;
extern const std::string_view validator;
extern const std::string_view statement_en;
extern const std::string_view statement_ko;
extern const std::string_view metadata;
extern const std::string_view report_style;

}  // namespace babyshark::embedded
