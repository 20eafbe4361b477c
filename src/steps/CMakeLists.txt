add_library(babyshark_steps STATIC
  cell_history.cpp state_board.cpp state_lists.cpp state_variables.cpp timeline.cpp why.cpp)
target_link_libraries(babyshark_steps PUBLIC babyshark_observe)
