add_library(babyshark_judge STATIC
  audits.cpp check.cpp diagnose.cpp fit.cpp naming.cpp observation.cpp plain_reasons.cpp search.cpp
  shrink.cpp slowness.cpp extremes.cpp smallest_board.cpp suite.cpp tracer.cpp trial.cpp)
target_link_libraries(babyshark_judge PUBLIC babyshark_audit babyshark_text)
