// Makes a copy of a C or C++ program that writes trace/events.h, when it is built with tracer.h and
// tracer.cpp. Tested by tests/c_tracer_test.cpp.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace babyshark::c {

/// Every line keeps its number. What cannot be parsed is left as it is, and so is what stands on
/// `untraced_lines`. Empty if brackets do not match, or if the program nests too deeply.
std::optional<std::string> instrument(std::string_view source,
                                      const std::set<int>& untraced_lines = {});

/// If that is why there is no copy, a program to take its place, which only reports so.
std::optional<std::string> stand_in_if_too_deep(std::string_view source);

/// The lines of the file of that name that a compiler's errors point to.
std::set<int> lines_with_errors(std::string_view file_name, std::string_view errors);

}  // namespace babyshark::c
