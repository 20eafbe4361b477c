// Files that the build puts inside the binary, to be written beside a program: see CMakeLists.txt.
#pragma once

#include <string_view>

namespace babyshark::embedded {

extern const std::string_view usual_headers;
extern const std::string_view all_headers;
extern const std::string_view c_tracer_header;
extern const std::string_view c_tracer;
extern const std::string_view java_host_jar;
extern const std::string_view javascript_host;
extern const std::string_view javascript_watcher;
extern const std::string_view python_host;
extern const std::string_view python_syntax;
extern const std::string_view python_tracer;

}  // namespace babyshark::embedded
