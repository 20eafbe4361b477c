// Works out a study group's members, and their solutions to this problem, from the paths in its
// repository. It reads no file. Tested by tests/roster_test.cpp.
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
  std::vector<std::string> include, exclude;  // Patterns, which have the last word.
};

struct Member {
  std::string name;
  std::vector<std::string> paths;  // None if they have not submitted.
};

struct Roster {
  std::vector<Member> members;  // In order of name.
  std::vector<std::string>
      doubtful;  // May be this problem's. One stands for a member with no other.
};

Roster make_roster(const Listing& listing);

}  // namespace babyshark
