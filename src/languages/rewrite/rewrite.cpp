#include "languages/rewrite/rewrite.h"

#include <map>
#include <set>
#include <utility>

namespace babyshark {
namespace {

using enum StepKind;
using Variables = std::vector<Variable>;

/// Each method that walks over a part of the code returns the token after it.
class Rewriter {
 public:
  Rewriter(std::string_view source, const Dialect& dialect)
      : source_(source),
        dialect_(dialect),
        code_(source, dialect.syntax),
        scripted_(dialect.syntax == Syntax::javascript) {}

  std::string run() {
    if (scripted_)
      statements(0, code_.size());
    else
      members(0, code_.size(), "");
    std::string text;
    std::size_t copied = 0;
    for (const auto& [offset, added] : additions_)
      text.append(source_.substr(copied, offset - copied)).append(added), copied = offset;
    return text.append(source_.substr(copied));
  }

 private:
  /// Additions at one place stay in the order in which they were made.
  void add_after(int token, const std::string& text) { additions_[code_[token].end] += text; }
  void add_before(int token, const std::string& text) { additions_[code_[token].start] += text; }

  int new_site(int token) {
    const int line = code_[token].line;
    return line * sites_per_line + std::min(sites_[line]++, sites_per_line - 1);
  }

  /// The code for a step, which names the variables in [from, to).
  std::string step(StepKind kind, int site, int from = 0, int to = 0) const {
    Variables visible;
    std::vector<bool> mentioned;
    std::set<std::string_view> names;
    for (auto variable = scope_.rbegin(); variable != scope_.rend(); ++variable) {
      if (!names.insert(variable->name).second) continue;
      visible.push_back(*variable);
      mentioned.push_back(false);
      for (int i = from; i < to && i != variable->at; ++i)
        mentioned.back() = mentioned.back() || (code_[i] == variable->name && code_[i - 1] != ".");
    }
    return dialect_.step(kind, site, visible, mentioned);
  }

  std::string declare(const Variables& variables) {
    std::string text;
    for (const Variable& variable : variables) {
      scope_.push_back(variable);
      text += dialect_.keep(variable, false);
    }
    return text;
  }

  Variables declared_in(int from, int to) const {
    if (!scripted_) return typed_declaration(code_, from, to);
    if (code_.is(from, {"let", "const", "var"})) return bound_names(code_, from + 1, to);
    const bool known = std::any_of(scope_.begin(), scope_.end(),
                                   [&](const Variable& v) { return code_[from] == v.name; });
    const bool makes_a_global = code_[from].is_name() && code_[from + 1] == "=" && !known;
    return makes_a_global ? bound_names(code_, from, from + 1) : Variables{};
  }

  /// The declarations in a file or in the body of class `owner`. Returns its fields.
  Variables members(int from, int to, std::string_view owner) {
    Variables fields;
    for (int end = 0; from < to; from = end + 1) {
      while (code_.is(from, {"public", "private", "protected"}) && code_[from + 1] == ":")
        from += 2;
      end = code_.find(from, to, {";", "{"});
      const int keyword =
          code_.find(from, end, {"class", "struct", "interface", "enum", "namespace", "(", "="});
      if (code_[end] == "{" && keyword < end && !code_.is(keyword, {"(", "="}) &&
          code_.find(keyword, end, {"(", "="}) == end) {
        type_body(from, keyword, end, !owner.empty());
        end = code_.partner(end);
        // In C and C++, variables of the type may follow.
        const int semicolon = code_.find(end + 1, to, {";", "{", "("});
        if (code_[semicolon] != ";" || !code_.is(end + 2, {";", ",", "["})) continue;
        end = semicolon;
      } else if (code_[end] == "{" && code_[keyword] != "=") {
        const bool is_method =
            !owner.empty() && !code_.mentions(from, keyword, {"static", "friend"});
        // Constructors only copy what they are given, and a step may not come first in one.
        if (code_[keyword] == "(" && code_[keyword - 1] != owner &&
            !code_.mentions(from, end, {"constexpr"}))
          function(code_[keyword - 1] == "operator" ? code_.after(keyword) : keyword, end,
                   is_method, false);
        end = code_.partner(end);
        if (code_[keyword] == "(" || code_[end + 1] != ";") continue;
        ++end;
      } else {
        end = code_.find(end, to, {";"});
        expression(from, end);
      }
      for (const Variable& variable : typed_declaration(code_, from, end + 1)) {
        if (owner.empty()) add_after(end, dialect_.keep(variable, true));
        if (!code_.mentions(from, variable.at, {"static"})) fields.push_back(variable);
      }
    }
    return fields;
  }

