#include "group/roster.h"

#include <functional>
#include <map>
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

/// Where a member's name stands in a path.
struct Naming {
  std::string name;
  std::string folder;  // That holds the file or folder of that name.
  std::size_t depth;
  bool is_whole;  // A folder's whole name, and not a word in a longer one.
};

/// All that may be one, from the outside in.
std::vector<Naming> namings_in(const Parts& parts, bool is_file) {
  std::vector<Naming> namings;
  for (std::size_t depth = 0; depth < parts.size(); ++depth) {
    const bool is_folder = !is_file || depth + 1 < parts.size();
    const bool is_whole = is_folder && may_be_a_member(parts[depth]);
    if (is_folder && !is_whole && problem_named_by(parts[depth]) != Problem::this_one) continue;
    const std::string folder = folder_of(parts, depth);
    const std::string name = is_whole ? parts[depth] : person_in(parts[depth], folder);
    if (!name.empty()) namings.push_back({name, folder, depth, is_whole});
  }
  return namings;
}

class Census {
 public:
  explicit Census(const Listing& listing) : listing_(listing) {
    for (const Listing::Source& source : listing.sources) {
      if (!is_excluded(source.path)) count(parts_of(source.path, true), true);
    }
    for (const std::string& folder : listing.folders) {
      if (!is_excluded(folder + "/")) count(parts_of(folder, false), false);
    }
  }

  Roster take() {
    Roster roster;
    std::map<std::string, std::vector<Naming>> solutions;
    for (const Listing::Source& source : listing_.sources) {
      if (is_excluded(source.path)) continue;
      const Problem problem = matches_any(source.path, listing_.include)
                                  ? Problem::this_one
                                  : problem_of(listing_, source);
      if (problem == Problem::doubtful) roster.doubtful.push_back(source.path);
      if (problem == Problem::this_one)
        solutions[source.path] = namings_in(parts_of(source.path, true), true);
    }
    while (drop_a_topic(solutions)) continue;

    std::map<std::string, Member> members;
    const auto member = [&](const std::string& name) -> Member& {
      return members.try_emplace(lower_case(name), Member{name}).first->second;
    };
    std::vector<Naming> known;
    for (const auto& [path, namings] : solutions) {
      if (!namings.empty()) known.push_back(namings[0]);
    }
    for (const auto& [path, namings] : solutions) {
      member(!namings.empty()        ? namings[0].name
             : solutions.size() == 1 ? listing_.name
                                     : owner_of(path, known))
          .paths.push_back(path);
    }
    for (const std::string& name : fellows_of(known)) member(name);
    for (const std::string& path : roster.doubtful) {  // They may have submitted after all.
      const std::vector<Naming> namings = namings_in(parts_of(path, true), true);
      const auto owner =
          namings.empty() ? members.end() : members.find(lower_case(namings[0].name));
      if (owner != members.end() && owner->second.paths.empty()) owner->second.paths = {path};
    }
    for (const std::string& folder : listing_.unreadable) {
      if (is_excluded(folder + "/")) continue;
      const std::vector<Naming> namings = namings_in(parts_of(folder, false), false);
      const auto owner = std::find_if(namings.begin(), namings.end(), [&](const Naming& naming) {
        return members.contains(lower_case(naming.name));
      });
      member(owner != namings.end() ? owner->name
             : namings.empty()      ? folder
                                    : namings[0].name)
          .paths.push_back(folder);
    }
    for (const auto& [key, each] : members) roster.members.push_back(each);
    return roster;
  }

 private:
  using Place = std::pair<std::string, bool>;  // A folder, and whether names in it are whole.

  static bool matches_any(const std::string& path, const std::vector<std::string>& patterns) {
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](const std::string& pattern) { return matches(path, pattern); });
  }
  bool is_excluded(const std::string& path) const { return matches_any(path, listing_.exclude); }

  void count(const Parts& parts, bool is_file) {
    const std::vector<Naming> namings = namings_in(parts, is_file);
    if (namings.empty() || namings.back().depth + 1 != parts.size()) return;
    const Naming& own = namings.back();
    names_[{own.folder, own.is_whole}].insert(own.name);
    folders_[own.name].insert(own.folder);
  }

  /// Passes over one outermost name that is rather a topic's or the group's: several names stand
  /// below it, and it has none beside it, or they are where members' names are elsewhere.
  bool drop_a_topic(std::map<std::string, std::vector<Naming>>& solutions) {
    std::map<std::string, std::vector<std::vector<Naming>*>> by_top;
    std::set<std::size_t> member_depths;
    for (auto& [path, namings] : solutions) {
      if (!namings.empty()) by_top[namings[0].name].push_back(&namings);
      if (namings.size() == 1) member_depths.insert(namings[0].depth);
    }
    for (const auto& [name, lists] : by_top) {
      std::set<std::string> below;
      bool look_like_members = true;
      for (const std::vector<Naming>* namings : lists) {
        if (namings->size() < 2) break;
        const Naming& next = (*namings)[1];
        below.insert(next.name);
        look_like_members =
            look_like_members && (by_top.size() == 1 ? folders_[next.name].size() > 1
                                                     : member_depths.contains(next.depth));
      }
      const Naming top = lists[0]->front();
      if (below.size() < 2 ||
          !(look_like_members ||
            (by_top.size() == 1 && names_[{top.folder, top.is_whole}].size() < 2)))
        continue;
      for (std::vector<Naming>* namings : lists) namings->erase(namings->begin());
      return true;
    }
    return false;
  }

  /// For a path with no name in it: its folder that stands where members' do, or else the one that
  /// holds it. One row for two people would hide a failure.
  std::string owner_of(const std::string& path, const std::vector<Naming>& known) const {
    const Parts parts = parts_of(path, true);
    for (const Naming& naming : known) {
      if (naming.is_whole && naming.depth + 1 < parts.size() &&
          folder_of(parts, naming.depth) == naming.folder)
        return parts[naming.depth];
    }
    return parts.size() > 1 ? folder_of(parts, parts.size() - 1) : listing_.name;
  }

  /// Folders beside a member's are members too. So is a name that keeps standing beside theirs in
  /// other weeks' or problems' folders: a rare one is more likely a slip of typing.
  std::vector<std::string> fellows_of(const std::vector<Naming>& known) const {
    std::vector<std::string> fellows;
    std::map<std::string, int> votes;
    int places = 0;
    for (const auto& [place, names] : names_) {
      const auto& [folder, is_whole] = place;
      const std::size_t depth = folder.empty() ? 0 : split(folder, '/').size();
      bool is_familiar = false;
      for (const Naming& naming : known) {
        if (naming.is_whole != is_whole || naming.depth != depth || !names.contains(naming.name))
          continue;
        is_familiar = true;
        if (is_whole && naming.folder == folder)
          fellows.insert(fellows.end(), names.begin(), names.end());
      }
      if (!is_familiar) continue;
      ++places;
      for (const std::string& name : names) ++votes[name];
    }
    for (const auto& [name, count] : votes) {
      if (count >= std::min(6, (places + 2) / 3) && (count > 1 || names_are_whole(known)))
        fellows.push_back(name);
    }
    return fellows;
  }

  static bool names_are_whole(const std::vector<Naming>& known) {
    return std::all_of(known.begin(), known.end(), std::mem_fn(&Naming::is_whole));
  }

  const Listing& listing_;
  std::map<Place, std::set<std::string>> names_;
  std::map<std::string, std::set<std::string>> folders_;  // That each name stands in.
};

}  // namespace

Roster make_roster(const Listing& listing) { return Census(listing).take(); }

}  // namespace babyshark
