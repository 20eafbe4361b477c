#include "languages/c/instrument.h"

#include <cstdlib>

#include "core/strings.h"
#include "languages/c/instrumenter.h"
#include "languages/c/parse.h"
#include "languages/c/sites.h"

namespace babyshark::c {

std::optional<std::string> instrument(std::string_view source,
                                      const std::set<int>& untraced_lines) {
  std::optional<Preprocessed> program = preprocess(source);
  if (!program) return std::nullopt;
  // The copy is not optimised, so it needs none, and the tracer's templates would not take it.
  std::erase(program->code, std::string_view("volatile"));
  const std::optional<std::vector<Statement>> tree = parse_program(program->code);
  if (!tree) return std::nullopt;
  return Instrumenter(source, *program, untraced_lines).run(*tree);
}

std::optional<std::string> stand_in_if_too_deep(std::string_view source) {
  const std::optional<Preprocessed> program = preprocess(source);
  if (!program || !nests_too_deeply(program->code)) return std::nullopt;
  return "int main() { babyshark_tracer::begin_event(); }\n" + define_sites({}, "!deep\n");
}

std::set<int> lines_with_errors(std::string_view file_name, std::string_view errors) {
  std::set<int> lines;
  const std::string citation = std::string(file_name) + ":";
  for (const std::string& line : split(errors, '\n')) {
    const std::size_t at = line.find(citation);
    // An error inside a template is blamed on the line that needed it.
    if (at == npos ||
        !(has(line, "error") || has(line, "from here") || has(line, "requested here")))
      continue;
    const long number = std::strtol(line.c_str() + at + citation.size(), nullptr, 10);
    if (number > 0) lines.insert(static_cast<int>(number));
  }
  return lines;
}

std::string open_call(std::string_view function, std::initializer_list<int> numbers) {
  std::string code = "babyshark_tracer::" + std::string(function) + "(";
  for (const int number : numbers) code += as_text(number) + ",";
  return code;
}

std::string tracer_call(std::string_view function, std::initializer_list<int> numbers,
                        std::string_view last) {
  std::string code = open_call(function, numbers);
  if (last.empty()) code.pop_back();
  return code.append(last) + ")";
}

Instrumenter::Instrumenter(std::string_view source, const Preprocessed& program,
                           const std::set<int>& untraced_lines)
    : source_(source), lexemes_(program.code), untraced_lines_(untraced_lines), edits_(program) {}

std::string Instrumenter::run(const std::vector<Statement>& program) {
  for (const Statement& each : program) statement(each);
  std::string failures;
  for (const int line : untraced_lines_) failures += "!" + as_text(line) + "\n";
  return edits_.text() + define_sites(sites_, failures);
}

int Instrumenter::add_site(SiteKind kind, Span span, std::string name, std::vector<int> operands) {
  const Lexeme& first = lexemes_[span.first];
  sites_.push_back({.kind = kind,
                    .line = kind == SiteKind::constant ? first.written_line : first.line,
                    .function = context_.function,
                    .loop = context_.loop,
                    .guard = context_.guard,
                    .name = std::move(name),
                    .operands = std::move(operands),
                    .text = text_of(source_, lexemes_, span)});
  return static_cast<int>(sites_.size());
}

int Instrumenter::add_constant(Span span, long long number) {
  constexpr long long infinity = 2'000'000'000;
  return add_site(SiteKind::constant, span, as_text(std::clamp(number, -infinity, infinity)));
}

bool Instrumenter::is_untraced(Span span) const {
  const auto line = untraced_lines_.lower_bound(lexemes_[span.first].line);
  return line != untraced_lines_.end() && *line <= lexemes_[span.end - 1].line;
}

std::string Instrumenter::variable_name(int at, const Symbol& symbol) const {
  return (symbol.kind == Symbol::Kind::local ? "" : "::") + word(at);
}

}  // namespace babyshark::c
