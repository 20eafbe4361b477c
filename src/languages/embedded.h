// Files that the build puts inside the binary, to be written beside a program: see CMakeLists.txt.
#pragma once

#include <string_view>

namespace babyshark::embedded {

extern const std::string_view usual_headers;
extern const std::string_view all_headers;
extern const std::string_view c_tracer_header;
extern const std::string_view c_tracer;
extern const std::string_view c_snapshots_header;
extern const std::string_view c_snapshots;
extern const std::string_view c_switches;
extern const std::string_view java_host_jar;
extern const std::string_view javascript_host;
extern const std::string_view javascript_assignments;
extern const std::string_view javascript_copy;
extern const std::string_view javascript_expressions;
extern const std::string_view javascript_functions;
extern const std::string_view javascript_instrument;
extern const std::string_view javascript_scopes;
extern const std::string_view javascript_snapshots;
extern const std::string_view javascript_statements;
extern const std::string_view javascript_switches;
extern const std::string_view javascript_tracer;
extern const std::string_view javascript_tree;
extern const std::string_view javascript_write_traced;
extern const std::string_view acorn;
extern const std::string_view python_host;
extern const std::string_view python_expressions;
extern const std::string_view python_instrument;
extern const std::string_view python_patterns;
extern const std::string_view python_sites;
extern const std::string_view python_snapshots;
extern const std::string_view python_syntax;
extern const std::string_view python_tracer;

}  // namespace babyshark::embedded
