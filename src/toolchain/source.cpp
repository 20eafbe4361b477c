#include "toolchain/source.h"

#include <nlohmann/json.hpp>

#include "core/strings.h"
#include "text/encoding.h"
#include "toolchain/local_context.h"

namespace babyshark {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_source_bytes = 1 << 20;

bool is_notebook(const fs::path& file) { return lower_case(file.extension().string()) == ".ipynb"; }

/// What only IPython understands becomes a comment: `%time`, `!pip`, or a cell under `%%bash`.
std::string as_python(const std::string& cell) {
  const bool is_foreign =
      cell.starts_with("%%") && !cell.starts_with("%%time") && !cell.starts_with("%%capture");
  std::string code;
  for (const std::string& line : lines_with_ends(cell)) {
    const bool is_magic = line.starts_with('%') || line.starts_with('!');
    code += (is_foreign || is_magic ? "# " : "") + line;
  }
  return code.ends_with('\n') ? code : code + "\n";
}

/// Version 4 of the format, which Jupyter has written since 2015.
SavedSource read_notebook(const std::string& text) try {
  const Json notebook = Json::parse(text);
  const std::string language =
      notebook.value(Json::json_pointer("/metadata/kernelspec/language"), "python");
  if (!lower_case(language).starts_with("python"))
    throw Trouble{{"trouble.notebook-language", {language}}};
  SavedSource source;
  int number = 0, line = 1;
  for (const Json& cell : notebook.at("cells")) {
    ++number;
    if (cell.at("cell_type") != "code") continue;
    const Json& lines = cell.at("source");
    const std::string code =
        as_python(lines.is_string() ? lines.get<std::string>()
                                    : join(lines.get<std::vector<std::string>>(), ""));
    source.cells.push_back({number, line});
    source.bytes += code;
    line += static_cast<int>(std::count(code.begin(), code.end(), '\n'));
  }
  if (trimmed(source.bytes).empty()) throw Trouble{{"trouble.notebook-empty"}};
  return source;
} catch (const Json::exception& error) {
  const std::string_view what = error.what();
  throw Trouble{{"trouble.notebook", {std::string(what.substr(what.find("] ") + 2))}}};
}

}  // namespace

std::size_t most_bytes_of(const fs::path& file) {
  return (is_notebook(file) ? 32 : 1) * most_source_bytes;
}

SavedSource read_source(const fs::path& file) {
  const std::string bytes = read_file(file, most_bytes_of(file));
  SavedSource source = is_notebook(file) ? read_notebook(decode_file(bytes)) : SavedSource{bytes};
  if (source.bytes.size() > most_source_bytes) throw FileTooLarge(file, most_source_bytes);
  return source;
}

}  // namespace babyshark
