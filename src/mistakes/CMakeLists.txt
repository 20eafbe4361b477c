add_library(babyshark_mistakes STATIC comparison.cpp difference.cpp mistakes.cpp rules.cpp)
target_link_libraries(babyshark_mistakes PUBLIC babyshark_gen)
