add_library(babyshark_mistakes STATIC difference.cpp mistakes.cpp rules.cpp)
target_link_libraries(babyshark_mistakes PUBLIC babyshark_gen)
