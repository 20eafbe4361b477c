// The languages that we can build and run. All that is special about one lives in its own folder.
#pragma once

#include <span>

#include "os/system.h"
#include "run/job.h"
#include "toolchain/mend.h"

namespace babyshark {

struct Workshop;

struct Language {
  std::string_view name;   // As --as takes it.
  std::string_view title;  // As people write it.
  std::vector<std::string_view> extensions;
  Limits limits;
  Seconds start_cost;  // Of a typical run on a tiny board.
  void (*build)(Workshop&);
  Syntax syntax = Syntax::c;
  /// What it can mend besides odd spaces, going by the compiler's errors on that file.
  void (*mend)(Mended&, const std::string&, const fs::path&) = [](Mended&, const std::string&,
                                                                  const fs::path&) {};
};

/// One that we cannot build, but know by its file's name.
struct ForeignLanguage {
  std::string_view extension;
  std::string_view title;
  std::string_view command;  // That runs FILE.
};

std::span<const Language> languages();

/// Null if there is none.
const Language* find_language(std::string_view name);
const Language* language_of(const fs::path& file);
const ForeignLanguage* foreign_language_of(const fs::path& file);

void build_c(Workshop& shop);
void build_cpp(Workshop& shop);
void build_java(Workshop& shop);
void mend_java(Mended& source, const std::string& errors, const fs::path& file);
void build_kotlin(Workshop& shop);
void build_python(Workshop& shop);
void build_pypy(Workshop& shop);
void build_javascript(Workshop& shop);

}  // namespace babyshark
