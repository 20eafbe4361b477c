# babyshark_host_jar(JAR SOURCE...) compiles Java's host and tracer into one jar, with ASM in it.
# That is done here, and not beside a learner's program, where it would add a second to each check.
# Class files suit every system, so a cross build uses this machine's JDK and ASM too.
find_program(BABYSHARK_JAVAC javac HINTS ENV JAVA_HOME PATH_SUFFIXES bin
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(BABYSHARK_ASM asm.jar PATHS /usr/share/java PATH_SUFFIXES objectweb-asm
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(BABYSHARK_ASM_TREE asm-tree.jar PATHS /usr/share/java PATH_SUFFIXES objectweb-asm
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

function(babyshark_host_jar jar)
  set(classes ${jar}.classes)
  set(in_classes ${CMAKE_COMMAND} -E chdir ${classes})
  add_custom_command(OUTPUT ${jar}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${classes}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${classes}
    COMMAND ${in_classes} ${CMAKE_COMMAND} -E tar xf ${BABYSHARK_ASM} org
    COMMAND ${in_classes} ${CMAKE_COMMAND} -E tar xf ${BABYSHARK_ASM_TREE} org
    COMMAND ${BABYSHARK_JAVAC} --release 8 -Xlint:-options -encoding UTF-8 -cp ${classes}
            -d ${classes} ${ARGN}
    COMMAND ${in_classes} ${CMAKE_COMMAND} -E tar cf ${jar} --format=zip --mtime=2000-01-01
            babysharkhost org
    DEPENDS ${ARGN} ${BABYSHARK_ASM} ${BABYSHARK_ASM_TREE}
    VERBATIM)
endfunction()
