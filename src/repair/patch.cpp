#include "repair/patch.h"

#include <set>

#include "core/strings.h"

namespace babyshark::repair {
namespace {

/// Bytes of the source, and what takes their place.
struct Splice {
  std::size_t start, end;
  std::string text;
};

class Splicer {
 public:
  Splicer(const Code& code, const Edits& edits) : code_(code) {
    std::set<const Block*> added_to;
    std::set<const Statement*> removed;
    for (const Edit* const edit : edits) {
      for (const Change& change : edit->changes) {
        if (change.kind == Change::Kind::remove) removed.insert(change.statement);
        if (change.kind >= Change::Kind::insert_before) added_to.insert(change.statement->block);
      }
    }
    const auto lacks_braces = [&](const Block* block) {
      return !code.is_python() && !block->has_braces && block->owner != nullptr;
    };
    for (const Block* const block : added_to) {
      if (lacks_braces(block)) insert(code[block->span.first - 1].end, " {");
    }
    for (const Edit* const edit : edits) {
      for (const Change& change : edit->changes) {
        const std::vector<const Statement*>& all = change.statement->block->statements;
        const bool empties_block =
            change.statement == all[0] && !added_to.contains(change.statement->block) &&
            std::all_of(all.begin(), all.end(), [&](auto* each) { return removed.contains(each); });
        apply(change, empties_block && !change.statement->block->has_braces);
      }
    }
    for (const Block* const block : added_to) {
      if (lacks_braces(block)) insert_after(*block->statements[0], "}", block->owner->span.first);
    }
    std::stable_sort(splices.begin(), splices.end(), [](const Splice& a, const Splice& b) {
      return std::tie(a.start, a.end) < std::tie(b.start, b.end);
    });
  }

  std::vector<Splice> splices;

 private:
  std::size_t line_start(int token) const {
    return code_.source.substr(0, code_[token].start).rfind('\n') + 1;
  }

  /// After its line end, or at the end of the file.
  std::size_t next_line(int token) const {
    return std::min(code_.source.find('\n', code_[token].end), code_.source.size() - 1) + 1;
  }

  std::string indentation(int token) const {
    const std::string line = line_around(code_.source, code_[token].start);
    return line.substr(0, line.find_first_not_of(" \t"));
  }

  /// The step by which the block around the statement is indented.
  std::string indentation_step(const Statement& near) const {
    for (const Block& block : code_.blocks) {
      if (block.owner == nullptr || block.statements.empty() || block.span.end < near.span.end)
        continue;
      const std::string inner = indentation(block.statements[0]->span.first);
      const std::string outer = indentation(block.owner->span.first);
      if (inner.size() > outer.size()) return inner.substr(outer.size());
    }
    return "    ";
  }

  bool has_own_lines(const Statement& statement) const {
    return code_.starts_line(statement.span.first) && code_.starts_line(statement.span.end);
  }

  std::string as_lines(const std::string& text, const Statement& beside, int indented_like) const {
    std::string lines;
    for (const std::string& line : split(text, '\n')) {
      const std::size_t levels = std::min(line.find_first_not_of('\t'), line.size());
      lines += indentation(indented_like) +
               replaced(line.substr(0, levels), "\t", indentation_step(beside)) +
               line.substr(levels) + line_end_;
    }
    return lines;
  }

  static std::string on_one_line(const std::string& text) {
    return replaced(replaced(text, "\t", ""), "\n", " ");
  }

  /// What must stand between it and another statement on its line.
  std::string separator_after(const Statement& statement) const {
    return code_.is(statement.span.end - 1, {";", "}"}) ? " " : "; ";
  }

  void insert(std::size_t at, std::string text) { splices.push_back({at, at, std::move(text)}); }

