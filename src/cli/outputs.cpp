#include "cli/outputs.h"

#include "babyshark/read.h"
#include "core/strings.h"
#include "os/files.h"
#include "view/group.h"
#include "view/page.h"
#include "view/text.h"

namespace babyshark {
namespace {

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::is_regular_file(a, ignored) && fs::equivalent(a, b, ignored);
}

bool is_printed_to(const fs::path& path) {
  return is_same_file(path, "/dev/stdout") || is_same_file(path, "/dev/stderr");
}

constexpr std::size_t largest_output = 64 << 20;

bool would_be_replaced(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && !fs::is_empty(path) && !is_printed_to(path);
}

bool holds_other_work(const Output& output) {
  if (!would_be_replaced(output.path)) return false;
  if (fs::file_size(output.path) > largest_output) return true;
  const std::string bytes = read_file(output.path, largest_output);
  switch (output.kind) {
    case Output::Kind::check_page: return kind_of_page(bytes) != PageKind::check;
    case Output::Kind::replay_page: return kind_of_page(bytes) != PageKind::replay;
    case Output::Kind::group_page: return kind_of_page(bytes) != PageKind::group;
    case Output::Kind::table: return !is_our_csv(bytes);
    case Output::Kind::board: break;
  }
  const std::variant<Board, ReadError> read = read_board(bytes);
  return !std::holds_alternative<Board>(read) || to_text(std::get<Board>(read)) != bytes;
}

constexpr std::string_view checksum_start = "<!-- checksum ";

std::string with_checksum(std::string_view page) {
  return as_text(page).append(checksum_start) + as_text(std::hash<std::string_view>()(page)) +
         " -->\n";
}

bool is_unedited_page(std::string_view bytes) {
  return bytes == with_checksum(bytes.substr(0, bytes.rfind(checksum_start)));
}

void back_up(Console& console, const fs::path& path, std::string_view bytes) {
  if (!would_be_replaced(path)) return;
  const std::string old = read_file(path, largest_output);
  if (old == bytes || is_unedited_page(old)) return;
  for (int number = 1;; ++number) {
    const fs::path copy =
        fs::path(path).replace_extension(as_text(number) + path.extension().string());
    const bool is_taken = fs::exists(fs::symlink_status(copy));
    std::error_code ignored;
    if (is_taken && (fs::file_size(copy, ignored) != old.size() || is_link(copy) ||
                     read_file(copy, largest_output) != old))
      continue;
    if (!is_taken) write_file(copy, old);
    return console.warn(
        console.messages.say("report.backed-up", clean(path.string()), clean(copy.string())));
  }
}

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path), ignored);
}

}  // namespace

void require_harmless(const Messages& messages, const std::vector<Output>& outputs,
                      const std::vector<fs::path>& inputs, bool force) {
  std::vector<fs::path> taken;
  for (const Output& output : outputs) {
    if (output.path.empty()) continue;
    for (const fs::path& input : inputs) {
      if (is_same_file(output.path, input))
        throw Refusal{messages.say("usage.overwrites-input", clean(output.path))};
    }
    const fs::path target = resolved(output.path);
    if (!target.empty() && std::count(taken.begin(), taken.end(), target) > 0)
      throw Refusal{messages.say("usage.same-output", clean(output.path))};
    taken.push_back(target);
    if (!force && holds_other_work(output))
      throw Refusal{messages.say("usage.overwrites-other", clean(output.path))};
  }
}

void write_output(Console& console, const Output& output, std::string bytes, bool force) {
  const auto& [path, kind] = output;
  if (kind != Output::Kind::board && kind != Output::Kind::table) bytes = with_checksum(bytes);
  if (!force) back_up(console, path, bytes);
  console.flush();
  if (!is_printed_to(path)) return write_file(path, bytes);
  if (!write_all(is_same_file(path, "/dev/stdout") ? standard_output : standard_error, bytes))
    throw_errno(path);
}

}  // namespace babyshark
