// One status line on standard error while the judge works, if that is a terminal.
#pragma once

#include "judge/budgets.h"
#include "view/voice.h"

namespace babyshark {

class ProgressLine {
 public:
  ProgressLine(const Voice& voice, std::string subject);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(Stage stage, std::int64_t runs);

 private:
  const Voice& voice_;
  std::string subject_;
  bool visible_;
  Seconds next_{};
};

}  // namespace babyshark
