#pragma once

#include "core/source_facts.h"
#include "languages/languages.h"

namespace babyshark {

SourceFacts find_source_facts(std::string_view source, const Language& language,
                              const BuildContext& context);

}  // namespace babyshark
