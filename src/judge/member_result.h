#pragma once

#include "judge/report.h"

namespace babyshark {

/// One member of a group, judged.
struct MemberResult {
  std::string member;
  std::vector<Report> attempts;  // The best first. None if nothing was submitted.
};

}  // namespace babyshark
