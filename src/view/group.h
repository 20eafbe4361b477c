// Reports on many programs, as one table: a row for each file, or for each member of a group.
#pragma once

#include "judge/member_result.h"
#include "view/messages.h"
#include "view/text.h"

namespace babyshark {

StyledText show_files(const Messages& messages, const std::vector<Report>& reports,
                      bool as_markdown);

StyledText show_group(const Messages& messages, const std::vector<MemberResult>& results,
                      bool as_markdown);
std::string group_csv(Locale locale, const std::vector<MemberResult>& results);
bool is_our_csv(std::string_view bytes);

/// For GitHub Actions, on each attempt that is not accepted. Their files lie in `folder`.
std::string group_annotations(Locale locale, const std::vector<MemberResult>& results,
                              const std::string& folder);

/// One file with no script, in which each attempt has its whole report.
std::string group_page(Locale locale, const std::vector<MemberResult>& results);

/// The head, and then a row for each attempt and for each member with none.
std::vector<Row> member_rows(const Messages& messages, const std::vector<MemberResult>& results);

/// How many were accepted, who has not submitted, and the causes that several have.
Lines sum_up(const Messages& messages, const std::vector<MemberResult>& results);

}  // namespace babyshark
