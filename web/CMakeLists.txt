# Builds babyshark.html: the core as WebAssembly, the scripts and the style, all in one file.
if(BABYSHARK_PAGE_FILE)  # One that another build made, as it is the same for every system.
  set(babyshark_page ${BABYSHARK_PAGE_FILE} PARENT_SCOPE)
  return()
endif()

find_program(BABYSHARK_WASM_COMPILER clang++)
find_program(BABYSHARK_ESBUILD esbuild)
set(wasm_flags --target=wasm32-wasi -std=c++20 -flto -fno-exceptions -fno-rtti)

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

# wasm_object(LIST NAME FLAG SOURCE...) compiles the sources as one file, and adds it to the list.
# They use no exceptions, threads or I/O.
function(wasm_object list name flag source)
  list(TRANSFORM ARGN PREPEND -include)
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${BABYSHARK_WASM_COMPILER} ${wasm_flags} ${flag} -Wall $<$<BOOL:${BABYSHARK_WERROR}>:-Werror>
            -I${PROJECT_SOURCE_DIR}/include -I${src} -isystem ${babyshark_headers}
            -DFMT_HEADER_ONLY -DJSON_HAS_FILESYSTEM=0 -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0
            -MD -MF ${name}.d ${ARGN} -c ${source} -o ${name}.o
    DEPENDS ${source} DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.d
    COMMENT "Building WebAssembly object ${name}.o" VERBATIM COMMAND_EXPAND_LISTS)
  set(${list} ${${list}} ${name}.o PARENT_SCOPE)
endfunction()

set(src ${PROJECT_SOURCE_DIR}/src)
set(link ${BABYSHARK_WASM_COMPILER} ${wasm_flags} -mexec-model=reactor
  -Wl,--export=buffer_of_size,--export=respond,--stack-first,-z,stack-size=1048576)
babyshark_sources_of(core babyshark_core)
babyshark_sources_of(rules babyshark_gen babyshark_mistakes)
babyshark_embed(messages ${src}/view/messages.txt)
foreach(source IN LISTS core babyshark_embedded)
  string(REGEX REPLACE ".*/([^/]+)/([^/]+)\\.cpp$" "\\1_\\2" name ${source})
  wasm_object(shared ${name} -Oz ${source})
endforeach()

set(parts judge/extremes judge/shrink judge/smallest_board judge/suite view/hunt_json view/story view/messages)
list(TRANSFORM parts REPLACE ".+" "${src}/\\0.cpp")
wasm_object(own entry -Oz ${CMAKE_CURRENT_SOURCE_DIR}/entry.cpp ${rules} ${parts})
add_custom_command(OUTPUT core.wasm.gz
  COMMAND ${link} -Oz -Wl,--strip-all ${shared} ${own} -o core.wasm
  COMMAND gzip -9 --force --no-name core.wasm
  DEPENDS ${shared} ${own} VERBATIM)

# The Check mode's judge is built for speed, and only on request: see scripts/site.
babyshark_sources_of(judge babyshark_judge)
babyshark_sources_of(observe babyshark_trace babyshark_observe babyshark_steps babyshark_blame)
babyshark_sources_of(repair babyshark_repair)
set(views against cause diagnosis document errors explain grids html observed page_data patch question report
  story styled_text tables text verdict messages)
list(TRANSFORM views REPLACE ".+" "${src}/view/\\0.cpp")
babyshark_sources_of(languages babyshark_languages)
set(babyshark_embedded)
babyshark_embed(cp949 ${PROJECT_BINARY_DIR}/src/text/cp949.txt)
list(FILTER languages EXCLUDE REGEX "embedded_(acorn|java_host_jar)")  # See check/judge.cpp.
wasm_object(checker judge -O2 ${rules} ${judge})
wasm_object(checker observe -O2 ${observe})
wasm_object(checker repair -Oz ${repair})
wasm_object(checker check -Oz ${CMAKE_CURRENT_SOURCE_DIR}/check/judge.cpp ${views}
  ${src}/text/diff.cpp ${src}/text/encoding.cpp ${src}/text/hangul.cpp ${src}/text/tokens.cpp)
wasm_object(checker languages -Oz ${languages})
wasm_object(checker cp949 -Oz ${babyshark_embedded})
add_custom_command(OUTPUT judge.wasm
  # With -O, clang would run wasm-opt itself, and lose the names that the list below goes by.
  COMMAND ${link} -Wl,--export=malloc ${shared} ${checker} -o plain-judge.wasm
  # Else every function that allocates would be made ready to unwind, as `new` may call a handler.
  COMMAND wasm-opt plain-judge.wasm --strip-dwarf -O2 --asyncify --pass-arg=asyncify-imports@page.ask
          "--pass-arg=asyncify-removelist@operator*,std::__2::basic_string*,*Simulation*,*MistakeFitter*,*send_pulse*" -O1 -o judge.wasm
  DEPENDS ${shared} ${checker} VERBATIM)
add_custom_target(judge_wasm DEPENDS judge.wasm)
add_dependencies(judge_wasm page babyshark_languages babyshark_text)

set(page ${PROJECT_BINARY_DIR}/babyshark.html)
file(GLOB parts CONFIGURE_DEPENDS *.js *.css *.html steps/*.js styles/*.css)
add_custom_command(OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}
          ${BABYSHARK_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/main.js ${CMAKE_CURRENT_SOURCE_DIR}/style.css
          --bundle --minify --charset=utf8 --loader:.gz=binary --log-level=warning --outdir=.
  COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/index.html -DOUTPUT=${page}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake
  DEPENDS core.wasm.gz ${parts} assemble.cmake VERBATIM)
add_custom_target(page ALL DEPENDS ${page})
set(babyshark_page ${page} PARENT_SCOPE)
