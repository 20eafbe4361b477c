#include "repair/schema.h"

#include "core/strings.h"

namespace babyshark::repair {
namespace {

bool is_insertion(const Change& change) {
  return change.kind == Change::Kind::insert_before || change.kind == Change::Kind::insert_after;
}

/// Whether the statement gives a constant that must be known before the program runs.
bool is_needed_to_compile(const Code& code, const Statement& statement, Span value) {
  const bool is_constant = statement.kind == Statement::Kind::directive ||
                           code.find(statement.span, {"const", "final"}) < statement.span.end;
  if (!is_constant || code.spelling.syntax != Syntax::c) return false;
  const int name = value.first - (statement.kind == Statement::Kind::directive ? 1 : 2);
  for (int at = statement.span.end; at < code.size(); ++at) {
    if (!code.is_name(name) || code[at] != code[name].text) continue;
    const Statement& user = code.statement_at(at);
    const auto has_use = [&](Span span) { return span.has(at); };
    const bool is_declaring =
        user.kind != Statement::Kind::simple && user.kind != Statement::Kind::jump;
    if (is_declaring && (code.is(user.span.first, {"const"}) ||
                         std::none_of(user.values.begin(), user.values.end(), has_use)))
      return true;
  }
  return false;
}

/// The least that can be written twice, with the change and without.
std::optional<Switched> switched_for(const Code& code, const Change& change) {
  using enum Switched::Kind;
  const Statement& own = *change.statement;
  if (is_insertion(change)) {
    // These two hold for the whole function, wherever in it they stand.
    if (own.parent() != nullptr &&
        (change.text.starts_with("global ") || change.text.starts_with("nonlocal ")))
      return Switched{statement, own.parent()->span};
    return own.block->runs ? std::optional(Switched{insertion, own.span, &change}) : std::nullopt;
  }
  for (const Span span : own.values) {
    if (span.has(change.span))
      return is_needed_to_compile(code, own, span) ? std::nullopt
                                                   : std::optional(Switched{value, span});
  }
  // A statement that holds the rest of the program, as a callback does, is too large to repeat.

  if (!own.block->runs || own.span.size() > most_statement_tokens || !own.span.has(change.span))
    return std::nullopt;
  if (own.kind == Statement::Kind::simple || own.kind == Statement::Kind::jump ||
      change.kind == Change::Kind::remove)
    if (own.kind != Statement::Kind::declaration) return Switched{statement, own.span};
  const bool changes_scope = own.kind == Statement::Kind::declaration && !code.is_python() &&
                             own.block->has_braces && change.span.first == own.span.first;
  return changes_scope ? std::optional(Switched{block, own.block->span}) : std::nullopt;
}

bool covers(const Switched& outer, const Switched& inner) {
  const bool stands_beside = inner.kind == Switched::Kind::insertion && inner.span == outer.span;
  return outer.kind != Switched::Kind::insertion && outer.span.has(inner.span) && !stands_beside;
}

std::set<Switched> switched_for(const Code& code, const Edit& edit) {
  std::set<Switched> all;
  for (const Change& change : edit.changes) {
    if (change.kind == Change::Kind::declare) continue;
    const std::optional<Switched> switched = switched_for(code, change);
    if (!switched) return {};
    all.insert(*switched);
  }
  std::set<Switched> outermost;
  for (const Switched& inner : all) {
    if (std::none_of(all.begin(), all.end(),
                     [&](const Switched& outer) { return outer != inner && covers(outer, inner); }))
      outermost.insert(inner);
  }
  return outermost;
}

}  // namespace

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

Schema::Schema(const Code& code, const Edits& edits) {
  constexpr std::size_t most_versions = 100;  // Python cannot parse a much longer chain.
  for (const Edit* const edit : edits) {
    const std::set<Switched> needed = switched_for(code, *edit);
    const auto is_full = [&](const Switched& switched) {
      return switches_.contains(switched) && switches_.at(switched).edits.size() == most_versions;
    };
    if (needed.empty() || std::any_of(needed.begin(), needed.end(), is_full)) continue;
    edits_.push_back(edit);
    switched_by_[edit] = needed;
    for (const Switched& switched : needed)
      switches_.emplace(switched, Switch{static_cast<int>(switches_.size())})
          .first->second.edits.push_back(edit);
  }
  const Writer writer(code, *this);
}

std::string Schema::switches(const Edits& edits, int most_ticks) const {
  std::string text = as_text(most_ticks) + " " + as_text(switches_.size());
  for (const Edit* const edit : edits) {
    for (const Switched& switched : switched_by_.at(edit)) {
      const auto& [index, versions] = switches_.at(switched);
      text += " " + as_text(index) + " " +
              as_text(std::find(versions.begin(), versions.end(), edit) - versions.begin() + 1);
    }
  }
  return text;
}

bool Schema::clash(const Edit& a, const Edit& b) const {
  for (const Switched& one : switched_by_.at(&a)) {
    for (const Switched& other : switched_by_.at(&b)) {
      if (one == other || covers(one, other) || covers(other, one)) return true;
    }
  }
  return false;
}

Edits Schema::edits_clear_of(const std::set<int>& lines) const {
  std::set<const Edit*> cited;
  for (const auto& [line, edits] : edits_on_line_) {
    if (lines.contains(line)) cited.insert(edits.begin(), edits.end());
  }
  // An error on none of their lines, such as a missing return, comes from a changed flow.
  const auto jumps = [](const Change& change) {
    return change.statement->kind == Statement::Kind::jump || has(change.text, "break") ||
           has(change.text, "return");
  };
  const auto restructures = [](const Change& change) {
    return change.kind != Change::Kind::replace;
  };
  Edits clear = edits_;
  std::erase_if(clear, [&](const Edit* edit) { return cited.contains(edit); });
  for (const auto is_risky : {+jumps, +restructures}) {
    if (clear != edits_) break;
    std::erase_if(clear, [&](const Edit* edit) {
      return is_generic(edit->kind) &&
             std::any_of(edit->changes.begin(), edit->changes.end(), is_risky);
    });
  }
  return clear;
}

}  // namespace babyshark::repair
