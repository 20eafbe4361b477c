set(table ${CMAKE_CURRENT_BINARY_DIR}/cp949.txt)
add_custom_command(OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${table} -P ${CMAKE_CURRENT_SOURCE_DIR}/cp949.cmake
  DEPENDS cp949.cmake VERBATIM)
babyshark_embed(cp949 ${table})

add_library(babyshark_text STATIC diff.cpp encoding.cpp hangul.cpp tokens.cpp ${babyshark_embedded})
target_include_directories(babyshark_text PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(babyshark_text SYSTEM PRIVATE ${babyshark_headers})
target_link_libraries(babyshark_text PUBLIC babyshark_core)
