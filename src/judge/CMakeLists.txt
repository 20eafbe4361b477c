add_library(babyshark_judge STATIC
  check.cpp diagnose.cpp fit.cpp naming.cpp observation.cpp search.cpp shrink.cpp slowness.cpp
  smallest_board.cpp suite.cpp tracing.cpp trial.cpp)
target_link_libraries(babyshark_judge PUBLIC babyshark_audit)
