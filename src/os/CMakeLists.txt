set(table ${CMAKE_CURRENT_BINARY_DIR}/cp949.txt)
add_custom_command(OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${table} -P ${CMAKE_CURRENT_SOURCE_DIR}/cp949.cmake
  DEPENDS cp949.cmake VERBATIM)
babyshark_embed(cp949 ${table})

if(WIN32)
  set(own windows/api.cpp windows/disk.cpp windows/system.cpp windows/terminal.cpp
    windows/utf8_paths.cpp)
else()
  set(own posix/disk.cpp posix/signals.cpp posix/system.cpp posix/terminal.cpp)
endif()
add_library(babyshark_os STATIC encoding.cpp files.cpp walk.cpp ${own} ${babyshark_embedded})
target_include_directories(babyshark_os PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(babyshark_os PUBLIC babyshark_core)
if(WIN32)
  target_link_options(babyshark_os INTERFACE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
