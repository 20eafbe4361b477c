# Builds babyshark.html: the core as WebAssembly, the scripts and the style, all in one file.
if(BABYSHARK_PAGE_FILE)  # One that another build made, as it is the same for every system.
  set(babyshark_page ${BABYSHARK_PAGE_FILE} PARENT_SCOPE)
  return()
endif()

find_program(BABYSHARK_WASM_COMPILER clang++)
find_program(BABYSHARK_ESBUILD esbuild)
set(wasm_flags --target=wasm32-wasi -std=c++20 -Oz -flto -fno-exceptions -fno-rtti)

if(NOT DEFINED BABYSHARK_PAGE OR BABYSHARK_PAGE)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/probe.cpp "#include <string>\nint main() {}\n")
  execute_process(COMMAND ${BABYSHARK_WASM_COMPILER} ${wasm_flags} probe.cpp -o probe.wasm
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed OR NOT BABYSHARK_ESBUILD)
    set(missing "The page needs esbuild, and clang with lld, wasi-libc and libc++ for wasm32.")
    if(BABYSHARK_PAGE)
      message(FATAL_ERROR "${missing} -DBABYSHARK_PAGE=OFF builds without it.")
    endif()
    message(WARNING "${missing} Building without it.")
    set(BABYSHARK_PAGE OFF)
  else()
    set(BABYSHARK_PAGE ON)
  endif()
endif()

if(NOT BABYSHARK_PAGE)
  file(TOUCH ${CMAKE_CURRENT_BINARY_DIR}/no-page)
  set(babyshark_page ${CMAKE_CURRENT_BINARY_DIR}/no-page PARENT_SCOPE)
  return()
endif()

# These sources use no exceptions, threads or I/O.
set(src ${PROJECT_SOURCE_DIR}/src)
babyshark_sources_of(sources babyshark_core babyshark_gen babyshark_mistakes babyshark_judge)
babyshark_embed(words ${src}/view/words.txt)
foreach(name IN ITEMS view/hunt_json view/story view/voice)
  list(APPEND sources ${src}/${name}.cpp)
endforeach()

foreach(source IN LISTS sources babyshark_embedded ITEMS ${CMAKE_CURRENT_SOURCE_DIR}/entry.cpp)
  string(REGEX REPLACE ".*/([^/]+)/([^/]+)\\.cpp$" "\\1_\\2" name ${source})
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${BABYSHARK_WASM_COMPILER} ${wasm_flags} -Wall $<$<BOOL:${BABYSHARK_WERROR}>:-Werror>
            -I${PROJECT_SOURCE_DIR}/include -I${src} -MD -MF ${name}.d -c ${source} -o ${name}.o
    DEPENDS ${source} DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.d
    COMMENT "Building WebAssembly object ${name}.o" VERBATIM COMMAND_EXPAND_LISTS)
  list(APPEND objects ${name}.o)
endforeach()
add_custom_command(OUTPUT core.wasm
  COMMAND ${BABYSHARK_WASM_COMPILER} ${wasm_flags} -mexec-model=reactor ${objects} -o core.wasm
          -Wl,--export=message_of_size,--export=respond,--strip-all,--stack-first,-z,stack-size=262144
  DEPENDS ${objects} VERBATIM)

set(page ${PROJECT_BINARY_DIR}/babyshark.html)
file(GLOB parts CONFIGURE_DEPENDS *.js *.css *.html)
add_custom_command(OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}
          ${BABYSHARK_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/main.js ${CMAKE_CURRENT_SOURCE_DIR}/style.css
          --bundle --minify --charset=utf8 --loader:.wasm=binary --log-level=warning --outdir=.
  COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/index.html -DOUTPUT=${page}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake
  DEPENDS core.wasm ${parts} assemble.cmake VERBATIM)
add_custom_target(page ALL DEPENDS ${page})
set(babyshark_page ${page} PARENT_SCOPE)
