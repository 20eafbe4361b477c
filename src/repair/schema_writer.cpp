// The text of a schema.
#include <functional>

#include "core/strings.h"
#include "repair/schema.h"

namespace babyshark::repair {

/// Writes the program anew, with no comments, and with each version on lines of its own.
class Schema::Writer {
 public:
  Writer(const Code& code, Schema& schema) : code_(code), schema_(schema) {
    for (const Edit* const edit : schema.edits_) {
      for (const Change& change : edit->changes) {
        if (change.kind == Change::Kind::declare)
          declarations_[change.statement].insert(change.text);
      }
    }
    write_statements(code.blocks[0]);
    put("\n");
  }

 private:
  using Write = std::function<void()>;

  void put(std::string_view text) {
    schema_.text_ += text;
    line_ += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    if (edit_ != nullptr) schema_.edits_on_line_[line_] = {edit_};
  }

  void new_line() { put(is_in_directive_ ? " " : "\n" + std::string(depth_, '\t')); }

  void put_lines(const std::string& text) {
    for (const std::string& line : split(text, '\n')) {
      new_line();
      put(line);
    }
  }

  void write_body(const Write& write) {
    if (!code_.is_python()) put(" {");
    ++depth_;
    const std::size_t before = schema_.text_.size();
    write();
    if (code_.is_python() && schema_.text_.size() == before) put_lines("pass");
    --depth_;
    put(code_.is_python() ? "" : " }");
  }

  const Change* change_at(Change::Kind kind, int token) const {
    if (edit_ == nullptr) return nullptr;
    for (const Change& change : edit_->changes) {
      if (change.kind == kind && change.span.first == token) return &change;
    }
    return nullptr;
  }

  /// Java refuses a variable that some version would leave unset, so `int a;` becomes `int a = 0;`.
  void put_first_value(int at) {
    const Statement& statement = code_.statement_at(at);
    const int first = statement.span.first;
    if (!code_.spelling.refuses_unset_variables || statement.kind != Statement::Kind::declaration ||
        !statement.block->runs || code_.is(first, {"final", "super", "this"}))
      return;
    for (const Span part : code_.split(statement.span, {",", ";"})) {
      if (part.end != at || part.size() == 0 || code_.find(part, {"="}) < at) continue;
      const bool is_array = code_.is(first + 1, {"["}) || code_.is(at - 1, {"]"});
      const bool is_number =
          code_.is(first, {"int", "long", "short", "byte", "char", "double", "float"});
      put(is_array                       ? " = null"
          : is_number                    ? " = 0"
          : code_.is(first, {"boolean"}) ? " = false"
                                         : " = null");
    }
  }

  /// Returns where it ended, which is past the span if a change reaches beyond that.
  int write_tokens(Span span) {
    int at = span.first;
    while (at < span.end) {
      put_first_value(at);
      if (code_[at].start > code_[at - 1].end && at != code_.statement_at(at).span.first) put(" ");
      const Change* const change = change_at(Change::Kind::replace, at);
      put(change != nullptr ? change->text : code_.text({at, at + 1}));
      at = change != nullptr ? change->span.end : at + 1;
    }
    return at;
  }

  /// Null inside one edit's version, which has no switches of its own.
  const Switch* find_switch(const Switched& switched) const {
    const auto found = schema_.switches_.find(switched);
    return edit_ == nullptr && found != schema_.switches_.end() ? &found->second : nullptr;
  }

  std::string is_set(const Switch& chosen, std::size_t to) const {
    return as_text(code_.spelling.switches) + "[" + as_text(chosen.index) + "] == " + as_text(to);
  }

  void write_value(Span span) {
    const Switch* const chosen = find_switch({Switched::Kind::value, span});
    if (chosen == nullptr) {
      write_tokens(span);
      return;
    }
    put(" (");
    for (std::size_t i = 0; i <= chosen->edits.size(); ++i) {
      edit_ = nullptr;
      new_line();
      schema_.edits_on_line_[line_] = chosen->edits;
      edit_ = i > 0 ? chosen->edits[i - 1] : nullptr;
      const bool is_last = i == chosen->edits.size();
      put(is_last || code_.is_python() ? "(" : is_set(*chosen, i) + " ? (");
      write_tokens(span);
      put(is_last ? ")" : code_.is_python() ? ") if " + is_set(*chosen, i) + " else" : ") :");
    }
    edit_ = nullptr;
    new_line();
    put(")");
  }

  void put_if(const std::string& keyword, const std::string& condition) {
    put_lines(code_.is_python() ? keyword + " " + condition + ":"
                                : keyword + " (" + condition + ")");
  }

