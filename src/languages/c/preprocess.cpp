#include "languages/c/preprocess.h"

#include <map>

#include "core/strings.h"
#include "languages/c/constants.h"
#include "languages/c/parse.h"

namespace babyshark::c {
namespace {

constexpr int deepest_expansion = 64;
constexpr int most_lexemes_handled = 500'000;
constexpr std::string_view predefined =
    "#define ONLINE_JUDGE 1\n#define BOJ 1\n#define __GNUC__ 12\n#define __cplusplus 201703L\n";

struct Macro {
  bool has_parameters = false;
  std::vector<std::string> parameters;
  Lexemes body;
  bool is_active = false;  // It is being expanded.
};

struct Conditional {
  bool is_live = false;
  bool is_decided = false;  // No later branch can be taken.
};

Lexeme stringized(const Lexemes& argument, Lexeme place) {
  const std::string text = spell(argument, {0, static_cast<int>(argument.size())});
  place.kind = Lexeme::Kind::string;
  place.text = '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"';
  return place;
}

class Preprocessor {
 public:
  std::optional<Preprocessed> run(std::string_view source) {
    read(predefined);
    result_ = {};
    read(source);
    if (work_left_ < 0) return std::nullopt;
    return std::move(result_);
  }

 private:
  void read(std::string_view source) {
    const Lexemes all = lex(source);
    const auto starts_directive = [](const Lexeme& it) { return it.starts_line && it == "#"; };
    const auto starts_line = [](const Lexeme& it) { return it.starts_line; };
    for (auto at = all.begin(); at != all.end();) {
      const auto directive = std::find_if(at, all.end(), starts_directive);
      if (is_live()) expand({at, directive}, result_.code, 0);
      if (directive == all.end()) break;
      at = std::find_if(directive + 1, all.end(), starts_line);
      if (at - directive < 2 || !obey({directive + 1, at})) continue;
      result_.directives.push_back(*directive);
      result_.directives.back().text =
          source.substr(directive->start, at[-1].end - directive->start);
    }
  }

  bool is_live() const { return conditionals_.empty() || conditionals_.back().is_live; }

  /// True if the compiler needs the directive too.
  bool obey(const Lexemes& words) {
    const std::string& verb = words[0].text;
    if (verb.starts_with("if")) conditionals_.push_back({.is_decided = !is_live()});
    if (!conditionals_.empty() && (verb.starts_with("if") || verb.starts_with("el"))) {
      Conditional& open = conditionals_.back();
      open.is_live = !open.is_decided && holds(words);
      open.is_decided = open.is_decided || open.is_live;
    }
    if (!conditionals_.empty() && verb == "endif") conditionals_.pop_back();
    if (!is_live() || words.size() < 2) return false;
    const std::string& name = words[1].text;
    if (verb == "undef") macros_.erase(name);
    if (verb == "define") define(words);
    // Such names configure the standard headers.
    return verb == "include" || (verb == "define" && (name == "NDEBUG" || name.starts_with('_')));
  }

  bool holds(const Lexemes& words) {
    if (words.size() < 2) return words[0] == "else";
    if (words[0].text.ends_with("def"))
      return macros_.contains(words[1].text) != words[0].text.ends_with("ndef");
    const auto number = [](bool truth) {
      return Lexeme{.kind = Lexeme::Kind::number, .text = truth ? "1" : "0"};
    };
    Lexemes condition;
    for (std::size_t at = 1; at < words.size(); ++at) {
      if (words[at] != "defined" || at + 1 == words.size()) {
        condition.push_back(words[at]);
        continue;
      }
      const std::size_t brackets = words[at + 1] == "(" && at + 3 < words.size() ? 1 : 0;
      condition.push_back(number(macros_.contains(words[at + 1 + brackets].text)));
      at += 1 + 2 * brackets;
    }
    Lexemes expanded;
    expand(condition, expanded, 0);
    for (Lexeme& lexeme : expanded)
      if (lexeme.is_name()) lexeme = number(lexeme == "true");
    const std::optional<Expression> parsed = parse_expression(expanded);
    return parsed && constant_value(expanded, *parsed).value_or(0) != 0;
  }

