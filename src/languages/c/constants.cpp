#include "languages/c/constants.h"

#include <cstdlib>

#include "core/strings.h"

namespace babyshark::c {
namespace {

constexpr long long int_max = 2'147'483'647;

std::optional<long long> character_value(std::string_view quoted) {
  if (quoted.size() == 3) return quoted[1];
  if (quoted == R"('\n')") return '\n';
  if (quoted == R"('\t')") return '\t';
  if (quoted == R"('\0')") return 0;
  return std::nullopt;
}

std::optional<long long> literal_value(const std::string& literal) {
  if (literal[0] == '\'') return character_value(literal);
  const std::string text = lower_case(replaced(literal, "'", ""));
  if (text.starts_with("0b")) return std::strtoll(text.c_str() + 2, nullptr, 2);
  if (text.starts_with("0x") || text.find_first_of(".e") == npos)
    return std::strtoll(text.c_str(), nullptr, 0);
  const double number = std::min(std::strtod(text.c_str(), nullptr), 1e18);
  const auto whole = static_cast<long long>(number);
  return static_cast<double>(whole) == number ? std::optional(whole) : std::nullopt;
}

std::optional<long long> named_value(std::string_view name) {
  if (is_any_of(name, {"true", "false"})) return name == "true" ? 1 : 0;
  if (is_any_of(name, {"INT_MAX", "INT32_MAX", "__INT_MAX__"})) return int_max;
  if (is_any_of(name, {"INT_MIN", "INT32_MIN"})) return -int_max - 1;
  if (is_any_of(name, {"LONG_MAX", "LLONG_MAX", "INT64_MAX", "UINT_MAX"})) return INT64_MAX;
  if (is_any_of(name, {"SHRT_MAX", "INT16_MAX"})) return INT16_MAX;
  if (is_any_of(name, {"SCHAR_MAX", "INT8_MAX"})) return INT8_MAX;
  if (name == "EOF") return -1;
  return std::nullopt;
}

/// Both are within the range of int.
std::optional<long long> combined(std::string_view mark, long long a, long long b) {
  if (mark == "+") return a + b;
  if (mark == "-") return a - b;
  if (mark == "*") return a * b;
  if (mark == "/" && b != 0 && a % b == 0) return a / b;
  if (mark == "<<" && a >= 0 && b >= 0 && b < 31) return a << b;
  if (mark == "&&") return a != 0 && b != 0;
  if (mark == "||") return a != 0 || b != 0;
  if (mark == "==") return a == b;
  if (mark == "!=") return a != b;
  if (mark == "<") return a < b;
  if (mark == "<=") return a <= b;
  if (mark == ">") return a > b;
  if (mark == ">=") return a >= b;
  return std::nullopt;
}

bool fits_int(std::optional<long long> number) {
  return number && *number >= -int_max && *number <= int_max;
}

}  // namespace

std::optional<long long> constant_value(const Lexemes& lexemes, const Expression& expression) {
  const Lexeme& mark = lexemes[expression.mark];
  const auto part = [&](int i) { return constant_value(lexemes, expression.parts[i]); };
  switch (expression.kind) {
    case Expression::Kind::literal:
      return mark.kind == Lexeme::Kind::number ? literal_value(mark.text) : std::nullopt;
    case Expression::Kind::name:
      return expression.symbol ? expression.symbol->value : named_value(mark.text);
    case Expression::Kind::group: return part(0);
    case Expression::Kind::prefix: {
      const auto operand = is_any_of(mark.text, {"-", "+", "!"}) ? part(0) : std::nullopt;
      if (!operand) return std::nullopt;
      return mark == "-" ? -*operand : mark == "+" ? *operand : *operand == 0 ? 1 : 0;
    }
    case Expression::Kind::binary: {
      const auto right = part(1);
      const auto left = fits_int(right) ? part(0) : std::nullopt;
      const auto outcome = fits_int(left) ? combined(mark.text, *left, *right) : std::nullopt;
      return fits_int(outcome) ? outcome : std::nullopt;
    }
    default: return std::nullopt;
  }
}

bool is_constant(const Lexemes& lexemes, const Expression& expression) {
  const std::string& mark = lexemes[expression.mark].text;
  switch (expression.kind) {
    case Expression::Kind::opaque: return mark == "sizeof";
    case Expression::Kind::name: return !expression.symbol || expression.symbol->is_constant;
    case Expression::Kind::lambda: return false;
    case Expression::Kind::call:
      if (!is_any_of(lexemes[expression.parts[0].mark].text, {"min", "max"})) return false;
      break;
    default: break;
  }
  return std::all_of(expression.parts.begin(), expression.parts.end(),
                     [&](const Expression& part) { return is_constant(lexemes, part); });
}

const Expression& ungrouped(const Expression& expression) {
  const Expression* inner = &expression;
  while (inner->kind == Expression::Kind::group) inner = inner->parts.data();
  return *inner;
}

}  // namespace babyshark::c
