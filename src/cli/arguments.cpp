#include "cli/arguments.h"

#include "cli/flags.h"
#include "cli/settings.h"

namespace babyshark {
namespace {

void declare_mistakes(Flags& flags, Mistakes& target) {
  flags.value("--mistake", "ID", [&messages = flags.messages(), &target](const std::string& text) {
    for (const std::string& name : split(text, ',')) {
      const Mistake* const mistake = require_mistake(messages, name);
      if (std::count(target.begin(), target.end(), mistake) == 0) target.push_back(mistake);
    }
    if (const auto clash = first_clash(target))
      throw Refusal{messages.say("usage.mistakes-clash", clash->first->short_name(),
                                 clash->second->short_name())};
  });
}

void declare_check(Flags& flags, Options& options) {
  Lines names;
  for (const Language& language : languages()) names.emplace_back(language.name);
  CheckPlan& plan = options.plan;
  flags.choice("--as", names,
               [&plan](const std::string& name) { plan.language = find_language(name); });
  flags.number("--time-limit", "SECONDS", 0.01, 3600.0, plan.time_limit);
  flags.number("--memory-limit", "MB", 1, 1 << 20, plan.memory_mb);
  flags.number("--output-limit", "MB", 1, 1 << 20, plan.output_mb);
  flags.number("--jobs", "COUNT", 1, 64, options.jobs);
  flags.path("--tests", "DIR", options.tests);
  flags.path("--board", "FILE_OR_TEXT", options.board);
  flags.cell("--why", options.why);
  flags.number("--stress", "SECONDS", 0.0, 86400.0, plan.stress);
  flags.number<std::uint64_t>("--seed", "NUMBER", 0, UINT64_MAX, plan.seed);
  flags.flag("--fix", options.shows_fix);
  flags.path("--against", "FILE", options.against);
  flags.flag("--no-hints", [&plan] { plan.diagnose = false; });
  flags.flag("--no-sandbox", [&plan] { plan.is_confined = false; });
  flags.flag("--watch", options.watch);
  flags.path("--save", "FILE", options.save);
  flags.path("--html", "FILE", options.html);
  flags.flag("--force", options.force);
  flags.choice("--format", {"text", "markdown", "json", "gcc", "diff"},
               [&options](const std::string& name) { options.format = name; });
  flags.flag("--json", [&options] { options.format = "json"; });
}

void declare_group(Flags& flags, Options& options) {
  flags.value("--members", "NAMES", [&options](const std::string& text) {
    for (const std::string& name : split(text, ',')) options.members.push_back(name);
  });
  flags.value("--include", "PATTERN",
              [&options](const std::string& text) { options.include.push_back(text); });
  flags.value("--exclude", "PATTERN",
              [&options](const std::string& text) { options.exclude.push_back(text); });
  flags.path("--only", "FILE", options.only);
  flags.number("--time-limit", "SECONDS", 0.01, 3600.0, options.plan.time_limit);
  flags.number("--jobs", "COUNT", 1, 64, options.jobs);
  flags.flag("--no-hints", [&options] { options.plan.diagnose = false; });
  flags.flag("--allow-unconfined", options.allows_unconfined);
  flags.flag("--no-sandbox", [&options] { options.plan.is_confined = false; });
  flags.path("--html", "FILE", options.html);
  flags.path("--csv", "FILE", options.csv);
  flags.flag("--force", options.force);
  flags.choice("--format", {"text", "markdown", "csv", "json", "github"},
               [&options](const std::string& name) { options.format = name; });
  flags.flag("--json", [&options] { options.format = "json"; });
}

struct Verb {
  std::string_view name;
  int (*run)(Console&, const Options&);
  std::size_t most_operands;
  void (*declare)(Flags&, Options&);
};

constexpr Verb verbs[] = {
    {"solve", solve_command, SIZE_MAX,
     [](Flags& flags, Options& options) { flags.flag("--strict", options.strict); }},
    {"explain", explain_command, 1,
     [](Flags& flags, Options& options) {
       flags.number<std::int64_t>("--meal", "K", INT64_MIN, INT64_MAX, options.meal);
       declare_mistakes(flags, options.mistakes);
       flags.flag("--json", options.json);
     }},
    {"replay", replay_command, 1,
     [](Flags& flags, Options& options) {
       declare_mistakes(flags, options.mistakes);
       flags.path("--html", "FILE", options.html);
       flags.flag("--force", options.force);
     }},
    {"check", check_command, SIZE_MAX, declare_check},
    {"group", group_command, 1, declare_group},
    {"mistakes", mistakes_command, 1, [](Flags&, Options&) {}},
    {"gen", gen_command, 1,
     [](Flags& flags, Options& options) {
       flags.number("--size", "N", min_board_size, max_board_size, options.size);
       flags.number<std::int64_t>("--count", "COUNT", 1, 1'000'000'000, options.count);
       flags.number<std::uint64_t>("--seed", "NUMBER", 0, UINT64_MAX, options.seed);
       flags.number("--trip", "LENGTH", 1, INT32_MAX, options.trip);
     }},
    {"export", export_command, 1,
     [](Flags& flags, Options& options) {
       flags.choice("--format", {"pairs", "numbered", "icpc"},
                    [&options](const std::string& name) { options.format = name; });
       flags.flag("--force", options.force);
     }},
};

/// Without a `verb`, the help of the whole program.
StyledText help(const Messages& messages, const Verb* verb, std::vector<Row> flags) {
  const auto section = [&](std::string_view title, const StyledLines& lines) {
    return "\n" + styled(Style::bold, messages.say(title)) + "\n" + to_block(lines, 2);
  };
  const std::string_view topic = verb != nullptr ? verb->name : "babyshark";
  StyledText text = messages.say_of("about", topic) + "\n" +
                    section("help.usage", lines_of(messages.say_of("synopsis", topic)));
  if (verb == nullptr) {
    std::vector<Row> rows;
    for (const Verb& each : verbs)
      rows.push_back({std::string(each.name), messages.say_of("about", each.name)});
    text += section("help.commands", table(rows, "ll"));
  }
  flags.insert(flags.end(), {{"--lang NAME", messages.say("flag.lang")},
                             {"--color WHEN", messages.say("flag.color")},
                             {"--version", messages.say("flag.version")},
                             {"--help", messages.say("flag.help")}});
  return text + section("help.options", table(flags, "ll")) +
         section("help.examples", lines_of(messages.say_of("examples", topic)));
}

}  // namespace

Options parse_arguments(Console& console, std::vector<std::string> words) {
  Options options;
  if (const auto dashes = std::find(words.begin(), words.end(), "--"); dashes != words.end()) {
    options.after_dashes.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  choose_language_and_colour(console, words);
  const Messages& messages = console.messages;

  const Verb* const named = std::find_if(std::begin(verbs), std::end(verbs), [&](const Verb& verb) {
    return !words.empty() && verb.name == words[0];
  });
  const bool is_named = named != std::end(verbs);
  const Verb& verb = is_named ? *named : verbs[0];
  if (is_named) words.erase(words.begin());

  // Most runs have no flag, and start sooner without a parser.
  options.operands = words;
  if (std::any_of(words.begin(), words.end(),
                  [](const std::string& word) { return word.starts_with('-'); })) {
    const auto given = [&](std::string_view flag) {
      return std::count(words.begin(), words.end(), flag) > 0;
    };
    Flags flags(messages, verb.name);
    verb.declare(flags, options);
    if (given("--help") || given("-h") || given("--version")) {
      console.print_styled(given("--version")
                               ? "babyshark " BABYSHARK_VERSION "\n"
                               : help(messages, is_named ? &verb : nullptr, flags.help_rows()));
      return {};
    }
    options.operands = flags.parse(words);
  }
  if (verb.name != "check") {  // Only `check` takes a command after the dashes.
    options.operands.insert(options.operands.end(), options.after_dashes.begin(),
                            options.after_dashes.end());
  }
  if (options.operands.size() > verb.most_operands)
    throw Refusal{messages.say("usage.extra-operand", clean(options.operands[verb.most_operands]),
                               verb.name)};
  options.command = verb.run;
  return options;
}

}  // namespace babyshark
