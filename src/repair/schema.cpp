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
  write(code);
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
