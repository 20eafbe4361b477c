add_library(babyshark_steps STATIC
  board.cpp candidates.cpp cell_history.cpp conditions.cpp held.cpp layout.cpp list.cpp lists.cpp
  looks.cpp marks.cpp timeline.cpp variables.cpp why.cpp)
target_link_libraries(babyshark_steps PUBLIC babyshark_observe babyshark_text)
