// How the page and a WebAssembly module talk: named fields of text, through one buffer, in which a
// NUL follows each name and each value. message.js is the other side. A module includes this once,
// and defines answer().
#pragma once

#include <charconv>

#include "core/strings.h"

namespace babyshark {

struct Message {
  struct Field {
    std::string name, value;
    Field(std::string_view field, const auto& content) : name(field), value(as_text(content)) {}
  };
  std::vector<Field> fields;

  Message(std::initializer_list<Field> given = {}) : fields(given) {}

  /// A list is sent as several fields of one name.
  std::vector<std::string> list(std::string_view name) const {
    std::vector<std::string> values;
    for (const Field& field : fields) {
      if (field.name == name) values.push_back(field.value);
    }
    return values;
  }

  /// Empty if there is no such field.
  std::string text(std::string_view name) const { return join(list(name), ""); }

  int number(std::string_view name) const {
    const std::string digits = text(name);
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  }
};

Message answer(const Message& request);

/// Holds a request, and then its answer.
inline std::string& buffer() {
  static std::string bytes;
  return bytes;
}

inline Message read_buffer() {
  Message message;
  const std::vector<std::string> parts = split(buffer(), '\0');
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2)
    message.fields.emplace_back(parts[i], parts[i + 1]);
  return message;
}

/// Returns its length.
inline std::size_t write_buffer(const Message& message) {
  buffer().clear();
  for (const auto& [name, value] : message.fields)
    buffer()
        .append(name)
        .append(1, '\0')
        .append(replaced(value, {"\0", 1}, "\uFFFD"))
        .append(1, '\0');
  return buffer().size();
}

extern "C" {

/// Makes the buffer `size` bytes long, and says where it is.
[[gnu::used]] inline char* buffer_of_size(std::size_t size) {
  buffer().resize(size);
  return buffer().data();
}

/// Replaces the request in the buffer by its answer, and returns the length of that.
[[gnu::used]] inline std::size_t respond() { return write_buffer(answer(read_buffer())); }
}

}  // namespace babyshark
