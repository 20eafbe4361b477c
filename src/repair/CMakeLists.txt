add_library(babyshark_repair STATIC
  choices.cpp code.cpp conditions.cpp ladder.cpp minimize.cpp misplaced.cpp missing.cpp names.cpp
  operands.cpp outline.cpp parse.cpp patch.cpp prints.cpp proposals.cpp renames.cpp rewrites.cpp
  schema.cpp schema_writer.cpp scopes.cpp search.cpp versions.cpp)
target_link_libraries(babyshark_repair PUBLIC babyshark_gen babyshark_text)
