add_library(babyshark_run STATIC child.cpp linux.cpp runner.cpp supervisor.cpp)
target_link_libraries(babyshark_run PUBLIC babyshark_os)
