#include "toolchain/local_input.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// The file that Python, Node or Java says it could not open, within `folder`; or nothing.
std::string missed_file(const std::string& errors, const fs::path& folder) {
  for (const auto& [before, after] : {std::pair{"No such file or directory: '", "'"},
                                      {"directory, open '", "'"},
                                      {"FileNotFoundException: ", " ("}}) {
    if (!has(errors, before)) continue;
    const std::string rest = errors.substr(errors.find(before) + std::string_view(before).size());
    // Python doubles a backslash.
    std::string name =
        replaced(replaced(rest.substr(0, rest.find(after)), R"(\\)", "/"), "\\", "/");
    name = replaced(name, folder.generic_string() + "/", "");
    if (!fs::path(name).has_root_path() && !has(name, "..")) return name;
  }
  return "";
}

}  // namespace

std::vector<std::string> needed_input_names(Runner& runner, Job job, const fs::path& folder,
                                            std::vector<std::string> names) {
  if (names.empty()) return {};
  job.limits.cpu = std::min(job.limits.cpu, Seconds(1));
  const auto try_two_boards = [&] {
    Job other = job;
    job.input = "2\n1 9\n0 0\n";  // The answers are 1 and 4.
    other.input = "3\n1 0 0\n0 0 0\n0 0 9\n";
    return runner.run_all({job, other});
  };
  const auto sees_the_board = [](const std::vector<Run>& runs) {
    return runs[0].succeeded() && runs[1].succeeded() && runs[0].out != runs[1].out;
  };
  const auto is_right = [](const std::vector<Run>& runs) {
    return runs[0].out.starts_with('1') && runs[1].out.starts_with('4');
  };

  const std::vector<Run> without = try_two_boards();
  if (is_right(without)) return {};
  const std::string missed = missed_file(without[0].err, folder);
  if (!missed.empty()) names.insert(names.begin(), missed);
  job.input_names = names;
  const std::vector<Run> in_own_folder = try_two_boards();
  if (sees_the_board(in_own_folder) && !sees_the_board(without)) return names;
  if (!missed.empty() && missed_file(in_own_folder[0].err, folder).empty()) return names;
  for (const std::string& name : std::vector(names)) names.push_back((folder / name).string());
  job.input_names = names;
  const std::vector<Run> with = try_two_boards();
  const bool differs = with[0].out != without[0].out || with[1].out != without[1].out ||
                       with[0].end != without[0].end || with[0].err != without[0].err ||
                       with[0].left_text != without[0].left_text;
  return is_right(with) || (differs && !sees_the_board(without)) ? names
                                                                 : std::vector<std::string>{};
}

}  // namespace babyshark
