// What came of comparing a program with another version, in words.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/messages.h"

namespace babyshark {

/// The other's verdict, and how many of its changes are needed.
std::string tell_against(const Messages& messages, const Against& against);

/// That, and each board. Nothing if there is no other version.
void add_against(Document& out, const Messages& messages, const Report& report);

}  // namespace babyshark
