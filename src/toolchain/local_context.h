// Builds on this machine: it finds tools, writes files and runs commands.
#pragma once

#include <thread>

#include "languages/languages.h"
#include "toolchain/tools.h"
#include "toolchain/trouble.h"

namespace babyshark {

/// Throws `Trouble` when a tool is missing or broken, or the folder is full or cannot be run from.
class LocalContext : public BuildContext {
 public:
  LocalContext(Runner& runner, const Language& language, fs::path source, const fs::path& folder,
               bool is_confined)
      : runner_(runner),
        tools_(runner, {.is_on = is_confined, .own_folder = folder.string()}),
        language_(language),
        source_(std::move(source)),
        root_(folder),
        folder_(folder) {}

  const Platform& platform() const override;
  std::string find_tool(std::string_view names) override;
  std::string tool(std::string_view names) override;
  std::string find_tool_beside(const std::string& other, std::string_view name) override;
  std::string path(const std::string& name) const override;
  std::string executable(const std::string& name) const override;
  std::string write(const std::string& name, std::string_view bytes) override;
  void start_afresh() override;
  std::vector<SourceFile> files_beside_source(std::string_view extension) const override;
  bool is_beside_source(const std::string& path) const override;
  Run run(const Command& command) override;
  std::string cached(const Recipe& recipe) override;
  bool is_cached(const Recipe& recipe) override;
  void discard(const Recipe& recipe) override;
  void copy_cached(const Recipe& recipe) override;
  StartWork starter() const override { return starter_; }

  /// Work is then done only if it is waited for.
  void start_nothing_early() { starter_ = start_later; }

  const fs::path& folder() const { return folder_; }

  /// For its builds and its program's runs. It opens to each tool as that is found.
  Sandbox sandbox();

  /// The first tool that failed, and what it said. Or empty. Work beside the build does not count,
  /// as no verdict rests on it.
  const std::vector<std::string>& first_failure() const { return first_failure_; }

 private:
  Runner& runner_;
  StartWork starter_ = runner_.starter();
  std::mutex lock_;  // Of `tools_`, as builds go on beside each other.
  Tools tools_;
  const Language& language_;
  fs::path source_;
  fs::path root_;
  fs::path folder_;  // The root at first, and later a folder inside it.
  int fresh_starts_ = 0;
  std::thread::id own_thread_ = std::this_thread::get_id();
  std::vector<std::string> first_failure_;
};

/// Says that the tool does not work, and how to get one that does. Takes its path and what it said.
Trouble broken_tool(std::vector<std::string> failure);
/// Likewise, for one that works only outside the sandbox.
Trouble tool_refused_by_sandbox(std::vector<std::string> failure);

}  // namespace babyshark
