// Reads what AddressSanitizer and UBSan print.
#pragma once

#include "core/runs.h"

namespace babyshark {

/// What a sanitized run says is wrong in the file of that name.
std::optional<Finding> read_sanitizer(const std::string& file_name, const std::string& errors);

}  // namespace babyshark
