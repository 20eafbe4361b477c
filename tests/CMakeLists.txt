find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED)

# All that is pure, once more, under ASan and UBSan.
babyshark_sources_of(core babyshark_core)
babyshark_sources_of(sources babyshark_gen babyshark_mistakes babyshark_trace babyshark_observe
  babyshark_steps babyshark_blame babyshark_repair babyshark_judge)
set_source_files_properties(${core} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(sanitized OBJECT ${core} ${sources})
target_include_directories(sanitized PUBLIC ../include ../src)
target_link_libraries(sanitized PUBLIC babyshark_text)
target_compile_options(sanitized PRIVATE -O1)
target_compile_options(sanitized PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_definitions(sanitized PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(sanitized PUBLIC -fsanitize=address,undefined)

add_executable(agreement core/agreement.cpp)
target_link_libraries(agreement PRIVATE babyshark_gen)
add_test(NAME agreement COMMAND agreement 200000)

add_executable(agreement_sanitized core/agreement.cpp)
target_link_libraries(agreement_sanitized PRIVATE sanitized)
add_test(NAME agreement_sanitized COMMAND agreement_sanitized)

file(GLOB judge_tests CONFIGURE_DEPENDS judge/*_test.cpp traces/*_test.cpp repair/*_test.cpp
  ../src/languages/*/spelling.cpp)
add_executable(judge_tests ${judge_tests})
target_include_directories(judge_tests PRIVATE .)
target_link_libraries(judge_tests PRIVATE sanitized GTest::gtest_main)
target_compile_options(judge_tests PRIVATE -O0)
target_compile_definitions(judge_tests PRIVATE BABYSHARK_RECORDED="${CMAKE_CURRENT_BINARY_DIR}/recorded")
add_test(NAME judge_sanitized COMMAND judge_tests)
set_tests_properties(agreement_sanitized judge_sanitized PROPERTIES ENVIRONMENT
  ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=4)  # Several times faster.

add_executable(unit_tests
  core/hunt_test.cpp core/promises_test.cpp core/read_test.cpp core/sheet_test.cpp
  gen_test.cpp text_test.cpp
  c_parser_test.cpp c_tracer_test.cpp
  roster_test.cpp run_test.cpp snapshots_test.cpp toolchain_test.cpp
  bound_test.cpp ../src/cli/judging.cpp)
target_compile_definitions(unit_tests PRIVATE BABYSHARK_PYTHON="${Python3_EXECUTABLE}")
target_include_directories(unit_tests PRIVATE .)
target_compile_options(unit_tests PRIVATE -O0)
target_link_libraries(unit_tests PRIVATE
  babyshark_group babyshark_judge babyshark_toolchain GTest::gtest_main rapidcheck)
add_test(NAME unit COMMAND unit_tests)
set_tests_properties(unit PROPERTIES ENVIRONMENT
  "RC_PARAMS=seed=2026;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")

add_executable(record_trace traces/record.cpp)
target_link_libraries(record_trace PRIVATE babyshark_toolchain)

# Each run that traces/recordings.h lists is made with today's tracers.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS traces/recordings.h)
file(STRINGS traces/recordings.h rows REGEX "^    {\"")
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/recorded)
foreach(row IN LISTS rows)
  string(REGEX MATCH "\"([^\"]+)\", \"([^\"]+)\"" row "${row}")
  set(program ${CMAKE_CURRENT_SOURCE_DIR}/solutions/faults/${CMAKE_MATCH_1})
  set(events recorded/${CMAKE_MATCH_1}.txt)
  add_custom_command(OUTPUT ${events} DEPENDS record_trace ${program} traces/recordings.h
    COMMAND ${CMAKE_COMMAND} -E env XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache
            $<TARGET_FILE:record_trace> ${program} ${CMAKE_MATCH_2} > ${events})
  list(APPEND recorded ${events})
endforeach()
add_custom_target(recordings ALL DEPENDS ${recorded})

add_executable(teaching_solution ../examples/solution.cpp)

file(GLOB command_tests CONFIGURE_DEPENDS command/test_*.py)
foreach(file IN LISTS command_tests)
  get_filename_component(module ${file} NAME_WE)
  string(REPLACE test_ "" name ${module})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/command)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT BABYSHARK_BUILD=${PROJECT_BINARY_DIR})
endforeach()

add_test(NAME javascript_tracer COMMAND node --test tests/javascript_tracer.test.js
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# scripts/test builds the site for them.
foreach(name IN ITEMS watch edit history steps programs check solutions browsers)
  add_test(NAME browser_${name} COMMAND node --test tests/page/${name}.test.js
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(browser_${name} PROPERTIES ENVIRONMENT BABYSHARK_BUILD=${PROJECT_BINARY_DIR})
endforeach()
# These two take a core each, and start first. Chromium's pages yield to any other test.
set_tests_properties(browser_check browser_solutions PROPERTIES COST 400)
set_tests_properties(solutions PROPERTIES COST 300)
# This one keeps every core busy itself. With more beside it, WebKit can reach a check's bound.
set_tests_properties(browser_browsers PROPERTIES RUN_SERIAL TRUE)

# These wait out limits, or make many whole checks, so only `scripts/test --full` runs them.
set_tests_properties(against cache compilers extremes fixes hangs hosts package runner tutorial untraced
  browser_browsers browser_check browser_edit browser_solutions browser_watch PROPERTIES LABELS full)
