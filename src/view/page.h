// The page, with a board of our choosing in it.
#pragma once

#include "mistakes/mistakes.h"
#include "view/messages.h"

namespace babyshark {

struct Report;

inline constexpr int max_page_size = 64;

/// Throws `Refusal` in a build without the page.
void require_page(const Messages& messages);

/// Constraint: board.size() <= max_page_size.
std::string make_page(const Messages& messages, const Board& board, const Mistakes& mistakes);
std::string make_page(const Messages& messages, const Report& report);

enum class PageKind { not_ours, check, replay, group };

/// Which command of this release, or of an earlier one, wrote it.
PageKind kind_of_page(std::string_view bytes);

}  // namespace babyshark
