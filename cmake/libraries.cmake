# All four are only headers. For another system, they are taken from this one through links, which
# leaves out the C library that stands beside them.
set(babyshark_headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${babyshark_headers})
foreach(folder IN ITEMS fmt nlohmann)
  file(CREATE_LINK /usr/include/${folder} ${babyshark_headers}/${folder} SYMBOLIC)
endforeach()
find_path(BABYSHARK_UTFCPP utf8/unchecked.h PATHS /usr/include PATH_SUFFIXES utf8cpp REQUIRED)
file(CREATE_LINK ${BABYSHARK_UTFCPP}/utf8 ${babyshark_headers}/utf8 SYMBOLIC)
find_path(BABYSHARK_DTL dtl/dtl.hpp PATHS /usr/include REQUIRED)
file(CREATE_LINK ${BABYSHARK_DTL}/dtl ${babyshark_headers}/dtl SYMBOLIC)

if(NOT CMAKE_CROSSCOMPILING)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.9 REQUIRED)
  return()
endif()

foreach(library IN ITEMS fmt::fmt-header-only nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${babyshark_headers})
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
