add_library(babyshark_repair STATIC
  choices.cpp code.cpp conditions.cpp ladder.cpp names.cpp operands.cpp parse.cpp patch.cpp
  prints.cpp proposals.cpp rewrites.cpp schema.cpp scopes.cpp search.cpp statements.cpp)
target_link_libraries(babyshark_repair PUBLIC babyshark_gen babyshark_text)
