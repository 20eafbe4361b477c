add_library(babyshark_core STATIC
  board.cpp cause.cpp hunt.cpp record.cpp fast/flood.cpp fast/solve.cpp
  read/finder.cpp read/input.cpp read/lexer.cpp read/phrases.cpp read/reader.cpp read/sheet.cpp
  read/strict.cpp read/table.cpp)
add_library(babyshark::babyshark ALIAS babyshark_core)
set_target_properties(babyshark_core PROPERTIES
  OUTPUT_NAME babyshark EXPORT_NAME babyshark POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
target_compile_features(babyshark_core PUBLIC cxx_std_20)
target_compile_options(babyshark_core PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
target_include_directories(babyshark_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
