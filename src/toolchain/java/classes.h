// javac wants a file named for its public class, and java wants the class that has main.
#pragma once

#include <string>
#include <string_view>

namespace babyshark {

struct JavaNames {
  std::string file_name = "Main.java";
  std::string main_class;  // With its package. Empty if no class has a main.
};

JavaNames name_java_classes(std::string_view source);

/// The source, with each word of those names that is not ASCII spelt in numbers.
std::string with_ascii_names(std::string_view source, const JavaNames& names);

}  // namespace babyshark
