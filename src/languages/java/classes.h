// javac wants a file named for its public class, and java wants the class that has main.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace babyshark {

struct JavaNames {
  std::string file_name = "Main.java";
  std::string main_class;        // With its package. Empty if no class has a main.
  bool has_static_main = false;  // And not one of the shorter forms of Java 25.
};

JavaNames name_java_classes(std::string_view source);

/// The source, with each word of those names that is not ASCII spelt in numbers.
std::string with_ascii_names(std::string_view source, const JavaNames& names);

/// Those that javac did not find, and that the source does not declare.
std::vector<std::string> missing_classes(const std::string& errors, std::string_view source);

/// Adds that class of `other` to the end of the source, and its imports to a line that is there.
/// False if `other` has no such class.
bool borrow_class(std::string& source, const std::string& name, std::string_view other);

}  // namespace babyshark
