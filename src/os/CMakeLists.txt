add_library(babyshark_os STATIC encoding.cpp files.cpp system.cpp)
target_include_directories(babyshark_os PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
