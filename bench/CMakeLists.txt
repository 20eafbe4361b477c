find_package(benchmark REQUIRED)
add_compile_options(-O3)  # The baselines get what the solver gets.

# Linked as the command is, so that start times compare.
foreach(program IN ITEMS empty tuned_main)
  add_executable(${program} ${program}.cpp)
  target_link_options(${program} PRIVATE ${babyshark_link_options})
endforeach()

add_executable(benchmarks commands.cpp judge.cpp race.cpp solvers.cpp
  ../src/cli/judging.cpp)
target_compile_definitions(benchmarks PRIVATE BABYSHARK_BUILD="${PROJECT_BINARY_DIR}")
target_link_libraries(benchmarks PRIVATE babyshark_judge babyshark_toolchain benchmark::benchmark_main)
set_target_properties(benchmarks PROPERTIES UNITY_BUILD OFF)
add_dependencies(benchmarks babyshark_command empty tuned_main)
