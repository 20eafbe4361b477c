set(here ${CMAKE_CURRENT_SOURCE_DIR})
babyshark_embed(usual_headers ${here}/c/usual_headers.h)
babyshark_embed(all_headers ${here}/c/all_headers.h)
babyshark_embed(c_tracer_header ${here}/c/tracer.h)
babyshark_embed(c_tracer ${here}/c/tracer.cpp)
babyshark_embed(c_snapshots_header ${here}/c/snapshots.h)
babyshark_embed(c_snapshots ${here}/c/snapshots.cpp)
babyshark_embed(c_switches ${here}/c/switches.h)
foreach(name IN ITEMS assignments copy expressions functions host instrument scopes snapshots
                      statements switches tracer tree write_traced)
  babyshark_embed(javascript_${name} ${here}/javascript/${name}.cjs)
endforeach()
babyshark_embed(python_host ${here}/python/host.py)
babyshark_embed(python_syntax ${here}/python/syntax.py)
foreach(name IN ITEMS expressions instrument patterns sites snapshots tracer)
  babyshark_embed(python_${name} ${here}/python/babyshark_${name}.py)
endforeach()

# Debian's, installed or as scripts/common.sh unpacks it, or else npm's.
find_file(BABYSHARK_ACORN acorn.js PATH_SUFFIXES acorn/dist
  PATHS /usr/share/nodejs ${PROJECT_SOURCE_DIR}/build/node-acorn/usr/share/nodejs
        ${PROJECT_SOURCE_DIR}/node_modules
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
babyshark_embed(acorn ${BABYSHARK_ACORN})

file(GLOB java_sources CONFIGURE_DEPENDS java/*.java)
babyshark_host_jar(${CMAKE_CURRENT_BINARY_DIR}/host.jar ${java_sources})
babyshark_embed(java_host_jar ${CMAKE_CURRENT_BINARY_DIR}/host.jar)

# The page builds the same sources: see web/CMakeLists.txt.
add_library(babyshark_languages STATIC
  build.cpp build_program.cpp compile_error.cpp file_names.cpp fixes.cpp languages.cpp program.cpp
  source_facts.cpp

  c/build.cpp c/clang.cpp c/constants.cpp c/edits.cpp c/fixes.cpp
  c/compiler_output.cpp c/sanitizer.cpp c/instrument.cpp
  c/instrument_calls.cpp
  c/instrument_declarations.cpp c/instrument_expressions.cpp c/instrument_statements.cpp
  c/lexemes.cpp c/parse_declarations.cpp c/parse_expressions.cpp c/parse_functions.cpp
  c/parse_statements.cpp c/parser.cpp c/precompiled.cpp c/preprocess.cpp c/sites.cpp
  c/spelling.cpp c/wide_long.cpp

  java/build.cpp java/classes.cpp java/spelling.cpp

  javascript/build.cpp javascript/spelling.cpp

  python/build.cpp python/spelling.cpp
  ${babyshark_embedded})
target_include_directories(babyshark_languages PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(babyshark_languages PUBLIC babyshark_text)
