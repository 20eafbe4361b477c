// Works out a study group's members, and their solutions to this problem, from the paths in its
// repository. It reads no file. docs/groups.md gives the rule. Tested by tests/roster_test.cpp.
#pragma once

#include <string>
#include <vector>

namespace babyshark {

/// Paths are relative to the group's folder, with slashes.
struct Listing {
  struct Source {
    std::string path;
    bool cites_problem = false;  // Its first lines have the problem's number.
  };

  std::string name;  // Of the folder itself.
  std::vector<Source> sources;
  std::vector<std::string> folders;
  std::vector<std::string> unreadable;        // Folders that may hide solutions.
  std::vector<std::string> include, exclude;  // Patterns, which overrule all guesses.
  /// As the leader gave them. Each is a name, and then any others that the member uses in paths.
  std::vector<std::vector<std::string>> members;
};

struct Member {
  std::string name;
  std::vector<std::string> paths;  // None if they have not submitted.
};

struct Roster {
  std::vector<Member> members;        // In order of name.
  std::vector<std::string> doubtful;  // Files whose names fit this problem and another.
};

Roster make_roster(const Listing& listing);

}  // namespace babyshark
