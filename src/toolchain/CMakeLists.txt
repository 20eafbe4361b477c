set(here ${CMAKE_CURRENT_SOURCE_DIR})
babyshark_embed(usual_headers ${here}/c/usual_headers.h)
babyshark_embed(all_headers ${here}/c/all_headers.h)
babyshark_embed(c_watcher_header ${here}/c/watcher.h)
babyshark_embed(c_watcher ${here}/c/watcher.cpp)
babyshark_embed(java_watcher ${here}/java/Watcher.java)
babyshark_embed(javascript_watcher ${here}/javascript/watcher.cjs)
babyshark_embed(python_watcher ${here}/python/babyshark_watcher.py)
babyshark_embed(java_host ${here}/java/Host.java)
babyshark_embed(javascript_host ${here}/javascript/host.cjs)
babyshark_embed(python_host ${here}/python/host.py)
babyshark_embed(python_syntax ${here}/python/syntax.py)

add_library(babyshark_toolchain STATIC
  languages.cpp local_input.cpp mend.cpp program.cpp tokens.cpp workshop.cpp
  platforms/${babyshark_system}.cpp
  rewrite/declarations.cpp rewrite/rewrite.cpp
  c/build.cpp c/dialect.cpp c/hints.cpp java/build.cpp java/classes.cpp java/dialect.cpp
  javascript/build.cpp javascript/dialect.cpp python/build.cpp
  ${babyshark_embedded})
target_link_libraries(babyshark_toolchain PUBLIC babyshark_run)
