# The full paths of the sources of some targets, for building them again in another way.
function(babyshark_sources_of result)
  foreach(target IN LISTS ARGN)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(names ${target} SOURCES)
    list(TRANSFORM names PREPEND ${folder}/ REGEX "^[a-z0-9_]+(/|\\.)")  # Generated ones have theirs.
    list(APPEND paths ${names})
  endforeach()
  set(${result} ${paths} PARENT_SCOPE)
endfunction()