  void write_versions(const Switched& switched, const Write& write) {
    const Switch* const chosen = find_switch(switched);
    if (chosen == nullptr) return write();
    for (std::size_t i = 0; i <= chosen->edits.size(); ++i) {
      edit_ = i > 0 ? chosen->edits[i - 1] : nullptr;
      if (i == chosen->edits.size()) {
        put_lines(code_.is_python() ? "else:" : "else");
      } else {
        put_if(i == 0 ? "if" : code_.is_python() ? "elif" : "else if", is_set(*chosen, i));
      }
      write_body(write);
    }
    edit_ = nullptr;
  }

  void write_insertions(const Statement& beside, Change::Kind kind) {
    if (edit_ != nullptr) {
      // Those beside the version itself have switches of their own.
      for (const Change& change : edit_->changes) {
        if (change.statement == &beside && change.kind == kind) put_lines(change.text);
      }
      return;
    }
    for (auto each = schema_.switches_.lower_bound({Switched::Kind::insertion, beside.span});
         each != schema_.switches_.end() && each->first.span == beside.span; ++each) {
      if (each->first.inserted->kind != kind) continue;
      edit_ = each->second.edits[0];
      put_if("if", is_set(each->second, 1));
      write_body([&] { put_lines(each->first.inserted->text); });
      edit_ = nullptr;
    }
  }

  bool is_recursive(const Statement& function) const {
    const int name = code_.find(function.span, {"("}) - 1;
    for (int at = name + 1; at < function.span.end; ++at) {
      if (code_[at] == code_[name].text && code_.is(at + 1, {"("})) return true;
    }
    return false;
  }

  bool declares_global(const Statement& statement) const {
    return code_.is_python() && code_.is(statement.span.first, {"global", "nonlocal"});
  }

  /// Python refuses one that comes after a use of its name, as an edit's may be.
  void write_globals(const Statement& function) {
    for (const Statement& statement : code_.statements) {
      if (declares_global(statement) &&
          code_.enclosing(statement.span.first, Statement::Kind::function) == &function)
        put_lines(code_.text(statement.span));
    }
  }

  void write_block(const Block& block) {
    const Statement& owner = *block.owner;
    write_body([&] {
      if (owner.kind == Statement::Kind::loop ||
          (owner.kind == Statement::Kind::function && is_recursive(owner)))
        put_lines(as_text(code_.spelling.tick) + as_text(code_.spelling.terminator));
      if (owner.kind == Statement::Kind::function) write_globals(owner);
      write_versions({Switched::Kind::block, block.span}, [&] { write_statements(block); });
      if (!code_.is_python()) new_line();
    });
  }

  void write_statement(const Statement& statement) {
    const Change* const removed = change_at(Change::Kind::remove, statement.span.first);
    if ((removed != nullptr && removed->statement == &statement) || declares_global(statement))
      return;
    std::map<Span, const Block*> parts;  // Null for a value.
    for (const Span value : statement.values) parts[value] = nullptr;
    for (const Block* const block : statement.blocks) parts[block->span] = block;
    new_line();
    is_in_directive_ = statement.kind == Statement::Kind::directive;
    int at = statement.span.first;
    for (const auto& [span, block] : parts) {
      at = write_tokens({at, span.first});
      if (span.first < at) continue;
      block != nullptr ? write_block(*block) : write_value(span);
      at = span.end;
      if (block != nullptr && code_.is_python() && at < statement.span.end) {
        new_line();
        put(code_[at++].text);
      }
    }
    write_tokens({at, statement.span.end});
    is_in_directive_ = false;
    if (code_.spelling.syntax == Syntax::javascript &&
        statement.kind <= Statement::Kind::declaration && !code_.is(statement.span.end - 1, {";"}))
      put(";");
  }

  void write_statements(const Block& block) {
    for (const Statement* const statement : block.statements) {
      for (const std::string& text : declarations_[statement]) put_lines(text);
      write_insertions(*statement, Change::Kind::insert_before);
      write_versions({Switched::Kind::statement, statement->span},
                     [&] { write_statement(*statement); });
      write_insertions(*statement, Change::Kind::insert_after);
    }
  }

  const Code& code_;
  Schema& schema_;
  std::map<const Statement*, std::set<std::string>> declarations_;
  const Edit* edit_ = nullptr;  // Whose version is being written.
  int line_ = 1;
  std::size_t depth_ = 0;
  bool is_in_directive_ = false;
};

void Schema::write(const Code& code) { const Writer writer(code, *this); }

}  // namespace babyshark::repair
