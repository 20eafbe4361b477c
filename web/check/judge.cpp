// The judge, as the page calls it. It asks the page to build and to run, and is suspended until the
// reply: see judge.worker.js. This file is to the page what cli/judging.cpp is to the command.
#include "../message.h"
#include "judge/check.h"
#include "os/signal_name.h"
#include "toolchain/c/hints.h"
#include "toolchain/dialects.h"
#include "toolchain/traces.h"
#include "view/json.h"

/// Replaces the message, which is `size` bytes long, by the page's reply.
extern "C" [[clang::import_module("page"), clang::import_name("ask")]] void ask_page(
    std::size_t size);

namespace babyshark {
namespace {

using namespace std::chrono_literals;

Fields ask(const Fields& request) {
  message() = join(request, {"\0", 1});
  ask_page(message().size());
  return split(message(), '\0');
}

std::string in_milliseconds(Seconds time) { return as_text(static_cast<int>(time.count() * 1000)); }

class Submission {
 public:
  Submission(const std::string& language, Report& report)
      : report_(report),
        is_c_(language == "c" || language == "cpp"),
        is_cpp_(language == "cpp"),
        syntax_(is_c_                  ? Syntax::c
                : language == "python" ? Syntax::python
                                       : Syntax::javascript),
        name_(is_c_                  ? "main." + language
              : language == "python" ? "main.py"
                                     : "main.js"),
        source_{report.source} {
    report.limits = is_c_ ? Limits{2s, 512} : Limits{8s, 1024};
  }

  /// False if it does not build, even when mended.
  bool build() {
    if (is_c_ && drop_pauses(source_.text)) report_.notes.push_back({"note.pause"});
    for (std::size_t changes = 0; !compile("plain", source_.text); changes = source_.notes.size()) {
      if (changes == 0) {
        report_.compiler_output = errors_;
        report_.first_error = is_c_ ? first_error_in(errors_) : 0;
      }
      mend_spaces(source_, syntax_);
      if (is_c_ && source_.notes.size() == changes) mend_c(source_, errors_, is_cpp_);
      report_.mends = source_.notes;
      if (source_.notes.size() > changes && changes < most_mends) continue;
      if (is_c_) report_.notes = compile_hints(errors_, is_cpp_);
      return false;
    }
    if (is_c_) report_.warnings = telling_warnings(errors_);
    return true;
  }

  void run(std::span<const Task> tasks, Way way, const Take& take) {
    if (way == Way::sanitized || (way == Way::traced && !can_be_watched())) return;
    for (std::size_t i = 0; i < tasks.size() && take(i, run_one(tasks[i], way));) ++i;
  }

  void add_notes(Report& report) const {
    if (!opened_.empty()) report.notes.push_back({"note.local-input", {opened_}});
    if (is_c_) report.notes.push_back({"note.browser-c"});
  }

  std::string_view stage;

 private:
  static constexpr std::size_t most_mends = 12;

  bool compile(const std::string& way, const std::string& text) {
    const Fields reply = ask({"build", way, join(source_.headers, " "), text});
    errors_ = replaced(reply[1], name_, report_.file);
    return reply[0] == "true";
  }

  bool can_be_watched() {
    const std::string& text = source_.text;
    if (!is_watched_) {
      is_watched_ =
          compile("watched", syntax_ == Syntax::python ? text
                             : !is_c_                  ? rewrite(text, javascript_dialect)
                                      : rewrite(is_cpp_ ? text : as_cpp(text), c_dialect));
    }
    return *is_watched_;
  }

  Run run_one(const Task& task, Way way) {
    const Fields reply =
        ask({"run", std::string(stage),
             way == Way::traced  ? "watched"
             : way == Way::hosted ? "hosted"
                                  : "alone",
             task.input, in_milliseconds(task.limits.cpu), as_text(task.limits.memory_mb),
             as_text(task.limits.output_mb), as_text(task.most_events)});
    Run run = {{.end = static_cast<Usage::End>(number(reply[0])),
                .code = number(reply[1]),
                .cpu = Seconds(number(reply[2]) / 1e6),
                .hosted = way != Way::alone && !is_c_},
               reply[3],
               replaced(reply[4], name_, report_.file),
               reply[5]};
    if (!run.succeeded())
      run.finding =
          (syntax_ == Syntax::python ? last_line_cited : first_line_cited)(name_, reply[4]);
    if (opened_.empty()) opened_ = reply[6];
    return run;
  }

  Report& report_;
  bool is_c_, is_cpp_;
  Syntax syntax_;
  std::string name_;  // By which the engine knows the source.
  Mended source_;
  std::string errors_;
  std::string opened_;  // A local file that it read in place of its input.
  std::optional<bool> is_watched_;
};

}  // namespace

/// The only way for a program to be killed here.
std::string signal_name(int) { return "WebAssembly trap"; }

/// Takes the language, the file's name and the source. Gives what a page opens with.
std::string answer(const std::string& request) {
  const Fields fields = split(request, '\0', 3);
  Report report = {.file = fields[1], .source = fields[2]};
  Submission submission(fields[0], report);
  if (submission.build()) {
    const RunTasks run = [&](auto... arguments) { submission.run(arguments...); };
    report = check({run, report.limits, 2ms}, {}, report,
                   [&](Stage stage, std::int64_t) { submission.stage = budget_of(stage).name; });
  } else {
    report.verdict = Verdict::CE;
  }
  submission.add_notes(report);
  return page_json(Tongue::english, report);
}

}  // namespace babyshark
