// JavaScript, under Node.
#include "toolchain/embedded.h"
#include "toolchain/workshop.h"

namespace babyshark {
namespace {

bool is_module(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Comments::slashes);
  return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
           return a == "import" && b != "(";
         }) != tokens.end();
}

}  // namespace

void build_javascript(Workshop& shop) {
  const std::string tool = shop.tool("node|nodejs");
  if (!shop.compile(
          {tool, "--check", shop.put_source(is_module(shop.text) ? "main.mjs" : "main.cjs")}))
    return;
  Program& program = shop.program;
  const Command node = {tool, "--stack-size=60000"};
  program.command = node + Command{program.copy};
  program.host =
      node + Command{shop.put("babyshark_host.cjs", embedded::javascript_host), program.copy};
}

}  // namespace babyshark
