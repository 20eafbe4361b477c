#include "cli/settings.h"

#include <unistd.h>

#include <cstdlib>

#include "view/console.h"
#include "view/text.h"

namespace babyshark {
namespace {

/// The first of these variables that is set and not empty.
std::string_view environment(std::initializer_list<const char*> names) {
  for (const char* const name : names) {
    const char* const value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return "";
}

/// As gettext chooses: LANGUAGE counts unless the locale is C.
Tongue locale_tongue() {
  const std::string_view locale = environment({"LC_ALL", "LC_MESSAGES", "LANG"});
  const bool plain =
      locale.empty() || locale == "C" || locale == "POSIX" || locale.starts_with("C.");
  const std::string_view name =
      plain ? "" : environment({"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"});
  return name.substr(0, name.find_first_of("_.:@-")) == "ko" ? Tongue::korean : Tongue::english;
}

}  // namespace

void choose_voice(Voice& voice, std::vector<std::string>& words) {
  const bool automatic = environment({"NO_COLOR"}).empty() && is_terminal(STDOUT_FILENO);
  voice = {locale_tongue(), automatic};
  for (auto word = words.begin(); word != words.end();) {
    const std::string flag = word->substr(0, word->find('='));
    if (flag != "--lang" && flag != "--color") {
      ++word;
      continue;
    }
    if (flag == *word && (word = words.erase(word)) == words.end())
      throw Refusal{voice.say("usage.no-value", flag)};
    const std::string value = word->substr(word->starts_with(flag + "=") ? flag.size() + 1 : 0);
    word = words.erase(word);
    if (flag == "--lang" && (value == "en" || value == "ko")) {
      voice.tongue = value == "ko" ? Tongue::korean : Tongue::english;
    } else if (flag == "--color" && (value == "auto" || value == "always" || value == "never")) {
      voice.colour = value == "always" || (value == "auto" && automatic);
    } else {
      throw Refusal{voice.say("usage.bad-choice", flag, clean(value),
                              flag == "--lang" ? "en, ko" : "auto, always, never")};
    }
  }
}

}  // namespace babyshark
