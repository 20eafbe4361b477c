if(WIN32)
  set(own windows/child.cpp windows/worker_pool.cpp windows/integrity.cpp windows/launch.cpp
    windows/pipe.cpp)
elseif(APPLE)
  babyshark_embed(sandbox_profile ${CMAKE_CURRENT_SOURCE_DIR}/posix/macos/profile.sb)
  set(own posix/child.cpp posix/worker_pool.cpp posix/macos/processes.cpp posix/macos/spawn.cpp
    ${babyshark_embedded})
else()
  set(own posix/child.cpp posix/worker_pool.cpp posix/linux/landlock.cpp posix/linux/processes.cpp
    posix/linux/seccomp.cpp posix/linux/spawn.cpp)
  # The static one first: loading a shared library would slow every start, even to solve a board.
  find_library(BABYSHARK_SECCOMP NAMES libseccomp.a seccomp REQUIRED)
  set(libraries ${BABYSHARK_SECCOMP})
endif()
add_library(babyshark_run STATIC background.cpp environment.cpp runner.cpp supervisor.cpp ${own})
target_link_libraries(babyshark_run PUBLIC babyshark_os PRIVATE ${libraries})
