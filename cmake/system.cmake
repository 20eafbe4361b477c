# `babyshark_system` names the file that each system has of its own in some folders.
if(WIN32)
  set(babyshark_system windows)
  set(babyshark_link_options -static -Wl,--gc-sections,--stack,8388608)
  add_compile_definitions(NOMINMAX _WIN32_WINNT=0x0A00)
elseif(APPLE)
  set(babyshark_system macos)
else()
  set(babyshark_system linux)
  # Loading and relocating would be most of the time to answer. A package shares the system's libc.
  set(babyshark_link_options -static-libstdc++ -static-libgcc -no-pie -Wl,--gc-sections,--as-needed)
endif()
