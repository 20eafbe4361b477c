#include "run/environment.h"

#include "core/strings.h"

namespace babyshark {
namespace {

Variables confined_variables(const Sandbox& sandbox, const fs::path& folder) {
  std::vector<std::string> search_path = sandbox.tool_folders;
  search_path.push_back(system_search_path());
  Variables variables = {{"PATH", join(search_path, {&path_separator, 1})},
                         {"HOME", folder.string()}};
  for (const std::string& name : inherited_variables) {
    if (std::string value = environment(name); !value.empty()) variables[name] = std::move(value);
  }
  return variables;
}

Variables unconfined_variables() {
  Variables variables = all_variables();
  for (const char* const name : {"FORCE_COLOR", "NODE_OPTIONS", "PYTHONINSPECT", "PYTHONOPTIMIZE",
                                 "PYTHONIOENCODING", "PYTHONDEVMODE", "JAVA_TOOL_OPTIONS",
                                 "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH", "LANGUAGE"})
    variables.erase(name);
  return variables;
}

}  // namespace

Variables environment_for(const Job& job, const fs::path& folder) {
  Variables variables =
      job.sandbox.is_on ? confined_variables(job.sandbox, folder) : unconfined_variables();
  for (const std::string& entry : job.sandbox.variables) {
    const std::vector<std::string> parts = split(entry, '=', 2);
    variables[parts[0]] = parts[1];
  }
  for (const auto& [name, value] : fixed_variables()) variables[name] = value;
  for (const char* const name : {"TMPDIR", "TMP", "TEMP"}) variables[name] = folder.string();
  variables["PYTHONUTF8"] = "1";
  variables["PYTHONHASHSEED"] = "0";  // Else a set of strings has another order in each run.
  variables["ASAN_OPTIONS"] = "detect_leaks=0:handle_abort=1";
  return variables;
}

}  // namespace babyshark
