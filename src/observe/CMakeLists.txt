add_library(babyshark_observe STATIC
  cell_map.cpp decisions.cpp describe.cpp divergence.cpp inquiry.cpp meals.cpp prints.cpp roles.cpp
  search_work.cpp searches.cpp trust.cpp variables.cpp)
target_link_libraries(babyshark_observe PUBLIC babyshark_mistakes babyshark_trace)
