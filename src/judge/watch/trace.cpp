#include "judge/watch/trace.h"

#include <charconv>
#include <memory>

#include "core/strings.h"

namespace babyshark {
namespace {

/// Takes a number from the start of `text`, and the one character after it.
template <class Number>
Number take_number(std::string_view& text) {
  Number number = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
  return number;
}

/// The fields of one variable, as a tree that follows the nesting of its values.
struct Shape {
  using Numbers = std::vector<std::pair<Cell, int>>;

  std::string key;
  Field field;
  Numbers before, now;
  std::map<std::string, std::unique_ptr<Shape>, std::less<>> parts;

  Shape& part(std::string_view suffix, int more_indexes = 0) {
    auto found = parts.find(suffix);
    if (found == parts.end()) {
      found = parts.emplace(suffix, std::make_unique<Shape>()).first;
      found->second->key = key + std::string(suffix);
      found->second->field = {field.indexes + more_indexes, suffix[0] == '<'};
    }
    return *found->second;
  }

  /// Records what differs between the value that was just read and the one before.
  void settle(int step) {
    if (field.is_set) std::sort(now.begin(), now.end());
    auto old = before.begin();
    const auto drop_those_before = [&](Cell at) {
      for (; old != before.end() && old->first<at; ++old, field.shrinks = field.indexes> 0)
        field.writes.push_back({step, old->first, absent});
    };
    for (const auto& [at, value] : now) {
      drop_those_before(at);
      const bool known = old != before.end() && old->first == at;
      if (!known || old->second != value) field.writes.push_back({step, at, value});
      if (known) ++old;
    }
    drop_those_before({INT_MAX, 0});
    before.swap(now);
    now.clear();
    for (const auto& [suffix, shape] : parts) shape->settle(step);
  }

  void collect(std::map<std::string, Field>& fields) {
    if (!field.writes.empty()) fields.emplace(key, std::move(field));
    for (const auto& [suffix, shape] : parts) shape->collect(fields);
  }
};

class ValueReader {
 public:
  explicit ValueReader(std::string_view text) : text_(text) {}

  void read(Shape& shape, Cell at = {}, int depth = 0) {
    if (text_.empty() || depth > 8) return;
    const char open = text_[0];
    if (const std::optional<int> value = number())
      return shape.now.emplace_back(at, *value), void();
    text_.remove_prefix(1);
    if (open == '[') {
      const bool has_room = shape.field.indexes < 2;
      for (int i = 0; more(']'); ++i) {
        read(has_room ? shape.part("[]", 1) : shape.part("[" + as_text(i) + "]"),
             has_room ? Cell{at.col, i} : at, depth + 1);
      }
    } else if (open == '{') {
      while (more('}')) {
        const std::string_view name = text_.substr(0, text_.find(':'));
        text_.remove_prefix(std::min(name.size() + 1, text_.size()));
        read(shape.part("." + std::string(name)), at, depth + 1);
      }
    } else if (open == '<') {
      while (more('>')) read_member(shape);
    }
  }

 private:
  std::optional<int> number() {
    std::int64_t value = 0;
    const char* const end = std::from_chars(text_.data(), text_.data() + text_.size(), value).ptr;
    if (end == text_.data()) return std::nullopt;
    text_.remove_prefix(end - text_.data());
    return static_cast<int>(std::clamp<std::int64_t>(value, absent + 1, INT_MAX));
  }

  /// False at the end of the list, which it then leaves.
  bool more(char close) {
    while (text_.starts_with(',')) text_.remove_prefix(1);
    if (!text_.empty() && text_[0] != close) return true;
    text_.remove_prefix(text_.empty() ? 0 : 1);
    return false;
  }

