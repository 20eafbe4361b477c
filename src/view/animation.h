// A hunt, or two side by side, as frames: one for each move.
#pragma once

#include "mistakes/comparison.h"
#include "view/console.h"
#include "view/text.h"

namespace babyshark {

class Animation {
 public:
  /// `surveys` has one for each meal. With a `comparison`, its wrong hunt plays beside the right
  /// one.
  Animation(const Messages& messages, const Record& right, std::vector<Survey> surveys,
            const std::optional<Comparison>& comparison);

  int last_frame() const { return stops_.back(); }

  /// The frames at which a meal is eaten, or the ends of the animation.
  int next_meal(int frame) const;
  int previous_meal(int frame) const;

  /// A board that does not fit in `room` is drawn around the shark.
  StyledLines draw(int frame, TerminalSize room) const;

 private:
  struct Track {
    std::string title;
    Record record;
    Outcome outcome;
    std::vector<int> meal_frames = {0};  // After 0, 1, 2, … meals.
  };

  void add(std::string title, Record record, Outcome outcome);
  StyledLines draw_track(const Track& track, int frame, TerminalSize room) const;
  StyledText caption(int frame) const;

  Messages messages_;
  std::vector<Survey> surveys_;
  std::vector<Track> tracks_;
  std::vector<int> stops_;
  std::string divergence_;
  int divergence_frame_ = 0;
};

}  // namespace babyshark
