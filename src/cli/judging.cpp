#include "cli/judging.h"

#include "run/background.h"
#include "text/encoding.h"
#include "toolchain/command.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

Limits limits_for(const CheckPlan& plan, const Limits& usual) {
  return {plan.time_limit.value_or(usual.cpu), plan.memory_mb.value_or(usual.memory_mb),
          plan.output_mb.value_or(usual.output_mb)};
}

Report judge(Runner& runner, const LocalProgram& local, Seconds start_cost,
             const Rebuilder& rebuilder, CheckPlan plan, const Listener& listener, Report report) {
  if (plan.is_confined) report.confinement = runner.confinement();
  static_cast<BuildResult&>(report) = local.program;
  std::optional<Seconds> deadline;
  plan.wants_more = [&] {
    if (!deadline) deadline = now() + plan.stress;
    return now() < *deadline;
  };
  const StartWork start = shares_a_file(local.program.input_names) ? start_later : runner.starter();
  report = check({tasks_for(runner, local), report.limits, start_cost, start,
                  [&runner] { runner.stop_if_due(); }, rebuilder},
                 plan, report, listener);
  local.program.prepare_next_check();
  return report;
}

/// Ends `work` at the bound on a whole check. If it had come to a verdict by then, that stands.
Report within_bound(const CheckPlan& plan, const Limits& limits, const Listener& listener,
                    const std::function<Report(const Listener&)>& work) {
  const auto own_boards = static_cast<double>(plan.own_boards.size());
  const Seconds bound = longest_check(limits, plan.other.has_value()) + plan.stress +
                        own_boards * (limits.cpu + limits.patience);
  std::optional<Report> judged;
  Listener keeping = listener;
  keeping.judged = [&](const Report& report) { listener.judged(judged.emplace(report)); };
  keeping.explained = [&](const Report& report) { listener.explained(judged.emplace(report)); };
  try {
    const Deadline deadline(bound);
    return work(keeping);
  } catch (const OutOfTime&) {
    const std::string seconds = as_text(static_cast<std::int64_t>(bound.count()));
    if (!judged) throw Trouble{{"trouble.out-of-time", {seconds}}};
    judged->notes.push_back({"note.out-of-time", {seconds}});
    return *judged;
  }
}

/// From the working folder. `git apply` takes no path that leaves it, so the name must then do.
std::string patch_path_of(const fs::path& file) {
  const fs::path path =
      fs::absolute(file).lexically_normal().lexically_relative(fs::current_path());
  return (path.empty() || *path.begin() == ".." ? file.filename() : path).generic_string();
}

/// Runs `work`, and files what goes wrong on our side in the report.
Report reporting(const std::string& file, const std::function<void(Report&)>& work) {
  Report report;
  report.file = file;
  try {
    work(report);
  } catch (const Trouble& trouble) {
    report.trouble = trouble;
  } catch (const NotStarted& failure) {
    report.trouble = failure.policy != 0
                         ? Note{"trouble.blocked", {failure.program, as_text(failure.policy)}}
                         : Note{"trouble.broken-tool", {failure.program}, failure.error_number};
  } catch (const FileTooLarge& error) {
    report.trouble = {"trouble.too-large", {as_text(error.limit >> 20)}};
  } catch (const fs::filesystem_error& error) {
    const std::string path = error.path1().string();
    report.trouble = {path == report.file ? "trouble.file" : "trouble.other-file",
                      {path},
                      error.code().default_error_condition().value()};
  }
  return report;
}

}  // namespace

Note lacking(const ForeignLanguage& language, const fs::path& file) {
  // A name that a shell would act on is left for the user to quote.
  const std::string name = file.generic_string();
  const bool is_plain = std::all_of(name.begin(), name.end(), [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 || has("._/:", std::string(1, c));
  });
  return {"trouble.foreign-language",
          {std::string(language.title),
           replaced(std::string(language.command), "FILE", is_plain ? name : "FILE")}};
}

fs::path save_piped(const CheckPlan& plan, const fs::path& folder) {
  std::string_view extension = guess_extension(decode_file(plan.piped));
  if (plan.language != nullptr && extension != ".ipynb") extension = plan.language->extensions[0];
  fs::path file = folder / ("stdin" + std::string(extension));
  write_file(file, plan.piped);
  return file;
}

Report check_file(Runner& runner, const fs::path& given, CheckPlan plan, const Listener& listener) {
  return reporting(given.string(), [&](Report& report) {
    std::optional<ScratchFolder> for_piped;
    const fs::path file =
        given == "-" ? save_piped(plan, for_piped.emplace(runner.scratch()).path()) : given;
    if (for_piped) report.file = file.filename().string();
    const Language* const language = plan.language != nullptr ? plan.language : language_of(file);
    if (language != nullptr)
      std::tie(report.language, report.language_title) = std::tie(language->name, language->title);
    if (!fs::exists(file)) throw Trouble{{"trouble.file", {file.string()}, ENOENT}};
    if (!fs::is_regular_file(file)) throw Trouble{{"trouble.not-a-source"}};
    if (const ForeignLanguage* foreign = foreign_language_of(file);
        foreign != nullptr && language == nullptr) {
      report.language_title = foreign->title;
      report.is_unsupported = true;
      throw Trouble{lacking(*foreign, file)};
    }
    if (language == nullptr) throw Trouble{{"trouble.unknown-language"}};
    if (plan.other) plan.other->syntax = language->syntax;
    report.patch_path = patch_path_of(report.file);
    report.limits = limits_for(plan, language->limits);
    listener.progress(Stage::building, 0);
    report = within_bound(plan, report.limits, listener, [&](const Listener& told) {
      const ScratchFolder folder(runner.scratch());
      const BuildPlan building = {*language, report.limits, folder.path(), plan.is_confined};
      const LocalProgram local = build(runner, file, building);
      const Rebuilder rebuilder = {
          environment("BABYSHARK_NO_SEARCH").empty() ? language->spelling : nullptr,
          [&](const std::string& text) { return build_schema(runner, local, text); },
          [&](const std::string& text) {
            return build_patched(runner, local, file, building, text);
          }};
      return judge(runner, local, language->start_cost, rebuilder, plan, told, report);
    });
  });
}

Report check_command_line(Runner& runner, const Command& command, const CheckPlan& plan,
                          const Listener& listener) {
  return reporting(join(command, " "), [&](Report& report) {
    // It may start any interpreter, so it gets the roomiest figures of any language.
    report.limits =
        limits_for(plan, plan.language != nullptr ? plan.language->limits : Limits{8s, 1152});
    report = within_bound(plan, report.limits, listener, [&](const Listener& told) {
      return judge(runner, adopt(runner, command, plan.is_confined), 150ms, {}, plan, told, report);
    });
    if (report.verdict == Verdict::RE && report.boards == 1)
      report.notes.push_back({plan.is_confined ? "note.named-files" : "note.empty-folder"});
  });
}

}  // namespace babyshark
