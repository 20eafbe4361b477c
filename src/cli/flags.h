// The flags of one command: declares them, reads them, and keeps their lines for its help.
// Every error is a `Refusal` in the user's language.
#pragma once

#include <functional>
#include <map>
#include <sstream>

#include "view/console.h"
#include "view/text.h"

namespace babyshark {

class Flags {
 public:
  using Take = std::function<void(const std::string&)>;

  Flags(const Messages& messages, std::string_view command)
      : messages_(messages), command_(command) {}

  const Messages& messages() const { return messages_; }

  void flag(const std::string& name, const std::function<void()>& set);
  void flag(const std::string& name, bool& target);
  /// Given as `--name VALUE` or `--name=VALUE`, any number of times.
  void value(const std::string& name, const std::string& placeholder, Take take);
  void path(const std::string& name, const std::string& placeholder, std::string& target);
  void choice(const std::string& name, const Lines& choices, const Take& take);
  void cell(const std::string& name, std::optional<Cell>& target);

  template <class Number, class Target>
  void number(const std::string& name, const std::string& placeholder, Number least, Number most,
              Target& target) {
    value(name, placeholder, [this, name, least, most, &target](const std::string& text) {
      Number number = {};
      std::istringstream stream(text);
      const bool wraps = std::is_unsigned_v<Number> && text.find('-') != std::string::npos;
      if (!(stream >> number) || !stream.eof() || wraps || number < least || number > most) {
        throw Refusal{
            messages_.say("usage.bad-number", name, clean(text), spelt(least), spelt(most))};
      }
      if constexpr (std::is_floating_point_v<Number>) {
        target = std::chrono::duration<double>(number);
      } else {
        target = number;
      }
    });
  }

  /// Returns the operands.
  Lines parse(const Lines& words) const;

  const std::vector<Row>& help_rows() const { return help_rows_; }

 private:
  struct Declared {
    bool takes_value;
    Take take;
  };

  static std::string spelt(auto number) {
    std::ostringstream text;
    text << number;
    return text.str();
  }

  const Messages& messages_;
  std::string_view command_;
  std::map<std::string, Declared> declared_;
  std::vector<Row> help_rows_;
};

}  // namespace babyshark