  void type_body(int from, int keyword, int open, bool nested) {
    if (code_.is(keyword, {"enum", "interface"})) return;
    const int close = code_.partner(open);
    if (code_[keyword] == "namespace") return void(members(open + 1, close, ""));
    const std::string_view name = code_[keyword + 1].text;
    const Variables fields = members(open + 1, close, name);
    const std::size_t start = code_[from].start;
    add_before(close, dialect_.describe(source_.substr(start, code_[keyword].end - start), name,
                                        nested, fields));
  }

  /// `parameters` is their bracket, or the only one's name.
  void function(int parameters, int open, bool is_method, bool sees_outside) {
    const Variables outside = sees_outside ? scope_ : std::exchange(scope_, {});
    const bool bracketed = code_[parameters] == "(";
    const int from = parameters + (bracketed ? 1 : 0);
    const int to = bracketed ? code_.partner(parameters) : parameters + 1;
    Variables given = scripted_ ? bound_names(code_, from, to) : typed_parameters(code_, from, to);
    if (is_method) given.push_back({std::string(dialect_.self), open});
    const std::string kept = declare(given);
    add_after(open, kept + step(jump, new_site(parameters)));
    statements(open + 1, code_.partner(open));
    scope_ = outside;
  }

  /// Finds the functions inside an expression.
  void expression(int from, int to) {
    for (int at = from; at < to; ++at) {
      if (code_[at] != "{") continue;
      const bool arrow = code_[at - 1] == ">" && code_.is(at - 2, {"=", "-"});
      const int parameters = code_.partner(at - (arrow ? 3 : 1));
      const bool called = code_[parameters] == "(" && parameters < at - 1;
      const bool lambda = called && code_[parameters - 1] == "]";
      if (arrow || lambda || (called && scripted_)) {
        const bool by_reference =
            lambda && code_[parameters - 2] == "&" && code_[parameters - 3] == "[";
        const bool is_method =
            scripted_ && !arrow && code_.mentions(at, code_.partner(at), {"this"});
        if (!code_.is(parameters - 1, {"constructor"}))
          function(parameters, at, is_method, scripted_ || by_reference);
        at = code_.partner(at);
      }
    }
  }

  void statements(int from, int to) {
    const std::size_t outside = scope_.size();
    while (from < to) {
      if (!code_.is(from, {"case", "default"})) {
        from = statement(from, to);
        continue;
      }
      scope_.resize(outside);  // A jump to this label passes over their values.
      from = code_.find(from, to, {":", "-"});
      while (code_[from] == "-" && code_[from + 1] != ">")
        from = code_.find(from + 1, to, {":", "-"});
      if (code_[from++] != ":") break;  // After an arrow, Java takes one statement only.
    }
    scope_.resize(outside);
  }

  /// A branch or the body of a loop, in braces of ours that start with `opening`.
  int body(int from, int to, const std::string& opening) {
    const std::size_t outside = scope_.size();
    add_after(from - 1, "{" + opening);
    const int end = statement(from, to);
    add_after(end - 1, "}");
    scope_.resize(outside);
    return end;
  }

  int branch(int from, int to) {
    const int open = code_.find(from, to, {"("});
    expression(open, code_.partner(open));
    const std::string tested = step(test, new_site(from));
    const int end = body(code_.after(open), to, tested);
    if (code_[end] == "else") return body(end + 1, to, tested);
    add_after(end - 1, "else{" + tested + "}");
    return end;
  }

