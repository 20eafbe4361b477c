#include "judge/plain_reasons.h"

#include "babyshark/read.h"
#include "babyshark/solve.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

PlainReason on_line(int line, Kind kind, const Note& sentence) {
  if (line == 0) return {sentence};
  return {sentence, Cause{kind, {line}, {sentence}}};
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](std::string_view part) { return has(text, part); });
}

/// The last in a message that leads outside, as in "cat: /a b: denied" or "Error: open '../a'".
std::string outside_path_in(const std::string& message) {
  std::string path;
  for (std::size_t at = 1; at < message.size(); ++at) {
    const std::string_view rest = std::string_view(message).substr(at);
    const bool is_on_drive = rest.substr(1).starts_with(":\\") || rest.substr(1).starts_with(":/");
    if (!has(" '\"`", message.substr(at - 1, 1)) ||
        !(rest.starts_with('/') || rest.starts_with("..") || is_on_drive))
      continue;
    path =
        rest.substr(0, std::min({rest.find_first_of("'\"`\r"), rest.find(": "), rest.find(" (")}));
    at += path.size();
  }
  return path;
}

/// Going by what Python, Java, Node, Go, compilers and shells say when the sandbox refuses them.
std::optional<Note> refusal_in(const std::string& errors, const Confinement& confinement) {
  const auto is_refusal = [](const std::string& line) {
    return has_any(lower_case(line),
                   {"permission denied", "operation not permitted", "accessdenied",
                    "access is denied", "액세스가 거부", "eacces", "eperm"});
  };
  const std::vector<std::string> lines = split(errors, '\n');
  for (const std::string& line : lines) {
    const std::string path = confinement.writes && is_refusal(line) ? outside_path_in(line) : "";
    if (!path.empty()) return Note{"reason.refused-path", {path}};
  }
  const bool finds_no_host = has_any(errors, {"gaierror", "UnknownHostException", "getaddrinfo"});
  const bool has_no_socket = std::any_of(lines.begin(), lines.end(), is_refusal) &&
                             has_any(lower_case(errors), {"socket", "connect", "listen", "dial "});
  if (confinement.network && (finds_no_host || has_no_socket))
    return Note{"reason.refused-network"};
  return std::nullopt;
}

std::optional<PlainReason> check_imports(const Run& run, const SourceFacts& facts) {
  const std::string error = error_message(run);
  if (!has_any(error, {"No module named", "Cannot find module", "relative import"}))
    return std::nullopt;
  for (const auto& [name, line] : facts.imports_from_beside) {
    const std::string stem =
        split(name.substr(std::min(name.find_first_not_of("./"), name.size())), '.')[0];
    if (has(error, stem + "'") || has(error, stem + ".") ||
        (name.starts_with('.') && has(error, "relative")))
      return on_line(line, Kind::needs_other_file, {"reason.other-file", {name, as_text(line)}});
  }
  return std::nullopt;
}

std::optional<PlainReason> check_output_file(const Run& run, const SourceFacts& facts) {
  const std::string_view text = trimmed(run.left_text);
  if (!run.succeeded() || text.empty() || text.find_first_not_of("-0123456789") != npos)
    return std::nullopt;
  const auto opened =
      std::find_if(facts.files_written.begin(), facts.files_written.end(),
                   [&](const Mention& file) { return file.name.ends_with(run.left_name); });
  return on_line(opened != facts.files_written.end() ? opened->line : 0, Kind::answer_to_file,
                 {"reason.answer-to-file", {run.left_name, std::string(text)}});
}

/// It fails on two boards that take no more than reading, and is right on both with CRLF.
std::optional<PlainReason> check_line_ends(Trial& trial, const SourceFacts& facts) {
  if (facts.crlf_line == 0) return std::nullopt;
  std::vector<Board> boards;
  std::vector<Task> tasks;
  for (const char* const text : {"10/90", "100/000/009"}) {
    const Board& board = boards.emplace_back(std::get<Board>(read_board(text)));
    tasks.push_back({replaced(to_text(board), "\n", "\r\n"), trial.limits()});
  }
  trial.begin(Stage::confirming);
  if (trial.run(boards, {Trial::Pace::brief}, std::mem_fn(&JudgedRun::logic_is_right)))
    return std::nullopt;
  bool is_right = true;
  trial.run_uncached(tasks, Way::alone, [&](std::size_t i, Run run) {
    return is_right = judge_run(boards[i], std::move(run)).logic_is_right();
  });
  if (!is_right) return std::nullopt;
  return on_line(facts.crlf_line, Kind::splits_on_crlf, {"reason.crlf"});
}

std::optional<PlainReason> check_problem(Trial& trial, const SourceFacts& facts) {
  if (!facts.lacks_a_nine) return std::nullopt;
  std::vector<Board> boards;
  for (const Board& board : suite_boards()) {
    if (board.size() == 4 && solve(board) > 3) boards.push_back(board);
  }
  int right = 0;
  trial.begin(Stage::confirming);
  trial.run(boards, {Trial::Pace::brief}, [&](const JudgedRun& seen) {
    right += seen.logic_is_right() ? 1 : 0;
    return false;
  });
  // One or two may be right by chance.
  if (right > 2) return std::nullopt;
  return PlainReason{{"reason.another-problem"}};
}

}  // namespace

std::optional<PlainReason> find_plain_reason(Trial& trial, const JudgedRun& failure,
                                             const Setting& setting) {
  const Run& run = failure.run;
  if (run.end == Usage::End::asleep) return PlainReason{{"reason.asleep"}};
  if (failure.logic_is_right()) return std::nullopt;
  // A program that went on after a refusal may well fail for another reason.
  if (const std::optional<Note> refusal =
          failure.verdict == Verdict::RE ? refusal_in(run.err, setting.confinement) : std::nullopt)
    return on_line(run.finding ? run.finding->line : 0, Kind::refused_access, *refusal);
  if (auto reason = check_imports(run, setting.facts)) return reason;
  if (auto reason = check_output_file(run, setting.facts)) return reason;
  if (auto reason = check_line_ends(trial, setting.facts)) return reason;
  return check_problem(trial, setting.facts);
}

std::optional<Note> find_plain_reason(const Setting& setting) {
  const std::string& errors = setting.compiler_output;
  for (const auto& [name, line] : setting.facts.imports_from_beside) {
    if (has(errors, ":" + as_text(line) + ":") && has(errors, name.substr(0, name.rfind('.'))))
      return Note{"reason.other-file", {name, as_text(line)}};
  }
  return refusal_in(errors, {.writes = setting.confinement.writes});
}

std::vector<Note> possible_reasons(const JudgedRun& failure, const Setting& setting,
                                   const std::optional<Cause>& cause) {
  const Run& run = failure.run;
  std::vector<Note> notes;
  if (const std::optional<Note> refusal = refusal_in(run.err, setting.confinement))
    notes.push_back(*refusal);
  // C and C++ say nothing when a file does not open.
  for (const auto& [path, line] : setting.facts.files_written) {
    if (notes.empty() && setting.confinement.writes && leads_outside(path))
      notes.push_back({"reason.writes-outside", {path, as_text(line)}});
  }
  const bool is_told = cause && cause->kind == Kind::exit_status;
  if (run.end == Usage::End::exited && run.code != 0 && !is_told && error_message(run).empty() &&
      trimmed(run.out) == as_text(failure.expected))
    notes.push_back({"reason.exit-status", {as_text(run.code)}});
  return notes;
}

}  // namespace babyshark
