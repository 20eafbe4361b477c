#include "cli/flags.h"

namespace babyshark {

void Flags::value(const std::string& name, const std::string& placeholder, Take take) {
  declared_[name] = {!placeholder.empty(), std::move(take)};
  help_rows_.push_back({name + " " + placeholder,
                        messages_.say_of("flag", std::string(command_) + "." + name.substr(2))});
}

void Flags::flag(const std::string& name, const std::function<void()>& set) {
  value(name, "", [set](const std::string&) { set(); });
}

void Flags::flag(const std::string& name, bool& target) {
  flag(name, [&target] { target = true; });
}

void Flags::path(const std::string& name, const std::string& placeholder, std::string& target) {
  value(name, placeholder, [&target](const std::string& text) { target = text; });
}

void Flags::choice(const std::string& name, const Lines& choices, const Take& take) {
  value(name, "NAME", [this, name, choices, take](const std::string& text) {
    if (std::count(choices.begin(), choices.end(), text) == 0)
      throw Refusal{messages_.say("usage.bad-choice", name, clean(text), join(choices, ", "))};
    take(text);
  });
}

void Flags::cell(const std::string& name, std::optional<Cell>& target) {
  value(name, "ROW,COL", [this, name, &target](const std::string& text) {
    // A report writes it as (2,0).
    std::istringstream stream(replaced(replaced(replaced(text, ",", " "), "(", " "), ")", " "));
    Cell& cell = target.emplace();
    if (std::string rest; !(stream >> cell.row >> cell.col) || stream >> rest)
      throw Refusal{messages_.say("usage.bad-cell", name, clean(text))};
  });
}

Lines Flags::parse(const Lines& words) const {
  Lines operands;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->size() < 2 || !word->starts_with('-')) {
      operands.push_back(*word);
      continue;
    }
    const Lines parts = split(*word, '=', 2);
    const std::string& name = parts[0];
    const auto found = declared_.find(name);
    if (found == declared_.end())
      throw Refusal{messages_.say("usage.unknown-flag", clean(*word), command_)};
    const auto& [takes_value, take] = found->second;
    if (!takes_value && parts.size() > 1)
      throw Refusal{messages_.say("usage.no-value-wanted", name)};
    std::string text = parts.size() > 1 ? parts[1] : "";
    if (takes_value && parts.size() == 1 && word + 1 != words.end()) text = *++word;
    if (takes_value && (text.empty() || text.starts_with("--")))
      throw Refusal{messages_.say("usage.no-value", name)};
    take(text);
  }
  return operands;
}

}  // namespace babyshark
