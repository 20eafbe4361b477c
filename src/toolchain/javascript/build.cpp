// JavaScript, under Node.
#include "toolchain/dialects.h"
#include "toolchain/embedded.h"
#include "toolchain/platform.h"
#include "toolchain/workshop.h"

namespace babyshark {
namespace {

bool is_module(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::javascript);
  return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
           return a == "import" && b != "(";
         }) != tokens.end();
}

}  // namespace

void build_javascript(Workshop& shop) {
  const std::string tool = shop.tool("node|nodejs");
  const bool as_module =
      lower_case(shop.program.own_name).ends_with(".mjs") || is_module(shop.text);
  if (!shop.compile({tool, "--check", shop.put_source(as_module ? "main.mjs" : "main.cjs")})) {
    shop.note_if_old({tool, "--version"}, {16, 0});
    return;
  }
  Program& program = shop.program;
  const Command node = Command{tool} + platform().node_flags;
  program.command = node + Command{program.copy.string()};
  const Command host = node + Command{shop.put("babyshark/host.cjs", embedded::javascript_host)};
  shop.put("babyshark/watcher.cjs", embedded::javascript_watcher);
  program.host = host + Command{"plain", program.copy.string()};
  program.build_watched = [shop, host] {
    const std::string name = "watched" + shop.program.copy.extension().string();
    return host + Command{"watched", shop.put(name, rewrite(shop.text, javascript_dialect))};
  };
}

}  // namespace babyshark
