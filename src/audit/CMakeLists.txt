add_library(babyshark_audit STATIC
  audit.cpp cell_history.cpp cell_map.cpp choice.cpp clock.cpp content.cpp contest.cpp
  dead_code.cpp divergence.cpp early_exit.cpp ending.cpp indexes.cpp infinity.cpp
  inquiry.cpp meals.cpp old_search.cpp output.cpp overlooked.cpp place.cpp prints.cpp refusal.cpp
  roles.cpp route.cpp searches.cpp size.cpp stale.cpp start.cpp state_board.cpp state_lists.cpp
  state_variables.cpp straight_line.cpp symptom.cpp target.cpp timeline.cpp variables.cpp
  whole_program.cpp why.cpp work.cpp)
target_link_libraries(babyshark_audit PUBLIC babyshark_mistakes babyshark_trace)
