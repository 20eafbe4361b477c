#include "languages/c/sites.h"

#include "core/strings.h"
#include "text/encoding.h"

namespace babyshark::c {
namespace {

constexpr std::size_t longest_text = 200;

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    const bool is_blank = (c & 0xFF) <= ' ';
    if (!is_blank || !line.ends_with(' ')) line += is_blank ? ' ' : c;
    if (line.size() > longest_text) break;
  }
  return std::string(first_bytes(line, longest_text));
}

std::string declaration_of(std::size_t id, const Site& site) {
  std::vector<std::string> operands;
  operands.reserve(site.operands.size());
  for (const int operand : site.operands) operands.push_back(as_text(operand));
  return join({":" + as_text(id), std::string(1, static_cast<char>(site.kind)), as_text(site.line),
               as_text(site.function), as_text(site.loop), as_text(site.guard),
               site.name.empty() ? "-" : site.name, operands.empty() ? "-" : join(operands, ","),
               site.text},
              " ");
}

std::string escaped(std::string_view text) {
  std::string code;
  for (const char c : text) {
    if (c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?') {
      code += c;
      continue;
    }
    code += '\\';
    for (const int shift : {6, 3, 0}) code += static_cast<char>('0' + ((c & 0xFF) >> shift & 7));
  }
  return code;
}

}  // namespace

std::string text_of(std::string_view source, const Lexemes& lexemes, Span span) {
  const Lexeme& first = lexemes[span.first];
  const Lexeme& last = lexemes[span.end - 1];
  if (first.is_expanded && first.start == last.start) return on_one_line(spell(lexemes, span));
  return on_one_line(source.substr(first.start, last.end - first.start));
}

std::string define_sites(const std::vector<Site>& sites, std::string_view preface) {
  std::string code = "const char babyshark_tracer::sites[] = \"" + escaped(preface) + "\"\n";
  for (std::size_t at = 0; at < sites.size(); ++at)
    code += '"' + escaped(declaration_of(at + 1, sites[at])) + "\\n\"\n";
  return code + ";\n";
}

}  // namespace babyshark::c
