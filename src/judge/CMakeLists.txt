add_library(babyshark_judge STATIC
  audits.cpp check.cpp diagnose.cpp experiments.cpp extremes.cpp find_failure.cpp fit.cpp fixer.cpp full_run.cpp habit.cpp
  hunts.cpp judged_run.cpp naming.cpp plain_reasons.cpp schema_runs.cpp shrink.cpp slowness.cpp smallest_board.cpp
  suite.cpp tested.cpp tracer.cpp trial.cpp)
target_link_libraries(babyshark_judge PUBLIC babyshark_audit babyshark_repair babyshark_text)
