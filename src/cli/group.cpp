#include "view/group.h"

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "group/roster.h"
#include "languages/java/classes.h"
#include "os/walk.h"
#include "text/encoding.h"
#include "text/hangul.h"
#include "view/json.h"
#include "view/progress.h"

namespace babyshark {
namespace {

/// Nothing if it cannot be read: checking it will say why.
std::string start_of(const fs::path& file, std::size_t bytes) {
  std::string text(bytes, '\0');
  try {
    if (!fs::is_regular_file(file)) return "";
    text.resize(std::max<std::ptrdiff_t>(0, read_some(open_file(file, Access::read).get(), text)));
    return text;
  } catch (const fs::filesystem_error&) {
    return "";
  }
}

Listing list_folder(const fs::path& folder, const Walk& walk, const Options& options) {
  const auto within = [&](const fs::path& path) {
    return path.lexically_relative(folder).generic_string();
  };
  Listing listing = {.name = readable_name(fs::canonical(folder).filename().string()),
                     .include = options.include,
                     .exclude = options.exclude};
  for (const fs::path& file : walk.files) {
    if (language_of(file) != nullptr || foreign_language_of(file) != nullptr)
      listing.sources.push_back({within(file), has(decode_file(start_of(file, 400)), "16236")});
  }
  for (const fs::path& path : walk.folders) listing.folders.push_back(within(path));
  for (const auto& [path, cause] : walk.unreadable) listing.unreadable.push_back(within(path));
  return listing;
}

/// A Java class that another file of theirs uses is no attempt of its own.
void drop_helpers(const fs::path& folder, Member& member) {
  const auto is_helper = [&](const std::string& path) {
    return path.ends_with(".java") &&
           name_java_classes(decode_file(start_of(folder / path, 1 << 20))).main_class.empty();
  };
  if (!std::all_of(member.paths.begin(), member.paths.end(), is_helper))
    std::erase_if(member.paths, is_helper);
}

/// `list` names files from the current folder, as `git diff --name-only -z` does, or one a line.
void keep_listed(const Voice& voice, const fs::path& folder, const std::string& list,
                 std::vector<Member>& members) {
  const std::string text = decode_file(read_file(list, 16 << 20));
  if (text.starts_with('"') || has(text, "\n\""))
    throw Refusal{voice.say("usage.quoted-paths", clean(list))};
  std::vector<fs::path> listed;
  for (const std::string& name : split(text, has(text, {"\0", 1}) ? '\0' : '\n'))
    listed.emplace_back(name.ends_with('\r') ? name.substr(0, name.size() - 1) : name);
  for (Member& member : members) {
    std::erase_if(member.paths, [&](const std::string& path) {
      return std::none_of(listed.begin(), listed.end(), [&](const fs::path& other) {
        std::error_code ignored;
        return fs::equivalent(folder / path, other, ignored);
      });
    });
  }
  std::erase_if(members, [](const Member& member) { return member.paths.empty(); });
}

/// Compiling and shrinking keep only one core busy, so each core takes whole programs.
void check_all(const Voice& voice, const fs::path& folder, const std::vector<Report*>& reports,
               const Options& options) {
  const int jobs = options.jobs.value_or(usual_jobs());
  const int lanes = std::clamp(static_cast<int>(reports.size()), 1, jobs);
  // A worker inherits the sockets of those before it, so the last must go first.
  std::list<Runner> runners;
  for (int lane = 0; lane < lanes; ++lane) runners.emplace_front(jobs / lanes);
  std::atomic<std::size_t> next = 0;
  std::mutex lock;
  std::exception_ptr failure;
  ProgressLine line(voice, "/ " + as_text(reports.size()));
  const auto work = [&](Runner& runner) {
    try {
      for (std::size_t i = 0; (i = next++) < reports.size();) {
        const Progress progress = [&](Stage, std::int64_t) {
          const std::lock_guard guard(lock);
          line.show(Stage::testing,
                    static_cast<std::int64_t>(std::min(next.load(), reports.size())));
        };
        const std::string path = reports[i]->file;
        *reports[i] = check_file(runner, folder / path, options.plan, progress);
        reports[i]->file = path;
      }
    } catch (...) {
      const std::lock_guard guard(lock);
      failure = std::current_exception();
      next = reports.size();
    }
  };
  std::vector<std::thread> threads;
  for (Runner& runner : runners) threads.emplace_back(work, std::ref(runner));
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

std::vector<Entry> check_members(const Voice& voice, const fs::path& folder, const Walk& walk,
                                 const Roster& roster, const Options& options) {
  const std::vector<Member>& members = roster.members;
  std::vector<Entry> entries(members.size());
  std::vector<Report*> waiting;
  for (std::size_t i = 0; i < members.size(); ++i) {
    entries[i] = {members[i].name, std::vector<Report>(members[i].paths.size())};
    for (std::size_t k = 0; k < members[i].paths.size(); ++k) {
      Report& report = entries[i].attempts[k] = {members[i].paths[k]};
      for (const auto& [path, cause] : walk.unreadable) {
        if (path == folder / report.file) report.trouble = {"trouble.folder", {}, cause};
      }
      if (std::count(roster.doubtful.begin(), roster.doubtful.end(), report.file) > 0)
        report.trouble = {"trouble.doubtful"};
      if (!report.trouble) waiting.push_back(&report);
    }
  }
  check_all(voice, folder, waiting, options);
  for (Entry& entry : entries) {
    std::stable_sort(
        entry.attempts.begin(), entry.attempts.end(),
        [](const Report& a, const Report& b) { return exit_code_of(a) < exit_code_of(b); });
  }
  return entries;
}

/// What we never try to judge is no one's fault, and must not keep a group's CI red.
int exit_code_of(const Entry& entry) {
  if (entry.attempts.empty()) return 0;
  const Report& best = entry.attempts[0];
  const bool is_untried =
      best.trouble && is_any_of(best.trouble->key, {"trouble.foreign-language", "trouble.notebook",
                                                    "trouble.doubtful"});
  return is_untried ? 0 : exit_code_of(best);
}

}  // namespace

int group_command(Console& console, const Options& options) {
  const Voice& voice = console.voice;
  const fs::path folder = options.operands.empty() ? "." : options.operands[0];
  std::ignore = fs::directory_iterator(folder);  // Throws the reason, if it cannot be read.
  const Walk walk(folder);
  warn_of_links(console, walk);
  Roster roster = make_roster(list_folder(folder, walk, options));
  for (const std::string& path : roster.doubtful)
    console.warn(voice.say("group.skipped", clean(path), voice.say("trouble.doubtful")));
  for (Member& member : roster.members) drop_helpers(folder, member);
  if (!options.only.empty()) keep_listed(voice, folder, options.only, roster.members);
  if (options.only.empty() && roster.members.empty())
    throw Refusal{voice.say("usage.no-members", clean(folder.string()))};
  std::vector<fs::path> inputs = {options.only};
  for (const Member& member : roster.members) {
    for (const std::string& path : member.paths) inputs.push_back(folder / path);
  }
  require_harmless(voice, {{options.html, Output::Kind::page}, {options.csv, Output::Kind::table}},
                   inputs, options.force);

  const std::vector<Entry> entries = check_members(voice, folder, walk, roster, options);
  int status = 0;
  for (const Entry& entry : entries) {
    status = std::max(status, exit_code_of(entry));
    if (options.format == "json") console.print(member_json(voice.tongue, entry));
  }
  if (options.format == "csv") {
    console.print(group_csv(voice.tongue, entries));
  } else if (options.format == "github") {
    const std::string prefix = (folder / "").lexically_normal().generic_string();
    console.print(
        group_annotations(voice.tongue, entries, prefix == "." || prefix == "./" ? "" : prefix));
    for (const std::string& line : sum_up(voice, entries))
      console.print(replaced(line, "##[", "## [") + "\n");
    if (const std::string summary = environment("GITHUB_STEP_SUMMARY"); !summary.empty())
      write_all(open_file(summary, Access::append).get(), show_group(voice, entries, true));
  } else if (options.format != "json") {
    console.print(show_group(voice, entries, options.format == "markdown"));
  }
  if (!options.html.empty()) write_output(console, options.html, group_page(voice.tongue, entries));
  if (!options.csv.empty()) {
    const std::string table = group_csv(voice.tongue, entries);
    if (!options.force) back_up(console, options.csv, table);
    write_output(console, options.csv, table);
  }
  return status;
}

}  // namespace babyshark
