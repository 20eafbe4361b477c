find_package(CLI11 2 REQUIRED)
find_package(fmt REQUIRED)

add_executable(babyshark_command
  arguments.cpp boards.cpp check.cpp explain.cpp export.cpp gen.cpp judging.cpp main.cpp
  mistakes.cpp replay.cpp settings.cpp solve.cpp)
set_target_properties(babyshark_command PROPERTIES
  OUTPUT_NAME babyshark RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(babyshark_command PRIVATE babyshark_view babyshark_toolchain CLI11::CLI11 fmt::fmt-header-only)
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS BABYSHARK_VERSION="${PROJECT_VERSION}")
target_link_options(babyshark_command PRIVATE ${babyshark_link_options})
