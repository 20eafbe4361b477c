// A report as a question in Markdown, for a forum or a chatbot that knows nothing else.
#pragma once

#include "judge/report.h"
#include "view/messages.h"

namespace babyshark {

/// There is a source, and it was judged and is not accepted.
bool calls_for_question(const Report& report);

std::string as_question(const Messages& messages, const Report& report);

}  // namespace babyshark
