add_library(babyshark_gen STATIC families.cpp maze.cpp snake.cpp)
target_include_directories(babyshark_gen PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(babyshark_gen PUBLIC babyshark_core)
