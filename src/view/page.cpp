#include "view/page.h"

#include "view/console.h"
#include "view/embedded.h"
#include "view/page_data.h"

namespace babyshark {

namespace {

constexpr std::string_view slot = R"(<script id="opening" type="application/json">)";

std::string opening_with(const std::string& json) {
  std::string page(embedded::page);
  const std::size_t start = page.find(slot) + slot.size();
  return page.replace(start, page.find("</script>", start) - start, json);
}

}  // namespace

void require_page(const Messages& messages) {
  if (embedded::page.empty()) throw Refusal{messages.say("error.no-page")};
}

std::string make_page(const Messages& messages, const Board& board, const Mistakes& mistakes) {
  return opening_with(page_json(messages.locale, board, mistakes));
}

std::string make_page(const Messages& messages, const Report& report) {
  return opening_with(page_json(messages.locale, report));
}

PageKind kind_of_page(std::string_view bytes) {
  if (!bytes.starts_with("<!doctype html>") || !has(bytes, "babyshark</title>"))
    return PageKind::not_ours;
  if (has(bytes, R"(<body id="group">)")) return PageKind::group;
  const std::size_t start = bytes.find(slot);
  if (start == npos) return PageKind::not_ours;
  const std::string_view opening = bytes.substr(start, bytes.find("</script>", start) - start);
  return has(opening, R"("report":)") ? PageKind::check : PageKind::replay;
}

}  // namespace babyshark
