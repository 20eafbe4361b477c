// What the tests of repair/ share.
#pragma once

#include "languages/languages.h"
#include "repair/patch.h"
#include "repair/proposals.h"

namespace babyshark::repair {

/// A program, and every edit that is proposed for it.
struct Proposed {
  Proposed(const Spelling& spelling, std::string text)
      : source(std::move(text)), code(source, spelling) {}

  /// The edit that gives that text, or null.
  const Edit* giving(const std::string& text) const {
    const auto found = std::find_if(edits.begin(), edits.end(), [&](const Edit& edit) {
      return make_patch(code, {&edit}).result == text;
    });
    return found != edits.end() ? &*found : nullptr;
  }

  Edits all() const {
    Edits pointers;
    for (const Edit& edit : edits) pointers.push_back(&edit);
    return pointers;
  }

  std::string source;
  Code code;
  std::vector<Edit> edits = code.is_understood() ? propose_edits(code) : std::vector<Edit>();
};

}  // namespace babyshark::repair
