add_library(babyshark_judge STATIC
  against.cpp check.cpp crashes.cpp diagnose.cpp experiments.cpp explain.cpp extremes.cpp find_failure.cpp fit.cpp
  fixer.cpp full_run.cpp habit.cpp judged_run.cpp naming.cpp plain_reasons.cpp reading.cpp report.cpp
  schema_runs.cpp shrink.cpp slowness.cpp smallest_board.cpp suite.cpp tested.cpp tracer.cpp trial.cpp)
target_link_libraries(babyshark_judge PUBLIC
  babyshark_steps babyshark_blame babyshark_repair babyshark_text)
