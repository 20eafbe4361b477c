#include "view/embedded.h"
#include "view/group.h"
#include "view/html.h"
#include "view/report.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

std::string element(const std::string& tag, const std::string& html,
                    const std::string& attributes = "") {
  return "<" + tag + (attributes.empty() ? "" : " " + attributes) + ">" + html + "</" + tag + ">";
}

std::string source_html(const Report& report) {
  std::string items;
  int number = 0;
  for (const std::string& line :
       split_lines(replaced(replaced(report.source, "\r", ""), "\t", "    "))) {
    const bool blamed = ++number == report.blamed_line();
    items += element("li", to_html(clean(line)), blamed ? R"(class="blamed")" : "");
  }
  return element("ol", items, R"(class="source")");
}

std::string attempt_html(const Messages& messages, const std::string& member,
                         const Report& report) {
  std::string html =
      element("h2", to_html(clean(member) + " · " + tell_verdict(messages, report))) +
      element("p", to_html(styled(Style::dim, clean(report.file)))) +
      compose_report(messages, report).html();
  // One member's source is a hint to the others.
  if (!report.source.empty() && report.has_hints)
    html += element(
        "details", element("summary", to_html(messages.say("group.source"))) + source_html(report));
  return html;
}

}  // namespace

std::string group_page(Locale locale, const std::vector<MemberResult>& results) {
  const Messages messages = {locale};
  const std::vector<Row> rows = member_rows(messages, results);
  const auto row_html = [&](std::size_t index, bool linked) {
    std::string cells;
    for (const StyledText& cell : rows[index]) {
      const bool is_file = linked && &cell == &rows[index][2];
      cells += element(index == 0 ? "th" : "td",
                       is_file ? element("a", to_html(cell), "href=\"#row" + as_text(index) + '"')
                               : to_html(cell));
    }
    return element("tr", cells);
  };
  std::string table = row_html(0, false);
  std::string sections;
  std::size_t index = 0;
  for (const auto& [member, attempts] : results) {
    if (attempts.empty()) table += row_html(++index, false);
    for (const Report& report : attempts) {
      table += row_html(++index, true);
      sections += element("section", attempt_html(messages, member, report),
                          R"(class="report" id="row)" + as_text(index) + '"');
    }
  }
  std::string sums;
  for (const std::string& line : sum_up(messages, results)) sums += element("p", to_html(line));
  const std::string title = to_html(messages.say("group.title"));
  const std::string head =
      R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
      R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)" +
      element("title", title + " · babyshark") +
      element("style", std::string(embedded::report_style));
  const std::string body = element("h1", title) +
                           element("section", sums + element("table", table), R"(class="report")") +
                           sections;
  return "<!doctype html>\n" +
         element("html", element("head", head) + element("body", body, R"(id="group")"),
                 locale == Locale::korean ? R"(lang="ko")" : R"(lang="en")") +
         "\n";
}

}  // namespace babyshark
