// Builds on this machine: it finds tools, writes files and runs commands.
#pragma once

#include "languages/languages.h"
#include "run/runner.h"

namespace babyshark {

/// Thrown for what keeps us from judging at all, which is never the learner's fault.
struct Trouble : Note {};

/// Throws `Trouble` when a tool is missing or broken, or the folder is full or cannot be run from.
class LocalContext : public BuildContext {
 public:
  LocalContext(Runner& runner, const Language& language, fs::path source, const fs::path& folder)
      : runner_(runner),
        language_(language),
        source_(std::move(source)),
        root_(folder),
        folder_(folder) {}

  const Platform& platform() const override;
  std::string find_tool(std::string_view names) const override;
  std::string tool(std::string_view names) const override;
  std::string find_tool_beside(const std::string& other, std::string_view name) const override;
  std::string path(const std::string& name) const override;
  std::string executable(const std::string& name) const override;
  std::string write(const std::string& name, std::string_view bytes) override;
  void start_afresh() override;
  std::vector<SourceFile> files_beside_source(std::string_view extension) const override;
  std::vector<Run> run(const std::vector<Command>& commands) override;

  const fs::path& folder() const { return folder_; }

 private:
  Runner& runner_;
  const Language& language_;
  fs::path source_;
  fs::path root_;
  fs::path folder_;  // The root at first, and later a folder inside it.
  int fresh_starts_ = 0;
};

}  // namespace babyshark
