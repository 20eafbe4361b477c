// A hunt, or two side by side, as frames: one for each move.
#pragma once

#include "mistakes/mistakes.h"
#include "view/console.h"
#include "view/text.h"

namespace babyshark {

class Film {
 public:
  /// With `mistakes`, the hunt that they give plays beside the right one.
  Film(const Voice& voice, const Board& board, const Mistakes& mistakes);

  int last_frame() const { return stops_.back(); }

  /// The frames at which a meal is eaten, or the ends of the film.
  int next_meal(int frame) const;
  int previous_meal(int frame) const;

  /// A board that does not fit in `room` is drawn around the shark.
  Lines draw(int frame, TerminalSize room) const;

 private:
  struct Reel {
    std::string title;
    Record record;
    Outcome outcome;
    std::vector<int> meal_frames = {0};  // After 0, 1, 2, … meals.
  };

  void add(std::string title, Record record, Outcome outcome);
  Lines draw_reel(const Reel& reel, int frame, TerminalSize room) const;
  std::string caption(int frame) const;

  Voice voice_;
  std::vector<Reel> reels_;
  std::vector<int> stops_;
  std::string parting_;
  int parting_frame_ = 0;
};

}  // namespace babyshark
