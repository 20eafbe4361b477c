// The languages that we can build and run. All that is special about one lives in its own folder.
#pragma once

#include <span>

#include "languages/build_context.h"
#include "languages/fixes.h"
#include "text/spelling.h"

namespace babyshark {

struct Build;

struct Language {
  std::string_view name;   // As --as takes it.
  std::string_view title;  // As people write it.
  std::vector<std::string_view> extensions;
  Limits limits;
  Seconds start_cost;  // Of a typical run on a tiny board.
  void (*build)(Build&);
  std::string_view trivial_program;  // If this does not build, the tools are at fault.
  /// The languages that have one can also be traced.
  const Spelling* spelling = nullptr;
  Syntax syntax = Syntax::c;
  /// What it can fix besides odd spaces, going by the compiler's errors.
  void (*fix)(FixedSource&, const std::string&,
              const BuildContext&) = [](FixedSource&, const std::string&, const BuildContext&) {};
};

/// One that we cannot build, but know by its file's name.
struct ForeignLanguage {
  std::string_view extension;
  std::string_view title;
  std::string_view command;  // That runs FILE.
};

std::span<const Language> languages();

/// Null if there is none. An extension is in lower case, with its dot.
const Language* find_language(std::string_view name);
const Language* language_with(std::string_view extension);
const ForeignLanguage* foreign_language_with(std::string_view extension);

/// For a source that has no name, by the words in it. Empty if they do not tell.
std::string_view guess_extension(std::string_view source);

const Spelling& c_spelling();
const Spelling& java_spelling();
const Spelling& python_spelling();
const Spelling& javascript_spelling();

void build_c(Build& build);
void build_cpp(Build& build);
void build_java(Build& build);
void fix_java(FixedSource& source, const std::string& errors, const BuildContext& context);
void build_kotlin(Build& build);
void build_python(Build& build);
void build_pypy(Build& build);
void build_javascript(Build& build);

}  // namespace babyshark
