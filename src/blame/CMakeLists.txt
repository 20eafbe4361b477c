add_library(babyshark_blame STATIC
  blame.cpp choice.cpp ending.cpp inputs.cpp route.cpp shark.cpp time.cpp walk.cpp work.cpp)
target_link_libraries(babyshark_blame PUBLIC babyshark_observe)
