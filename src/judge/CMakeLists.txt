add_library(babyshark_judge STATIC
  build.cpp check.cpp diagnose.cpp examples.cpp fit.cpp hints.cpp languages.cpp local_input.cpp
  mistakes.cpp pieces.cpp process.cpp rules.cpp runner.cpp shrink.cpp slowness.cpp source.cpp
  suite.cpp traits.cpp trial.cpp)
target_link_libraries(babyshark_judge PUBLIC babyshark_gen babyshark_os)
