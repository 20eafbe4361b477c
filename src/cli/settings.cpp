#include "cli/settings.h"

#include "core/strings.h"
#include "view/text.h"

namespace babyshark {

/// As gettext chooses: LANGUAGE is a list, and counts unless the locale is C.
Locale preferred_locale() {
  std::string locale;
  for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment(name);
  }
  if (locale.empty()) locale = system_locale();
  if (locale.empty() || locale == "C" || locale == "POSIX" || locale.starts_with("C."))
    return Locale::english;
  const std::string list = environment("LANGUAGE");
  for (const std::string& name : split(list.empty() ? locale : list, ':')) {
    const std::string language = name.substr(0, name.find_first_of("_.@-"));
    if (language == "ko") return Locale::korean;
    if (language == "en") break;
  }
  return Locale::english;
}

void choose_language_and_colour(Console& console, std::vector<std::string>& words) {
  const bool automatic = environment("NO_COLOR").empty() && is_terminal(standard_output);
  Messages& messages = console.messages = {preferred_locale()};
  console.has_colour = automatic;
  for (auto word = words.begin(); word != words.end();) {
    const std::string flag = word->substr(0, word->find('='));
    if (flag != "--lang" && flag != "--color") {
      ++word;
      continue;
    }
    if (flag == *word && (word = words.erase(word)) == words.end())
      throw Refusal{messages.say("usage.no-value", flag)};
    const std::string value = word->substr(word->starts_with(flag + "=") ? flag.size() + 1 : 0);
    word = words.erase(word);
    if (flag == "--lang" && (value == "en" || value == "ko")) {
      messages.locale = value == "ko" ? Locale::korean : Locale::english;
    } else if (flag == "--color" && (value == "auto" || value == "always" || value == "never")) {
      console.has_colour = value == "always" || (value == "auto" && automatic);
    } else {
      throw Refusal{messages.say("usage.bad-choice", flag, clean(value),
                                 flag == "--lang" ? "en, ko" : "auto, always, never")};
    }
  }
}

}  // namespace babyshark