  /// A member counts by the numbers in it, however they are nested: an index, a cell, or a cell
  /// and its value.
  void read_member(Shape& set) {
    std::vector<int> numbers;
    int depth = 0;
    do {
      if (const std::optional<int> value = number()) {
        numbers.push_back(*value);
        continue;
      }
      depth += has("[{<", text_.substr(0, 1)) ? 1 : has("]}>", text_.substr(0, 1)) ? -1 : 0;
      text_.remove_prefix(text_[0] == '{' || (text_[0] == ',' && names_a_field())
                              ? std::min(text_.find(':'), text_.size() - 1) + 1
                              : 1);
    } while (depth > 0 && !text_.empty());
    if (set.field.indexes > 0 || numbers.empty() || numbers.size() > 3) return;
    if (numbers.size() == 1)
      return set.part("<>", 1).now.emplace_back(Cell{0, numbers[0]}, 1), void();
    set.part("<><>", 2).now.emplace_back(Cell{numbers[0], numbers[1]},
                                         numbers.size() > 2 ? numbers[2] : 1);
  }

  bool names_a_field() const {
    const std::size_t mark = text_.find_first_of(":,[]{}<>", 1);
    return mark != std::string_view::npos && text_[mark] == ':';
  }

  std::string_view text_;
};

bool stands_for_plain_variables(const Field& field, Cell at) {
  return !field.is_set && at.row == 0 && at.col < (field.indexes < 2 ? 6 : 4);
}

}  // namespace

std::string variable_of(const std::string& field) {
  const std::string name = replaced(field.substr(field.find(':') + 1), "(*this).", "");
  return name.substr(0, name.find_first_of("[<"));
}

std::string Slot::name() const {
  std::string text = replaced(field.substr(field.find(':') + 1), "(*this).", "");
  for (const int index : {at.col, at.row}) {
    if (const std::size_t gap = text.rfind("[]"); gap != std::string::npos)
      text.insert(gap + 1, as_text(index));
  }
  return text;
}

Trace::Trace(std::string_view events) {
  std::map<std::string, std::pair<std::string, Shape>, std::less<>> variables;
  // A last line with no end was cut off by a crash.
  for (std::size_t end = 0; (end = events.find('\n')) != std::string_view::npos;
       events.remove_prefix(end + 1)) {
    const char kind = events[0];
    std::string_view rest = events.substr(1, end > 0 ? end - 1 : 0);
    capped = capped || kind == '#';
    if (has("spterj", {&kind, 1})) {
      const int site = take_number<int>(rest);
      visits_[site].push_back(length());
      steps.push_back({static_cast<StepKind>(kind), site});
      if (steps.back().kind == StepKind::loop_entry) loops.insert(site);
    }
    if (kind != '=' || !has(rest, " ")) continue;
    const std::string key(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(key.size() + 1);
    auto& [text, shape] = variables[key];
    const auto front = take_number<std::size_t>(rest);
    const auto back = take_number<std::size_t>(rest);
    if (front > text.size() || back > text.size() - front) continue;
    text.replace(front, text.size() - front - back, rest);
    shape.key = key;
    ValueReader(text).read(shape);
    shape.settle(length());
  }
  for (auto& [key, variable] : variables) variable.second.collect(fields);
  for (auto& [key, field] : fields) {
    std::erase_if(field.writes, [&](const Write& write) { return write.step == length(); });
    for (const Write& write : field.writes) {
      if (stands_for_plain_variables(field, write.at)) slots[{key, write.at}].push_back(write);
    }
  }
}

std::span<const Write> Trace::writes(const Slot& slot) const {
  const auto found = slots.find(slot);
  return found != slots.end() ? found->second : std::span<const Write>();
}

std::span<const Write> Trace::writes(const std::string& field) const {
  const auto found = fields.find(field);
  return found != fields.end() ? found->second.writes : std::span<const Write>();
}

std::optional<Write> Trace::read(const Slot& slot, int step) const {
  const std::span<const Write> all = writes(slot);
  const auto after =
      std::partition_point(all.begin(), all.end(), [&](const Write& w) { return w.step <= step; });
  return after != all.begin() ? std::optional(after[-1]) : std::nullopt;
}

std::optional<int> Trace::next_visit(int site, int from, int to) const {
  const auto found = visits_.find(site);
  if (found == visits_.end()) return std::nullopt;
  const auto next = std::upper_bound(found->second.begin(), found->second.end(), from);
  return next != found->second.end() && *next < to ? std::optional(*next) : std::nullopt;
}

}  // namespace babyshark