  void define(const Lexemes& words) {
    Macro macro;
    auto at = words.begin() + 2;
    macro.has_parameters = at != words.end() && *at == "(" && !at->follows_space;
    if (macro.has_parameters) {
      for (; at != words.end() && *at != ")"; ++at) {
        if (at->is_name()) macro.parameters.push_back(at->text);
        if (*at == "..." && !at[-1].is_name()) macro.parameters.emplace_back("__VA_ARGS__");
      }
      if (at != words.end()) ++at;
    }
    macro.body.assign(at, words.end());
    macros_[words[1].text] = std::move(macro);
  }

  /// Reads from the "(" at `at`, and leaves `at` on its ")". Commas too many go to the last one.
  static std::optional<std::vector<Lexemes>> read_arguments(const Lexemes& code, std::size_t& at,
                                                            std::size_t count) {
    std::vector<Lexemes> arguments(1);
    for (int depth = 0; ++at < code.size();) {
      depth += code[at] == "(" ? 1 : code[at] == ")" ? -1 : 0;
      if (depth < 0) {
        arguments.resize(count);
        return arguments;
      }
      if (depth == 0 && code[at] == "," && arguments.size() < count) {
        arguments.emplace_back();
      } else {
        arguments.back().push_back(code[at]);
      }
    }
    return std::nullopt;
  }

  Lexemes substitute(const Macro& macro, const std::vector<Lexemes>& arguments, const Lexeme& use,
                     int depth) {
    const Lexemes& body = macro.body;
    Lexemes out;
    for (std::size_t at = 0; at < body.size() && work_left_ >= 0; ++at) {
      if (body[at] == "##" || (body[at] == "#" && macro.has_parameters)) continue;
      const std::size_t parameter =
          std::find(macro.parameters.begin(), macro.parameters.end(), body[at].text) -
          macro.parameters.begin();
      const bool is_pasted = at > 0 && body[at - 1] == "##" && !out.empty() && out.back() != ",";
      Lexemes piece;
      if (parameter == arguments.size()) {
        piece = {body[at]};
        if (macro.has_parameters) piece[0].written_line = use.line;
      } else if (at > 0 && body[at - 1] == "#") {
        piece = {stringized(arguments[parameter], use)};
      } else if (is_pasted || (at + 1 < body.size() && body[at + 1] == "##")) {
        piece = arguments[parameter];
      } else {
        expand(arguments[parameter], piece, depth + 1);
      }
      if (piece.empty()) continue;
      work_left_ -= static_cast<int>(piece.size() + (is_pasted ? piece[0].text.size() : 0));
      piece[0].follows_space = out.empty() ? use.follows_space : body[at].follows_space;
      if (is_pasted) out.back().text += piece[0].text;
      out.insert(out.end(), piece.begin() + (is_pasted ? 1 : 0), piece.end());
    }
    return out;
  }

  void expand(const Lexemes& code, Lexemes& out, int depth) {
    work_left_ = depth > deepest_expansion ? -1 : work_left_ - static_cast<int>(code.size());
    for (std::size_t at = 0; at < code.size() && work_left_ >= 0; ++at) {
      const Lexeme& use = code[at];
      const auto found = use.is_name() && !use.is_final ? macros_.find(use.text) : macros_.end();
      Macro* const macro = found == macros_.end() ? nullptr : &found->second;
      const bool is_called = at + 1 < code.size() && code[at + 1] == "(";
      if (macro == nullptr || macro->is_active || (macro->has_parameters && !is_called)) {
        out.push_back(use);
        if (macro != nullptr && macro->is_active) out.back().is_final = true;
        continue;
      }
      const auto arguments = macro->has_parameters
                                 ? read_arguments(code, ++at, macro->parameters.size())
                                 : std::vector<Lexemes>();
      if (!arguments) {
        work_left_ = -1;
        return;
      }
      Lexemes body = substitute(*macro, *arguments, use, depth);
      for (Lexeme& lexeme : body) {
        lexeme.line = use.line;
        lexeme.start = use.start;
        lexeme.end = code[at].end;
        lexeme.is_expanded = true;
      }
      macro->is_active = true;
      expand(body, out, depth + 1);
      macro->is_active = false;
    }
  }

  std::map<std::string, Macro> macros_;
  std::vector<Conditional> conditionals_;
  Preprocessed result_;
  int work_left_ = most_lexemes_handled;  // Below 0, it has failed.
};

}  // namespace

std::optional<Preprocessed> preprocess(std::string_view source) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text(source);
  if (text.starts_with(byte_order_mark)) text.replace(0, byte_order_mark.size(), "   ");
  return Preprocessor().run(text);
}

}  // namespace babyshark::c
