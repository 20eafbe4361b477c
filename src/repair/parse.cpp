#include "repair/parse.h"

#include "core/strings.h"

namespace babyshark::repair {
namespace {

using Kind = Statement::Kind;

class Parser {
 public:
  explicit Parser(Code& code) : code_(code) {}

  bool parse_file() {
    Block& file = code_.blocks.emplace_back(Block{{0, code_.size()}});
    file.runs = code_.spelling.syntax != Syntax::c;
    fill(file, file.span);
    return !is_too_deep_;
  }

 private:
  void fill(Block& block, Span span) {
    while (span.size() > 0) span.first = add_statement(block, span);
  }

  /// Each `add_` and `read_` takes what starts the span, and returns the token after it.
  int add_statement(Block& block, Span rest) {
    constexpr int deepest = 60;
    Statement& statement = code_.statements.emplace_back(Statement{.block = &block});
    block.statements.push_back(&statement);
    is_too_deep_ = ++depth_ > deepest || is_too_deep_;
    const int end = is_too_deep_        ? rest.end
                    : code_.is_python() ? read_python(statement, rest)
                                        : read_braced(statement, rest);
    --depth_;
    statement.span = {rest.first, std::clamp(end, rest.first + 1, rest.end)};
    return statement.span.end;
  }

  Block& add_block(Statement& owner, Span span) {
    Block& block = code_.blocks.emplace_back(Block{.span = span, .owner = &owner});
    owner.blocks.push_back(&block);
    return block;
  }

  void add_condition(Statement& statement, Span span) const {
    if (span.size() <= 0) return;
    statement.conditions.push_back(span);
    // Java knows that nothing follows `while (true)` only while that is a constant.
    if (code_.key(span) != code_.spelling.yes) statement.values.push_back(span);
  }

  int line_end(Span rest) const {
    int at = code_.skip(rest.first);
    while (at < rest.end && !code_.starts_line(at)) at = code_.skip(at);
    return at;
  }

  // Python

  std::size_t column(int at) const {
    return code_[at].start - (code_.source.substr(0, code_[at].start).rfind('\n') + 1);
  }

  int read_python(Statement& statement, Span rest) {
    const int first = rest.first;
    const Span line = {first, line_end(rest)};
    if (!code_.is(first, {"if", "while", "for", "def", "class", "try", "with", "async"}) &&
        !code_.is(line.end - 1, {":"})) {
      statement.kind =
          code_.is(first, {"return", "break", "continue"}) ? Kind::jump
          : code_.is(first, {"global", "nonlocal", "import", "from", "@"}) || code_[first].is_string
              ? Kind::declaration
              : Kind::simple;
      return std::min(code_.find(line, {";"}) + 1, line.end);
    }
    statement.kind = code_.is(first, {"if"})             ? Kind::branch
                     : code_.is(first, {"while", "for"}) ? Kind::loop
                     : code_.is(first, {"def"})          ? Kind::function
                                                         : Kind::other;
    do {
      rest.first = read_clause(statement, rest);
    } while (rest.size() > 0 && code_.is(rest.first, {"elif", "else", "except", "finally"}));
    return rest.first;
  }

  int read_clause(Statement& statement, Span rest) {
    int end = line_end(rest);
    const Span header = {rest.first + 1, code_.find({rest.first, end}, {":"})};
    if (code_.is(rest.first, {"if", "elif", "while"})) add_condition(statement, header);
    if (code_.is(rest.first, {"for"}))
      statement.values.push_back({code_.find(header, {"in"}) + 1, header.end});
    while (end < rest.end && column(end) > column(rest.first)) end = line_end({end, rest.end});
    Block& body = add_block(statement, {std::min(header.end + 1, end), end});
    body.runs = !code_.is(rest.first, {"match"});
    fill(body, body.span);
    return end;
  }

  // C, C++, Java and JavaScript

  int add_braces(Statement& owner, int open, bool runs = true) {
    Block& block = add_block(owner, {open, code_.skip(open)});
    std::tie(block.has_braces, block.runs) = std::pair(true, runs);
    fill(block, {open + 1, block.span.end - 1});
    return block.span.end;
  }

  int add_body(Statement& owner, Span rest) {
    if (rest.size() <= 0) return rest.end;
    if (code_.is(rest.first, {"{"})) return add_braces(owner, rest.first);
    Block& block = add_block(owner, rest);
    return block.span.end = add_statement(block, rest);
  }

  int read_braced(Statement& statement, Span rest) {
    const int first = rest.first;
    statement.kind = Kind::other;
    if (code_.is(first, {"#"})) return read_directive(statement, rest);
    if (code_.is(first, {"{"})) return add_braces(statement, first);
    if (code_.is(first, {"if"})) return read_branch(statement, rest);
    if (code_.is(first, {"for", "while", "do"})) return read_loop(statement, rest);
    if (code_.is(first, {"case", "default"})) return code_.find(rest, {":", "->", ";"}) + 1;
    if (code_.is(first + 1, {":"}))
      return code_.is(first + 2, {"for", "while", "do"})
                 ? read_loop(statement, {first + 2, rest.end})
                 : first + 2;
    if (!code_.is(first, {"try", "switch"})) return read_plain(statement, rest);
    do {
      rest.first = add_body(statement, {code_.find(rest, {"{"}), rest.end});
    } while (rest.size() > 0 && code_.is(rest.first, {"catch", "finally"}));
    return rest.first;
  }

  int read_directive(Statement& statement, Span rest) {
    statement.kind = Kind::directive;
    const int end = line_end(rest), value = rest.first + 3;
    if (code_.is(rest.first + 1, {"define"}) && code_.is_number(value) && end == value + 1)
      statement.values.push_back({value, end});
    return end;
  }

