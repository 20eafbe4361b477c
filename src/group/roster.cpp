#include "group/roster.h"

#include <map>
#include <optional>
#include <set>

#include "core/strings.h"
#include "group/names.h"
#include "text/hangul.h"

namespace babyshark {
namespace {

using Parts = std::vector<std::string>;

/// Its folders, and then its name without the extension.
Parts parts_of(const std::string& path, bool is_file) {
  Parts parts = split(readable_name(path), '/');
  if (is_file) parts.back() = parts.back().substr(0, parts.back().rfind('.'));
  return parts;
}

std::string folder_of(const Parts& parts, std::size_t depth) {
  return join(Parts(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(depth)), "/");
}

/// The innermost name that tells of a problem decides.
Problem problem_of(const Listing& listing, const Listing::Source& source) {
  Parts parts = parts_of(source.path, true);
  if (is_any_of(parts.back(), {"module-info", "package-info", "__init__"})) return Problem::another;
  // A folder called "babyshark-study" holds more than this problem.
  if (!has(lower_case(listing.name), "shark") || has(listing.name, "16236"))
    parts.insert(parts.begin(), listing.name);
  const std::string stem = parts.back();
  const Problem own = problem_named_by(stem);
  Problem around = Problem::unnamed;
  for (auto part = parts.rbegin() + 1; part != parts.rend() && around == Problem::unnamed; ++part)
    around = may_be_a_member(*part) ? Problem::unnamed : problem_named_by(*part);
  if (own == Problem::this_one ||
      (own != Problem::another && (source.cites_problem || around == Problem::this_one)))
    return Problem::this_one;
  // Among this problem's files, another number may be a date, or part of someone's account.
  if (own == Problem::another && around == Problem::this_one)
    return may_be_a_member(stem) ? Problem::this_one : Problem::doubtful;
  return own == Problem::unnamed || around == Problem::another ? around : own;
}

bool matches_any(const std::string& path, const std::vector<std::string>& patterns) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& pattern) { return matches(path, pattern); });
}

/// The listed member whose name comes first in the path, or nothing. "Kim Jiho" beats "Kim".
std::string listed_owner(const Listing& listing, const Parts& parts) {
  for (const std::string& part : parts) {
    std::string owner;
    std::size_t longest = 0;
    for (const std::vector<std::string>& names : listing.members) {
      for (const std::string& name : names) {
        if (name.size() > longest && has_name(part, name))
          std::tie(owner, longest) = std::pair(names[0], name.size());
      }
    }
    if (!owner.empty()) return owner;
  }
  return "";
}

/// The folders directly in `parent` that could be people's.
std::vector<std::string> people_folders_in(const Listing& listing, const std::string& parent) {
  std::vector<std::string> names;
  for (const std::string& folder : listing.folders) {
    const Parts parts = parts_of(folder, false);
    if (folder_of(parts, parts.size() - 1) == parent && may_be_a_member(parts.back()) &&
        !matches_any(folder + "/", listing.exclude))
      names.push_back(parts.back());
  }
  return names;
}

/// Finds the owners of solutions from their paths alone.
class Owners {
 public:
  Owners(const Listing& listing, std::vector<Parts> solutions)
      : listing_(listing), solutions_(std::move(solutions)), level_(find_level()) {}

  std::string of(const Parts& parts) const {
    if (is_in_folder_at(parts, level_)) return parts[*level_];
    for (std::size_t depth = 0; depth < parts.size(); ++depth) {
      const bool is_file = depth + 1 == parts.size();
      if (!is_file && may_be_a_member(parts[depth]) && !holds_everyone(parts, depth))
        return parts[depth];
      // As in "16236_kim.py", or "16236_kim/Main.java".
      const bool may_have_name = is_file || problem_named_by(parts[depth]) == Problem::this_one;
      std::string name = may_have_name ? person_in(parts[depth], folder_of(parts, depth)) : "";
      if (!name.empty()) return name;
    }
    if (parts.size() == 1 || solutions_.size() == 1) return listing_.name;
    // One row for two people would hide a failure, so each folder gets its own.
    const std::size_t folder = parts.size() - 2;
    const bool is_among_people = !people_folders_in(listing_, folder_of(parts, folder)).empty();
    return is_among_people ? parts[folder] : folder_of(parts, folder + 1);
  }