  /// `first` is its label, if it has one.
  int loop(int first, int from, int to) {
    const std::size_t outside = scope_.size();
    const int site = new_site(from);
    add_before(first, step(loop_entry, site));
    int open = code_.find(from, to, {"("});
    int end = 0;
    if (code_[from] == "do") {
      open = body(from + 1, to, step(loop_round, site)) + 1;
      end = code_.after(open) + (code_[code_.after(open)] == ";" ? 1 : 0);
    } else {
      const int head_end = code_.find(open + 1, code_.partner(open), {";"});
      const std::string kept = code_[from] == "for" ? declare(declared_in(open + 1, head_end)) : "";
      end = body(code_.after(open), to, kept + step(loop_round, site));
    }
    scope_.resize(outside);
    // Java refuses a statement that cannot be reached.
    const int condition =
        code_[from] == "for" ? code_.find(open + 1, code_.partner(open), {";"}) + 1 : open + 1;
    const bool endless = code_[condition] == ";" ||
                         (code_[condition] == "true" && code_.is(condition + 1, {")", ";"}));
    if (!endless) add_after(end - 1, ";" + step(test, code_[from] == "do" ? new_site(open) : site));
    return end;
  }

  /// Where JavaScript would put a semicolon.
  bool line_ends_statement(int last) const {
    const auto doubled = [&](int at) {
      return code_.is(at, {"+", "-"}) && code_[at + 1] == code_[at].text;
    };
    const Token& next = code_[last + 1];
    return next.line > code_[last].line &&
           (code_[last].is_word() || code_[last].is_string || code_.is(last, {")", "]", "}"}) ||
            doubled(last - 1)) &&
           (next.is_word() || next.is_string || next == "{" || doubled(last + 1)) &&
           !code_.is(last, {"const", "let", "var", "new"}) &&
           !code_.is(last + 1, {"in", "of", "instanceof"});
  }

  int simple_statement(int from, int to) {
    int end = code_.after(from);
    while (end < to && code_[end - 1] != ";" &&
           !(scripted_ && code_[end] != ";" && line_ends_statement(end - 1)))
      end = code_.after(end);
    const bool jumps = code_.is(from, {"return", "break", "continue", "throw", "goto", "yield"});
    if (jumps) add_before(from, step(jump, new_site(from)));
    if (code_.is(from, {"struct", "class"}) && code_[from + 2] == "{" && !scripted_)
      type_body(from, from, from + 2, true);
    else
      expression(from, end);
    const std::string closing = code_[end - 1] == ";" ? "" : ";";
    if (jumps) return add_after(end - 1, closing), end;
    const bool prints =
        code_.mentions(from, end,
                       {"printf", "puts", "putchar", "cout", "print", "println", "write", "log"}) &&
        !code_.mentions(from, end, {"{", "cerr", "stderr", "err", "tie"});
    const std::string kept = declare(declared_in(from, end));
    add_after(end - 1, closing + kept +
                           step(prints ? print : StepKind::statement, new_site(from), from, end));
    return end;
  }

  int statement(int from, int to) {
    const int first = from;
    if (code_[from].is_name() && code_[from + 1] == ":" && code_[from + 2] != ":") from += 2;
    if (code_[from] == ";" || from >= to) return from + 1;
    if (code_[from] == "{") return statements(from + 1, code_.partner(from)), code_.after(from);
    if (code_[from] == "if") return branch(from, to);
    const int past = code_.after(from + 1);
    const bool loop_macro = !scripted_ && code_[from].is_name() && code_[from + 1] == "(" &&
                            (code_[past] == "{" || code_[past].is_name()) &&
                            !code_.is(from, {"return"});
    if (code_.is(from, {"try", "catch", "finally", "switch", "synchronized"})) {
      const int end = statement(code_.find(from, to, {"{"}), to);
      return code_.is(end, {"catch", "finally"}) ? statement(end, to) : end;
    }
    if (code_.is(from, {"for", "while", "do"}) || loop_macro) return loop(first, from, to);
    if (scripted_ && (code_.is(from, {"function", "class"}) || code_.is(from + 1, {"function"}))) {
      const int end = code_.after(code_.find(from, to, {"{"}));
      return expression(from, end), end;
    }
    return simple_statement(from, to);
  }

  std::string_view source_;
  const Dialect& dialect_;
  const Code code_;
  const bool scripted_;  // Statements stand outside functions, and names have no types.
  std::map<std::size_t, std::string> additions_;
  std::map<int, int> sites_;  // How many each line has.
  Variables scope_;
};

}  // namespace

std::string rewrite(std::string_view source, const Dialect& dialect) {
  return Rewriter(source, dialect).run();
}

}  // namespace babyshark