  void insert_after(const Statement& statement, const std::string& text, int indented_like) {
    const int last = statement.span.end - 1;
    if (!has_own_lines(statement))
      return insert(code_[last].end,
                    (text == "}" ? " " : separator_after(statement)) + on_one_line(text));
    const bool has_line_end = code_.source[next_line(last) - 1] == '\n';
    insert(next_line(last),
           (has_line_end ? "" : line_end_) + as_lines(text, statement, indented_like));
  }

  void apply(const Change& change, bool must_leave_something) {
    const Statement& statement = *change.statement;
    const int first = statement.span.first, last = statement.span.end - 1;
    switch (change.kind) {
      case Change::Kind::replace:
        return splices.push_back(
            {code_[change.span.first].start, code_[change.span.end - 1].end, change.text});
      case Change::Kind::remove:
        if (must_leave_something)
          return splices.push_back(
              {code_[first].start, code_[last].end, code_.is_python() ? "pass" : "{}"});
        if (has_own_lines(statement))
          return splices.push_back({line_start(first), next_line(last), ""});
        return splices.push_back(
            {code_[first].start,
             code_.starts_line(last + 1) ? code_[last].end : code_[last + 1].start, ""});
      case Change::Kind::insert_after: return insert_after(statement, change.text, first);
      case Change::Kind::insert_before:
      case Change::Kind::declare:
        if (code_.starts_line(first))
          return insert(line_start(first), as_lines(change.text, statement, first));
        return insert(code_[first].start,
                      on_one_line(change.text) + (code_.is_python() ? "; " : " "));
    }
  }

  const Code& code_;
  std::string line_end_ = has(code_.source, "\r\n") ? "\r\n" : "\n";
};

/// For the splices in whole lines of the source, from the byte `start` up to `end`.
Hunk make_hunk(std::string_view source, std::size_t start, std::size_t end,
               std::span<const Splice> splices) {
  std::string text;
  std::size_t copied = start;
  for (const Splice& splice : splices) {
    text.append(source.substr(copied, std::max(copied, splice.start) - copied)).append(splice.text);
    copied = std::max(copied, splice.end);
  }
  Hunk hunk = {static_cast<int>(std::count(source.begin(), source.begin() + start, '\n')), 0,
               lines_with_ends(text.append(source.substr(copied, end - copied)))};
  std::vector<std::string> old = lines_with_ends(source.substr(start, end - start));
  for (; !old.empty() && !hunk.added.empty() && old.back() == hunk.added.back(); old.pop_back())
    hunk.added.pop_back();
  const auto [old_rest, added_rest] =
      std::mismatch(old.begin(), old.end(), hunk.added.begin(), hunk.added.end());
  hunk.first += static_cast<int>(old_rest - old.begin());
  hunk.removed = static_cast<int>(old.end() - old_rest);
  hunk.added.erase(hunk.added.begin(), added_rest);
  return hunk;
}

}  // namespace

Patch make_patch(const Code& code, const Edits& edits) {
  const std::string_view source = code.source;
  const std::vector<Splice> splices = Splicer(code, edits).splices;
  const auto line_end = [&](std::size_t at) {
    return std::min(source.find('\n', at), source.size() - 1) + 1;
  };
  Patch patch;
  for (auto first = splices.begin(), last = first; first != splices.end(); first = last) {
    std::size_t end = line_end(first->end);
    for (; last != splices.end() && (last->start < end || end == source.size()); ++last)
      end = std::max(end, line_end(last->end));
    patch.hunks.push_back(
        make_hunk(source, source.substr(0, first->start).rfind('\n') + 1, end, {first, last}));
  }
  std::vector<std::string> lines = lines_with_ends(source);
  for (auto hunk = patch.hunks.rbegin(); hunk != patch.hunks.rend(); ++hunk) {
    const auto rest =
        lines.erase(lines.begin() + hunk->first, lines.begin() + hunk->first + hunk->removed);
    lines.insert(rest, hunk->added.begin(), hunk->added.end());
  }
  patch.result = join(lines, "");
  return patch;
}

}  // namespace babyshark::repair
