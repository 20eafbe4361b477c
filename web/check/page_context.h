// Builds in the page: its session keeps the files, and an engine stands in for every tool.
#pragma once

#include "ask.h"
#include "languages/build_context.h"

namespace babyshark {

class PageContext : public BuildContext {
 public:
  /// Each name is a folder of its own.
  explicit PageContext(std::string_view folder) : folder_(folder) {}

  const Platform& platform() const override {
    static const Platform browser = {
        .c_flags = {"-fno-exceptions", "-fno-color-diagnostics",
                    // GCC only warns of these.
                    "-Wno-c++11-narrowing", "-Wno-error=return-mismatch",
                    "-Wl,--stack-first,-z,stack-size=16777216,--max-memory=536870912",
                    // After a trap, no handler runs, and engines/wasi.js flushes the events.
                    "-D_WASI_EMULATED_SIGNAL", "-lwasi-emulated-signal", "-Wl,--export=fflush"},
        .sanitizers = "",
        .has_narrow_long = true,
        .has_slow_compiler = true};
    return browser;
  }

  std::string find_tool(std::string_view names) override { return tool(names); }
  std::string tool(std::string_view names) override { return split(names, '|')[0]; }
  std::string find_tool_beside(const std::string&, std::string_view) override { return ""; }

  std::string path(const std::string& name) const override { return name; }
  std::string executable(const std::string& name) const override { return name; }

  std::string write(const std::string& name, std::string_view bytes) override {
    ask({{"kind", "write"}, {"folder", folder_}, {"name", name}, {"text", bytes}});
    return name;
  }

  void start_afresh() override { ask({{"kind", "clear"}, {"folder", folder_}}); }
  std::vector<SourceFile> files_beside_source(std::string_view) const override { return {}; }

  bool is_beside_source(const std::string&) const override { return false; }

  std::string cached(const Recipe&) override { return ""; }
  bool is_cached(const Recipe&) override { return false; }
  void discard(const Recipe&) override {}
  void copy_cached(const Recipe&) override {}

  StartWork starter() const override { return start_later; }

  Run run(const Command& command) override {
    const Message reply =
        ask({{"kind", "tool"}, {"folder", folder_}, {"command", join(command, "\n")}});
    return {{.code = reply.number("code")}, reply.text("out"), reply.text("err")};
  }

 private:
  std::string_view folder_;
};

}  // namespace babyshark
