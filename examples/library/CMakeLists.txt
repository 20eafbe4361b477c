cmake_minimum_required(VERSION 3.22)
project(meals CXX)

if(BABYSHARK_URL)
  include(FetchContent)
  FetchContent_Declare(babyshark GIT_REPOSITORY ${BABYSHARK_URL} GIT_TAG main)
  FetchContent_MakeAvailable(babyshark)
else()
  find_package(babyshark 1 REQUIRED)
endif()

add_executable(meals main.cpp)
target_link_libraries(meals PRIVATE babyshark::babyshark)
