#include "cli/group_files.h"

#include "languages/java/classes.h"
#include "text/encoding.h"
#include "text/hangul.h"
#include "view/text.h"

namespace babyshark {
namespace {

constexpr const char* members_file = "babyshark-members.txt";

bool is_source(const fs::path& file) {
  return language_of(file) != nullptr || foreign_language_of(file) != nullptr;
}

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

/// From --members, or else from the folder's own list: a member a line, with = between their names.
std::vector<Lines> listed_members(const fs::path& folder, const Options& options) {
  constexpr std::size_t most_bytes = 1 << 20;
  const fs::path file = folder / members_file;
  Lines lines = options.members;
  if (lines.empty() && fs::exists(file) && !is_link(file))
    lines = split(decode_file(read_file(file, most_bytes)), '\n');
  std::vector<Lines> members;
  for (const std::string& line : lines) {
    Lines names;
    for (const std::string& name : split(line.substr(0, line.find('#')), '=')) {
      if (!trimmed(name).empty()) names.push_back(readable_name(trimmed(name)));
    }
    if (!names.empty()) members.push_back(names);
  }
  return members;
}

Listing list_folder(const fs::path& folder, const Walk& walk, const Options& options) {
  const auto within = [&](const fs::path& path) {
    return path.lexically_relative(folder).generic_string();
  };
  Listing listing = {.name = readable_name(fs::canonical(folder).filename().string()),
                     .include = options.include,
                     .exclude = options.exclude,
                     .members = listed_members(folder, options)};
  for (const fs::path& file : walk.files) {
    if (is_source(file))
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
void keep_listed(const Messages& messages, const fs::path& folder, const std::string& list,
                 std::vector<Member>& members) {
  const std::string text = decode_file(read_file(list, 16 << 20));
  if (text.starts_with('"') || has(text, "\n\""))
    throw Refusal{messages.say("usage.quoted-paths", clean(list))};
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

}  // namespace

std::vector<Member> find_members(Console& console, const fs::path& folder, const Walk& walk,
                                 const Options& options) {
  const Messages& messages = console.messages;
  warn_of_links(console, walk);
  Roster roster = make_roster(list_folder(folder, walk, options));
  for (const std::string& path : roster.doubtful)
    console.warn(messages.say("group.skipped", clean(path), messages.say("group.doubtful")));
  for (Member& member : roster.members) drop_helpers(folder, member);
  if (!options.only.empty()) keep_listed(messages, folder, options.only, roster.members);
  if (options.only.empty() && roster.members.empty())
    throw Refusal{messages.say("usage.no-members", clean(folder.string()))};
  return roster.members;
}

std::vector<fs::path> inputs_of_group(const fs::path& folder, const Walk& walk,
                                      const Options& options) {
  std::vector<fs::path> inputs = {options.only, folder / members_file};
  std::copy_if(walk.files.begin(), walk.files.end(), std::back_inserter(inputs), is_source);
  return inputs;
}

}  // namespace babyshark
