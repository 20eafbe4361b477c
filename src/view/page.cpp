#include "view/page.h"

#include "view/console.h"
#include "view/embedded.h"
#include "view/json.h"

namespace babyshark {

void require_page(const Voice& voice) {
  if (embedded::page.empty()) throw Refusal{voice.say("error.no-page")};
}

std::string make_page(const Voice& voice, const Board& board, const Mistakes& mistakes,
                      const Report* report) {
  require_page(voice);
  constexpr std::string_view slot = R"(<script id="opening" type="application/json">)";
  std::string page(embedded::page);
  const std::size_t start = page.find(slot) + slot.size();
  return page.replace(start, page.find("</script>", start) - start,
                      page_json(voice, board, mistakes, report));
}

}  // namespace babyshark
