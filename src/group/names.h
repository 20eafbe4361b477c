// What the name of one file or folder says, as study groups name them.
#pragma once

#include <string>
#include <string_view>

namespace babyshark {

enum class Problem {
  unnamed,
  this_one,
  doubtful,  // As "아기 상어 2" with no number: problem 17086, or a second attempt at this one.
  another
};

Problem problem_named_by(std::string_view name);

/// Whether a folder of that name could be someone's, and is not a week's, a topic's or a problem's.
bool may_be_a_member(std::string_view folder);

/// What is left of a name without the problem and the usual words, as "kim" of "BOJ_16236_kim".
/// A Korean name comes first. Words that `context` has too are passed over. Empty if none is left.
std::string person_in(std::string_view name, std::string_view context = "");

/// Whether it is the name, or has its words in a row: "16236_Kim_Jiho" has "kim jiho", and not
/// "ji".
bool has_name(std::string_view file_or_folder, std::string_view name);

/// With * and ?, or else anywhere in the path. Case and the form of Hangul do not count.
bool matches(std::string_view path, std::string_view pattern);

}  // namespace babyshark
