#include "languages/build_program.h"

#include "languages/build.h"
#include "languages/file_names.h"
#include "languages/source_facts.h"

namespace babyshark {
namespace {

constexpr int most_rounds_of_fixes = 4;

/// A usual solution has under 2,000. A copy of a far larger one takes many seconds to build.
constexpr std::size_t most_traced_tokens = 20'000;

LocalInput fitted(const BuildContext& context, const Language& language, const std::string& text) {
  return fit_local_input(text, find_file_names(tokenize(text, language.syntax)),
                         context.platform().has_dev_stdin);
}

Program attempt(const Language& language, Build build) {
  LocalInput input = fitted(build.context, language, build.text);
  build.text = std::move(input.text);
  build.program.input_names = std::move(input.names);
  build.program.replaced_input = std::move(input.replaced_path);
  language.build(build);
  if (build.program.tracing != Tracing::possible) build.program.traced.emplace();
  if (build.program.build_schema) {
    build.program.build_schema = [&language, &context = build.context,
                                  own = build.program.build_schema](const std::string& text) {
      return own(fitted(context, language, text).text);
    };
  }
  return build.program;
}

/// One fix may uncover the need for the next. What is left if none builds is `broken`.
Program build_fixed(const Language& language, const Build& original, Program broken) {
  FixedSource source = {original.text};
  std::string errors = broken.compiler_output;
  for (int round = 0; round < most_rounds_of_fixes; ++round) {
    const std::size_t changes = source.notes.size();
    fix_spaces(source, language.syntax);
    if (source.notes.size() == changes) language.fix(source, errors, original.context);
    if (source.notes.size() == changes) break;
    Build build = original;
    build.context.start_afresh();
    build.program.source = build.text = source.text;
    build.headers = source.headers;
    build.is_fixed_copy = true;
    Program program = attempt(language, build);
    errors = program.compiler_output;
    if (program.command.empty()) continue;
    program.compiler_output = broken.compiler_output;
    program.error = broken.error;
    broken = std::move(program);
    break;
  }
  broken.fixes = source.notes;
  return broken;
}

}  // namespace

Program build_program(BuildContext& context, const Language& language, const SourceFile& source,
                      const Limits& limits) {
  Program program;
  program.source = source.text;
  program.own_name = source.name;
  if (source.text.starts_with("{\\rtf")) {
    program.fixes = {{"note.rich-text"}};
    return program;
  }
  program.facts = find_source_facts(source.text, language, context);
  if (language.spelling != nullptr) {
    const bool is_large = tokenize(source.text, language.syntax).size() > most_traced_tokens;
    program.tracing = is_large ? Tracing::source_too_large : Tracing::possible;
  }
  const Build build = {context, limits, source.text, program};
  program = attempt(language, build);
  if (!program.command.empty()) return program;
  return build_fixed(language, build, program);
}

}  // namespace babyshark
