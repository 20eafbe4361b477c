#include "view/group.h"

#include "cli/group_files.h"
#include "cli/outputs.h"
#include "cli/parallel.h"
#include "view/json.h"
#include "view/progress.h"

namespace babyshark {
namespace {

std::vector<Entry> check_members(const Voice& voice, const fs::path& folder, const Walk& walk,
                                 const std::vector<Member>& members, const Options& options) {
  const std::map<fs::path, int> unreadable(walk.unreadable.begin(), walk.unreadable.end());
  std::vector<fs::path> files;
  for (const Member& member : members) {
    for (const std::string& path : member.paths) files.push_back(folder / path);
  }
  ProgressLine line(voice, "/ " + as_text(files.size()));
  const std::vector<Report> reports = check_in_parallel(
      files, options.plan, options.jobs.value_or(usual_jobs()),
      [&](std::size_t count) { line.show(Stage::testing, static_cast<std::int64_t>(count)); });

  std::vector<Entry> entries;
  auto next = reports.begin();
  for (const auto& [name, paths] : members) {
    std::vector<Report>& attempts = entries.emplace_back(Entry{name}).attempts;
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
  return entries;
}

/// A language that we lack is no one's fault, and must not keep a group's CI red.
int exit_code_of(const Entry& entry) {
  return entry.attempts.empty() || entry.attempts[0].is_unsupported
             ? 0
             : exit_code_of(entry.attempts[0]);
}

void print_for_github(Console& console, const fs::path& folder, const std::vector<Entry>& entries) {
  const Voice& voice = console.voice;
  const std::string prefix = (folder / "").lexically_normal().generic_string();
  console.print(
      group_annotations(voice.tongue, entries, prefix == "." || prefix == "./" ? "" : prefix));
  for (const std::string& line : sum_up(voice, entries))
    console.print(replaced(line, "##[", "## [") + "\n");
  if (const std::string summary = environment("GITHUB_STEP_SUMMARY"); !summary.empty())
    write_all(open_file(summary, Access::append).get(), show_group(voice, entries, true));
}

void print_entries(Console& console, const fs::path& folder, const std::vector<Entry>& entries,
                   const std::string& format) {
  const Voice& voice = console.voice;
  if (format == "json") {
    for (const Entry& entry : entries) console.print(member_json(voice.tongue, entry));
  } else if (format == "csv") {
    console.print(group_csv(voice.tongue, entries));
  } else if (format == "github") {
    print_for_github(console, folder, entries);
  } else {
    console.print(show_group(voice, entries, format == "markdown"));
  }
}

}  // namespace

int group_command(Console& console, const Options& options) {
  const Voice& voice = console.voice;
  const fs::path folder = options.operands.empty() ? "." : options.operands[0];
  std::ignore = fs::directory_iterator(folder);  // Throws the reason, if it cannot be read.
  const Walk walk(folder);
  const std::vector<Member> members = find_members(console, folder, walk, options);
  std::vector<fs::path> inputs = {options.only};
  for (const Member& member : members) {
    for (const std::string& path : member.paths) inputs.push_back(folder / path);
  }
  require_harmless(voice, {{options.html, Output::Kind::page}, {options.csv, Output::Kind::table}},
                   inputs, options.force);

  const std::vector<Entry> entries = check_members(voice, folder, walk, members, options);
  print_entries(console, folder, entries, options.format);
  if (!options.html.empty()) write_output(console, options.html, group_page(voice.tongue, entries));
  if (!options.csv.empty()) {
    const std::string table = group_csv(voice.tongue, entries);
    if (!options.force) back_up(console, options.csv, table);
    write_output(console, options.csv, table);
  }
  int status = 0;
  for (const Entry& entry : entries) status = std::max(status, exit_code_of(entry));
  return status;
}

}  // namespace babyshark
