# babyshark_embed(NAME FILE) generates a source that defines babyshark::embedded::NAME as the bytes
# of FILE, and appends it to `babyshark_embedded`. The build runs this same file as a script.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${FILE}" hex HEX)
  string(LENGTH "${hex}" digits)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  file(WRITE "${OUTPUT}"
    "#include <string_view>\nnamespace babyshark::embedded {\n"
    "extern constinit const std::string_view ${NAME}(\"${bytes}\", ${digits} / 2);\n}\n")
  return()
endif()

function(babyshark_embed name file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILE=${file} -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(babyshark_embedded ${babyshark_embedded} ${output} PARENT_SCOPE)
endfunction()