  /// The condition in the brackets that open there. One that declares a variable is left alone.
  int read_condition(Statement& statement, int open) {
    if (!code_.is_name(open + 1) || !code_.is_name(open + 2))
      add_condition(statement, {open + 1, code_.partner(open)});
    return code_.skip(open);
  }

  int read_branch(Statement& statement, Span rest) {
    statement.kind = Kind::branch;
    for (int at = rest.first;; ++at) {
      const bool is_last = !code_.is(at, {"if"});
      at = add_body(statement, {is_last ? at : read_condition(statement, at + 1), rest.end});
      if (is_last || at >= rest.end || !code_.is(at, {"else"})) return at;
    }
  }

  int read_loop(Statement& statement, Span rest) {
    statement.kind = Kind::loop;
    if (code_.is(rest.first, {"do"})) {
      const int end =
          read_condition(statement, add_body(statement, {rest.first + 1, rest.end}) + 1);
      return end + (code_.is(end, {";"}) ? 1 : 0);
    }
    const int open = code_.find(rest, {"("});
    const std::vector<Span> parts = code_.split({open + 1, code_.partner(open)}, {";"});
    if (code_.is(rest.first, {"while"})) read_condition(statement, open);
    if (parts.size() == 1) add_value(statement, {code_.find(parts[0], {"of"}) + 1, parts[0].end});
    if (parts.size() == 3) {
      add_first_values(statement, parts[0]);
      add_condition(statement, parts[1]);
    }
    return add_body(statement, {code_.skip(open), rest.end});
  }

  /// In JavaScript, a line's end may stand for a semicolon.
  bool ends_before(int at) const {
    const auto is_value = [&](int token) {
      return code_[token].is_word() || code_[token].is_string;
    };
    return code_.spelling.syntax == Syntax::javascript && code_.starts_line(at) &&
           (is_value(at - 1) || code_.is(at - 1, {")", "]", "}", "++", "--"})) &&
           (is_value(at) || code_.is(at, {"++", "--"}));
  }

  /// A class, a function, a declaration or an expression.
  int read_plain(Statement& statement, Span rest) {
    int end = code_.skip(rest.first);
    while (end < rest.end && !code_.is(end - 1, {";"}) && !ends_before(end)) end = code_.skip(end);
    const Span whole = {rest.first, std::min(end, rest.end)};
    const int brace = code_.find(whole, {"{"});
    const Span header = {rest.first, brace};
    const auto has = [&](std::initializer_list<std::string_view> words) {
      return code_.find(header, words) < brace;
    };
    const bool is_definition =
        brace < whole.end && (!has({"=", "return", "new"}) || has({"operator"}));
    if (is_definition && (has({"("}) || code_.is(brace - 1, {"static"}))) {
      statement.kind = Kind::function;
      return add_braces(statement, brace);
    }
    if (is_definition && has({"class", "struct", "interface", "namespace"}))
      return add_braces(statement, brace, false);

    add_lambdas(statement, whole);
    statement.kind = code_.is(rest.first, {"return", "break", "continue"}) ? Kind::jump
                     : !statement.block->runs || declares(rest.first)      ? Kind::declaration
                                                                           : Kind::simple;
    if (statement.kind == Kind::declaration && !has({"constexpr", "enum", "using", "import"}))
      add_first_values(statement, {whole.first, code_.find(whole, {";"})});
    return whole.end;
  }

  bool declares(int at) const {
    if (code_.is(at, {"let", "const", "var", ";"})) return true;
    if (code_.is(at, {"super", "this"}) && code_.is(at + 1, {"("}))
      return true;  // It must be first.
    if (!code_.is_name(at) || code_.is(at, {"delete"})) return false;
    for (++at; code_.is(at, {".", "::"});) at += 2;
    if (code_.is(at, {"<"}) && code_.partner(at) > at) at = code_.skip(at);
    while (code_.is(at, {"*", "&"}) || (code_.is(at, {"["}) && code_.skip(at) == at + 2))
      at = code_.skip(at);
    return !ends_before(at) && (code_.is_name(at) || code_.is(at - 1, {"auto", "&"}));
  }

  void add_lambdas(Statement& statement, Span span) {
    for (int at = span.first; at < span.end; ++at) {
      if (!code_.is(at, {"{"}) || !code_.is(at - 1, {")", "=>", "->"})) continue;
      const bool has_statements =
          code_.spelling.syntax != Syntax::c || has(code_.key({at, code_.skip(at)}), ";");
      if (!has_statements) continue;         // As in C's `(Cell){row, col}`.
      int type = code_.partner(at - 1) - 1;  // As in `new Comparator<Fish>() {`.
      if (code_.is(type, {">"})) type = code_.partner(type) - 1;
      at = add_braces(statement, at, !code_.is(at - 1, {")"}) || !code_.is(type - 1, {"new"})) - 1;
    }
  }

  void add_first_values(Statement& statement, Span declarators) {
    for (const Span part : code_.split(declarators, {","}))
      add_value(statement, {code_.find(part, {"="}) + 1, part.end});
  }

  void add_value(Statement& statement, Span span) {
    if (span.size() <= 0) return;
    if (code_.spelling.syntax == Syntax::c && code_.is(span.first, {"{"})) {
      for (const Span item : code_.split({span.first + 1, span.end - 1}, {","}))
        add_value(statement, item);
    } else if (std::none_of(statement.blocks.begin(), statement.blocks.end(),
                            [&](const Block* block) { return span.has(block->span); })) {
      statement.values.push_back(span);
    }
  }

  Code& code_;
  int depth_ = 0;
  bool is_too_deep_ = false;
};

}  // namespace

bool parse(Code& code) { return Parser(code).parse_file(); }

}  // namespace babyshark::repair
