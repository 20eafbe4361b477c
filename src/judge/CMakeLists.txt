add_library(babyshark_judge STATIC
  build.cpp check.cpp diagnose.cpp encoding.cpp examples.cpp files.cpp fit.cpp languages.cpp
  mistakes.cpp process.cpp rules.cpp runner.cpp shrink.cpp slowness.cpp source.cpp suite.cpp system.cpp
  traits.cpp trial.cpp)
target_link_libraries(babyshark_judge PUBLIC babyshark_gen)
