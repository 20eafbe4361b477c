#include "judge/judged_run.h"

#include <charconv>

#include "babyshark/solve.h"
#include "core/strings.h"

namespace babyshark {
namespace {

using End = Usage::End;

/// A fraction, as in 14.0, is not a number of its own.
Outcome last_number(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t end = text.find_last_of(digits) + 1;
  std::size_t start = text.substr(0, end).find_last_not_of(digits) + 1;
  if (start > 1 && text[start - 1] == '.' && digits.find(text[start - 2]) != npos)
    return {Outcome::Kind::no_number};
  if (start > 0 && text[start - 1] == '-') --start;
  Outcome outcome;
  const bool parsed =
      std::from_chars(text.data() + start, text.data() + end, outcome.seconds).ec == std::errc();
  return parsed ? outcome : Outcome{Outcome::Kind::no_number};
}

Verdict verdict_of(const Run& run, std::int64_t expected) {
  if (run.succeeded())
    return trimmed(run.out) == std::to_string(expected) ? Verdict::AC : Verdict::WA;
  if (run.end == End::too_slow || run.end == End::asleep) return Verdict::TLE;
  if (run.end == End::too_much_output || run.end == End::too_much_disk) return Verdict::OLE;
  const bool out_of_memory = has(run.err, "MemoryError") || has(run.err, "std::bad_alloc");
  return run.end == End::too_much_memory || out_of_memory ? Verdict::MLE : Verdict::RE;
}

/// As "ValueError: …", "java.lang.Error" and "Error [ERR_X]: …" do, and `throw new Error` does not.
/// A C++ library names the exception within a sentence.
bool names_an_error(std::string_view line) {
  if (has(line, "after throwing an instance of") || has(line, "uncaught exception of type") ||
      has(line, "was thrown in -fno-exceptions mode"))
    return true;
  const std::string_view word = line.substr(0, line.find_first_of(" :\r"));
  return word.find_first_of("(=") == npos &&
         (has(word, "Error") || has(word, "Exception") || word.ends_with("error"));
}

}  // namespace

std::string error_message(const Run& run) {
  for (const std::string& line : split(run.err, '\n')) {
    if (names_an_error(line)) return replaced(line, "Exception in thread \"main\" ", "");
  }
  return "";
}

JudgedRun judge_run(const Board& board, Run run, bool had_short_limit) {
  JudgedRun seen = {.board = board, .expected = solve(board), .had_short_limit = had_short_limit};
  seen.verdict = verdict_of(run, seen.expected);
  if (run.succeeded()) {
    seen.outcome = last_number(run.out);
    const std::string_view text = trimmed(run.out);
    seen.printed_more = seen.outcome.kind == Outcome::Kind::answer &&
                        text.find_first_not_of("0123456789", 1) != npos;
  } else {
    seen.outcome.kind = seen.verdict == Verdict::RE ? Outcome::Kind::crash : Outcome::Kind::hang;
  }
  seen.run = std::move(run);
  return seen;
}

}  // namespace babyshark
