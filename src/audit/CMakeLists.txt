add_library(babyshark_audit STATIC
  audit.cpp cause.cpp cell_map.cpp choice.cpp content.cpp contest.cpp dead_code.cpp distance.cpp
  divergence.cpp ending.cpp indexes.cpp inquiry.cpp meals.cpp overlooked.cpp place.cpp refusal.cpp
  roles.cpp route.cpp searches.cpp size.cpp symptom.cpp work.cpp)
target_link_libraries(babyshark_audit PUBLIC babyshark_mistakes babyshark_trace)
