add_library(babyshark_group STATIC names.cpp roster.cpp)
target_include_directories(babyshark_group PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(babyshark_group PUBLIC babyshark_text)
