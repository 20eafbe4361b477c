// Reports on many programs, as one table: a row for each file, or for each member of a group.
#pragma once

#include "view/entry.h"
#include "view/text.h"
#include "view/voice.h"

namespace babyshark {

std::string show_files(const Voice& voice, const std::vector<Report>& reports, bool as_markdown);

std::string show_group(const Voice& voice, const std::vector<Entry>& entries, bool as_markdown);
std::string group_csv(Tongue tongue, const std::vector<Entry>& entries);
bool is_our_csv(std::string_view bytes);

/// For GitHub Actions, on each attempt that is not accepted. Their files lie in `folder`.
std::string group_annotations(Tongue tongue, const std::vector<Entry>& entries,
                              const std::string& folder);

/// One file with no script, in which each attempt has its whole report.
std::string group_page(Tongue tongue, const std::vector<Entry>& entries);

/// The head, and then a row for each attempt and for each member with none.
std::vector<Lines> member_rows(const Voice& voice, const std::vector<Entry>& entries);

/// How many were accepted, who has not submitted, and the mistakes that several have made.
Lines sum_up(const Voice& voice, const std::vector<Entry>& entries);

}  // namespace babyshark
