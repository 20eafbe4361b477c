// While the judge works: one status line on standard error, and above it what is known so far.
// It shows only on a terminal, and is erased at the end.
#pragma once

#include "judge/budgets.h"
#include "view/console.h"
#include "view/text.h"

namespace babyshark {

class ProgressLine {
 public:
  ProgressLine(const Console& console, std::string subject);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(Stage stage, std::int64_t runs);

  /// In place of any earlier such text. What does not fit the window is left out.
  void show_above(const StyledText& text);

 private:
  void erase();

  const Console& console_;
  std::string subject_;
  bool visible_;
  Seconds next_{};
  int lines_above_ = 0;
};

}  // namespace babyshark
