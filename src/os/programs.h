// Finding installed programs by name.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace babyshark {

/// The full path of each of "a|b" that can be run, the best first. They are looked for on the PATH,
/// and then in the folders that the patterns of `places` stand for, the highest version first. A
/// pattern may start with a variable, as in "$HOME/bin". A name with a folder is taken as it is.
std::vector<std::string> find_programs(std::string_view names,
                                       std::span<const std::string_view> places = {});

}  // namespace babyshark
