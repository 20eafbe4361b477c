#include "view/patch.h"

#include "text/encoding.h"
#include "view/cause.h"

namespace babyshark {
namespace {

struct DiffLine {
  char sign;   // '-', '+' or ' '
  int number;  // In the old text, from 0. For a line that is added, that of the next old one.
  std::string text;
};

/// Hunks that `context` lines would join are one.
std::vector<std::vector<DiffLine>> diff_lines(const Lines& old, const std::vector<Hunk>& hunks,
                                              int context) {
  std::vector<std::vector<DiffLine>> groups;
  int next = 0;
  const auto copy_to = [&](int end, char sign) {
    for (; next < std::min(end, static_cast<int>(old.size())); ++next)
      groups.back().push_back({sign, next, old[next]});
  };
  for (const Hunk& hunk : hunks) {
    if (groups.empty() || hunk.first - next > 2 * context) {
      if (!groups.empty()) copy_to(next + context, ' ');
      groups.emplace_back();
      next = std::max(0, hunk.first - context);
    }
    copy_to(hunk.first, ' ');
    copy_to(hunk.first + hunk.removed, '-');
    for (const std::string& line : hunk.added) groups.back().push_back({'+', next, line});
  }
  if (!groups.empty()) copy_to(next + context, ' ');
  return groups;
}

}  // namespace

StyledLines draw_patch(const BuildResult& built, const Patch& patch) {
  StyledLines drawn;
  for (const std::vector<DiffLine>& group :
       diff_lines(lines_with_ends(built.source), patch.hunks, 1)) {
    if (!drawn.empty()) drawn.push_back(styled(Style::dim, "  ..."));
    for (const auto& [sign, number, text] : group) {
      const std::string code =
          clean(replaced(text.substr(0, text.find_last_not_of(" \t\r\n") + 1), "\t", "    "));
      drawn.push_back(
          styled(Style::dim, pad_left(sign == '+' ? "" : line_label(built.cells, number + 1), 5)) +
          styled(sign == '+'   ? Style::green
                 : sign == '-' ? Style::red
                               : Style::dim,
                 std::string{' ', sign, ' '} + code));
    }
  }
  return drawn;
}

bool can_be_written(std::string_view bytes, const Patch& patch) {
  constexpr std::string_view undecoded = "\uFFFD";
  const auto loses_bytes = [&](const Hunk& hunk) { return has(join(hunk.added, ""), undecoded); };
  return !is_utf16(bytes) && (has(bytes, undecoded) ||
                              std::none_of(patch.hunks.begin(), patch.hunks.end(), loses_bytes));
}

std::string unified_diff(const std::string& path, std::string_view bytes, const Patch& patch) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::vector<Hunk> hunks = patch.hunks;
  for (Hunk& hunk : hunks) {
    for (std::string& line : hunk.added) line = encode_like(bytes, line);
    if (hunk.first > 0 || !bytes.starts_with(byte_order_mark)) continue;
    // The mark must stay at the start of whichever line is first.
    if (hunk.removed == 0 || hunk.added.empty())
      hunk.added.push_back(lines_with_ends(bytes.substr(byte_order_mark.size()))[hunk.removed++]);
    hunk.added[0].insert(0, byte_order_mark);
  }
  // Without the tab, `patch` ends a name at its first space.
  const std::string name = path + (has(path, " ") ? "\t\n" : "\n");
  std::string diff = "--- a/" + name + "+++ b/" + name;
  std::ptrdiff_t growth = 0;
  for (const std::vector<DiffLine>& group : diff_lines(lines_with_ends(bytes), hunks, 3)) {
    const auto count_without = [&](char sign) {
      return std::count_if(group.begin(), group.end(),
                           [&](const DiffLine& line) { return line.sign != sign; });
    };
    const int first = group[0].number + 1;
    diff += "@@ -" + as_text(first) + "," + as_text(count_without('+')) + " +" +
            as_text(first + growth) + "," + as_text(count_without('-')) + " @@\n";
    growth += count_without('-') - count_without('+');
    for (const auto& [sign, number, text] : group)
      diff += sign + text + (text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
  return diff;
}

}  // namespace babyshark
