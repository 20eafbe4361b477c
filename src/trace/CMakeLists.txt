add_library(babyshark_trace STATIC
  library.cpp line_values.cpp linker.cpp memory.cpp parser.cpp reader.cpp scopes.cpp trace.cpp)
target_include_directories(babyshark_trace PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(babyshark_trace PUBLIC babyshark_core)