  /// Where all members' folders are in one place, every such folder there. Otherwise none.
  std::vector<std::string> everyone() const {
    std::set<std::string> parents;
    for (const Parts& parts : solutions_) {
      const auto own = std::find(parts.begin(), parts.end() - 1, of(parts));
      if (own != parts.end() - 1) parents.insert(folder_of(parts, own - parts.begin()));
    }
    return parents.size() == 1 ? people_folders_in(listing_, *parents.begin())
                               : std::vector<std::string>{};
  }

 private:
  static bool is_in_folder_at(const Parts& parts, std::optional<std::size_t> depth) {
    return depth && *depth + 1 < parts.size();
  }

  /// The outermost depth at which the solutions are in different people's folders.
  std::optional<std::size_t> find_level() const {
    for (std::size_t depth = 0; !solutions_.empty(); ++depth) {
      std::set<std::string> names;
      std::size_t named = 0;
      for (const Parts& parts : solutions_) {
        if (!is_in_folder_at(parts, depth)) return std::nullopt;
        names.insert(lower_case(parts[depth]));
        named += may_be_a_member(parts[depth]) ? 1 : 0;
      }
      if (names.size() > 1 && named == solutions_.size()) return depth;
    }
    return std::nullopt;
  }

  /// Whether this folder is the group's own: it has all of several solutions, and no neighbour.
  bool holds_everyone(const Parts& parts, std::size_t depth) const {
    const auto is_inside = [&](const Parts& other) {
      return is_in_folder_at(other, depth) && other[depth] == parts[depth];
    };
    std::set<std::string> people;
    for (const Parts& other : solutions_)
      people.insert(person_in(other.back(), folder_of(other, other.size() - 1)));
    return people.size() > 1 && !people.contains("") &&
           std::all_of(solutions_.begin(), solutions_.end(), is_inside) &&
           people_folders_in(listing_, folder_of(parts, depth)).size() < 2;
  }

  const Listing& listing_;
  std::vector<Parts> solutions_;
  std::optional<std::size_t> level_;
};

}  // namespace

Roster make_roster(const Listing& listing) {
  Roster roster;
  std::vector<std::string> paths;
  std::vector<Parts> solutions;
  for (const Listing::Source& source : listing.sources) {
    if (matches_any(source.path, listing.exclude)) continue;
    const Problem problem =
        matches_any(source.path, listing.include) ? Problem::this_one : problem_of(listing, source);
    if (problem == Problem::doubtful) roster.doubtful.push_back(source.path);
    if (problem != Problem::this_one) continue;
    paths.push_back(source.path);
    solutions.push_back(parts_of(source.path, true));
  }
  const Owners owners(listing, solutions);
  for (const std::string& folder : listing.unreadable) {
    if (matches_any(folder + "/", listing.exclude)) continue;
    paths.push_back(folder);
    solutions.push_back(parts_of(folder + "/", false));
  }

  std::map<std::string, Member> members;
  const auto member = [&](const std::string& name) -> Member& {
    return members.try_emplace(lower_case(name), Member{name}).first->second;
  };
  for (const std::vector<std::string>& names : listing.members) member(names[0]);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const std::string listed = listed_owner(listing, solutions[i]);
    member(listed.empty() ? owners.of(solutions[i]) : listed).paths.push_back(paths[i]);
  }
  if (listing.members.empty()) {
    for (const std::string& name : owners.everyone()) member(name);
  }
  for (const auto& [key, each] : members) roster.members.push_back(each);
  return roster;
}

}  // namespace babyshark
