add_library(babyshark_toolchain STATIC
  build_cache.cpp command.cpp installation.cpp local_context.cpp local_input.cpp program.cpp
  source.cpp tools.cpp platforms/${babyshark_system}.cpp)
target_link_libraries(babyshark_toolchain PUBLIC babyshark_languages babyshark_run
  PRIVATE nlohmann_json::nlohmann_json)
