add_library(babyshark_judge STATIC
  check.cpp diagnose.cpp fit.cpp naming.cpp observation.cpp search.cpp shrink.cpp slowness.cpp
  smallest_board.cpp suite.cpp traits.cpp trial.cpp
  watch/counters.cpp watch/glimpses.cpp watch/loops.cpp watch/marks.cpp watch/meals.cpp
  watch/parting.cpp watch/roles.cpp watch/trace.cpp watch/watch.cpp)
target_link_libraries(babyshark_judge PUBLIC babyshark_mistakes)
