add_library(babyshark_cli OBJECT
  arguments.cpp boards.cpp check.cpp check_inputs.cpp explain.cpp export.cpp gen.cpp flags.cpp group.cpp
  group_files.cpp judging.cpp main.cpp mistakes.cpp outputs.cpp parallel.cpp replay.cpp settings.cpp
  solve.cpp watch.cpp)
target_link_libraries(babyshark_cli
  PUBLIC babyshark_group babyshark_view babyshark_toolchain
  PRIVATE fmt::fmt-header-only)
target_compile_definitions(babyshark_cli PRIVATE BABYSHARK_VERSION="${PROJECT_VERSION}")

add_executable(babyshark_command)
set_target_properties(babyshark_command PROPERTIES
  OUTPUT_NAME babyshark RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(babyshark_command PRIVATE babyshark_cli)
target_link_options(babyshark_command PRIVATE ${babyshark_link_options})

# The download for any Linux.
add_executable(babyshark_static EXCLUDE_FROM_ALL)
target_link_libraries(babyshark_static PRIVATE babyshark_cli)
target_link_options(babyshark_static PRIVATE -static -s -Wl,--gc-sections)
