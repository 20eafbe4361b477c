cmake_minimum_required(VERSION 3.22)
project(babyshark VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Solver, explainer and judge for the Baby Shark grid puzzle")

option(BABYSHARK_COMMAND "Build the command, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(BABYSHARK_BENCHMARKS "Build the benchmarks" OFF)
option(BABYSHARK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" OFF)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # g++ 12 warns falsely of -Wrestrict in "text" + std::string.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${BABYSHARK_WERROR}>:-Werror>)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

add_subdirectory(src/core)

if(BABYSHARK_COMMAND)
  # Loading and relocating would be most of the time to answer. libc stays shared, for iconv.
  set(babyshark_link_options -static-libstdc++ -static-libgcc -no-pie
    -Wl,--gc-sections,--as-needed)
  include(cmake/embed.cmake)
  include(cmake/sources.cmake)
  add_subdirectory(src/gen)
  add_subdirectory(src/mistakes)
  add_subdirectory(src/judge)
  add_subdirectory(src/os)
  add_subdirectory(src/run)
  add_subdirectory(src/toolchain)
  add_subdirectory(web)
  add_subdirectory(src/view)
  add_subdirectory(src/cli)
  if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(BABYSHARK_BENCHMARKS)
    add_subdirectory(bench)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
