// A file's language, going by its name.
#pragma once

#include "core/strings.h"
#include "languages/languages.h"
#include "os/system.h"

namespace babyshark {

/// Null if there is none.
inline const Language* language_of(const fs::path& file) {
  return language_with(lower_case(file.extension().string()));
}

inline const ForeignLanguage* foreign_language_of(const fs::path& file) {
  return foreign_language_with(lower_case(file.extension().string()));
}

}  // namespace babyshark
