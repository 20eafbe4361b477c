#include "view/group.h"

#include "cli/group_files.h"
#include "cli/outputs.h"
#include "cli/parallel.h"
#include "view/json.h"
#include "view/progress.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// Others' code runs with gaps in the sandbox only if the leader agrees. Throws `Refusal` if not.
void require_confinement(Console& console, const Options& options) {
  if (!options.plan.is_confined || options.allows_unconfined) return;
  const Messages& messages = console.messages;
  const std::string gaps =
      tell_gaps(messages, available_confinement(ScratchFolder(temporary_folder()).path()));
  if (gaps.empty()) return;
  if (!is_interactive(standard_input) || !is_interactive(standard_error))
    throw Refusal{gaps + " " + messages.say("group.needs-agreement")};
  show(standard_error, gaps + "\n" + messages.say("group.ask-to-run") + " ");
  // A Korean keyboard may be left in Hangul, where the Y key gives ㅛ.
  if (!is_any_of(lower_case(as_text(trimmed(read_typed_line().value_or("")))),
                 {"y", "yes", "ㅛ", "예", "네"}))
    throw Refusal{messages.say("group.nothing-run")};
}

std::vector<MemberResult> check_members(Console& console, const fs::path& folder, const Walk& walk,
                                        const std::vector<Member>& members,
                                        const Options& options) {
  const std::map<fs::path, int> unreadable(walk.unreadable.begin(), walk.unreadable.end());
  std::vector<fs::path> files;
  for (const Member& member : members) {
    for (const std::string& path : member.paths) files.push_back(folder / path);
  }
  if (std::any_of(files.begin(), files.end(), language_of)) require_confinement(console, options);
  ProgressLine line(console, "/ " + as_text(files.size()));
  const std::vector<Report> reports = check_in_parallel(
      files, options.plan, options.jobs.value_or(usual_jobs()),
      [&](std::size_t count) { line.show(Stage::testing, static_cast<std::int64_t>(count)); });

  std::vector<MemberResult> results;
  auto next = reports.begin();
  for (const auto& [name, paths] : members) {
    std::vector<Report>& attempts = results.emplace_back(MemberResult{name}).attempts;
    for (const std::string& path : paths) {
      Report& report = attempts.emplace_back(*next++);
      report.file = path;
      if (const auto cause = unreadable.find(folder / path); cause != unreadable.end())
        report.trouble = {"trouble.folder", {}, cause->second};
    }
    std::stable_sort(attempts.begin(), attempts.end(), [](const Report& a, const Report& b) {
      return exit_code_of(a) < exit_code_of(b);
    });
  }
  return results;
}

/// A language that we lack is no one's fault, and must not keep a group's CI red.
int exit_code_of(const MemberResult& result) {
  return result.attempts.empty() || result.attempts[0].is_unsupported
             ? 0
             : exit_code_of(result.attempts[0]);
}

void print_for_github(Console& console, const fs::path& folder,
                      const std::vector<MemberResult>& results) {
  const Messages& messages = console.messages;
  const std::string prefix = (folder / "").lexically_normal().generic_string();
  console.print(
      group_annotations(messages.locale, results, prefix == "." || prefix == "./" ? "" : prefix));
  for (const std::string& line : sum_up(messages, results))
    console.print(replaced(line, "##[", "## [") + "\n");
  if (const std::string summary = environment("GITHUB_STEP_SUMMARY"); !summary.empty())
    write_all(open_file(summary, Access::append).get(),
              show_group(messages, results, true).plain());
}

void print_results(Console& console, const fs::path& folder,
                   const std::vector<MemberResult>& results, const std::string& format) {
  const Messages& messages = console.messages;
  if (format == "json") {
    for (const MemberResult& result : results) console.print(member_json(messages.locale, result));
  } else if (format == "csv") {
    console.print(group_csv(messages.locale, results));
  } else if (format == "github") {
    print_for_github(console, folder, results);
  } else {
    console.print_styled(show_group(messages, results, format == "markdown"));
  }
}

}  // namespace

int group_command(Console& console, const Options& options) {
  const Messages& messages = console.messages;
  const fs::path folder = options.operands.empty() ? "." : options.operands[0];
  std::ignore = fs::directory_iterator(folder);  // Throws the reason, if it cannot be read.
  const Walk walk(folder);
  const std::vector<Member> members = find_members(console, folder, walk, options);
  const Output page = {options.html, Output::Kind::group_page};
  const Output table = {options.csv, Output::Kind::table};
  require_harmless(messages, {page, table}, inputs_of_group(folder, walk, options), options.force);

  const std::vector<MemberResult> results = check_members(console, folder, walk, members, options);
  print_results(console, folder, results, options.format);
  if (!options.html.empty())
    write_output(console, page, group_page(messages.locale, results), options.force);
  if (!options.csv.empty())
    write_output(console, table, group_csv(messages.locale, results), options.force);
  int status = 0;
  for (const MemberResult& result : results) status = std::max(status, exit_code_of(result));
  return status;
}

}  // namespace babyshark
