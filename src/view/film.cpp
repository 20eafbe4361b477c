#include "view/film.h"

#include "view/grids.h"
#include "view/story.h"

namespace babyshark {
namespace {

int meals_by(const std::vector<int>& meal_frames, int frame) {
  return static_cast<int>(std::upper_bound(meal_frames.begin(), meal_frames.end(), frame) -
                          meal_frames.begin()) -
         1;
}

}  // namespace

Film::Film(const Voice& voice, const Board& board, const Mistakes& mistakes) : voice_(voice) {
  const Record right = record_hunt(board);
  add(mistakes.empty() ? "" : voice.say("compare.right"), right, {.seconds = right.seconds()});
  if (!mistakes.empty()) {
    const Attempt wrong = attempt(rules_with(mistakes), board);
    add(voice.say("compare.wrong"), wrong.record, wrong.outcome);
    parting_ = tell_parting(voice, right, wrong);
    parting_frame_ = reels_[0].meal_frames[meals_in_common(right, wrong.record)];
  }
  std::sort(stops_.begin(), stops_.end());
}

void Film::add(std::string title, Record record, Outcome outcome) {
  Reel& reel = reels_.emplace_back(Reel{std::move(title), std::move(record), outcome});
  for (const Meal& meal : reel.record.meals)
    reel.meal_frames.push_back(reel.meal_frames.back() + static_cast<int>(meal.path.size()) - 1);
  stops_.insert(stops_.end(), reel.meal_frames.begin(), reel.meal_frames.end());
}

int Film::next_meal(int frame) const {
  return *std::upper_bound(stops_.begin(), stops_.end() - 1, frame);
}

int Film::previous_meal(int frame) const {
  return *(std::lower_bound(stops_.begin() + 1, stops_.end(), frame) - 1);
}

Lines Film::draw_reel(const Reel& reel, int frame, TerminalSize room) const {
  const int meals = meals_by(reel.meal_frames, frame);
  const Moment now = reel.record.after(meals);
  const bool over = meals == reel.record.count();
  const int step = over ? 0 : frame - reel.meal_frames[meals];
  const std::span<const Cell> ahead =
      over ? std::span<const Cell>() : std::span(reel.record.meals[meals].path).subspan(step);
  const Cell shark = over ? now.board.shark() : ahead.front();

  const int size = now.board.size();
  const int rows = std::clamp(room.rows - 2, 1, size);
  const int columns = std::clamp((room.columns - 3) / 3, 1, size);
  const Cell corner = {std::clamp(shark.row - rows / 2, 0, size - rows),
                       std::clamp(shark.col - columns / 2, 0, size - columns)};
  Lines lines = draw_grid(voice_, {corner, rows, columns}, 3, [&](Cell cell) {
    const int fish = now.board.fish(cell);
    if (cell == shark) return draw_shark(voice_);
    if (!over && cell == ahead.back()) return draw_prey(voice_, fish);
    if (fish == 0 && std::find(ahead.begin(), ahead.end(), cell) != ahead.end())
      return voice_.paint(Ink::cyan, " ~ ");
    return draw_fish(voice_, fish, now.shark.size);
  });

  const std::string status = voice_.say("replay.status", now.time + step, now.shark.size,
                                        now.shark.eaten, meals, reel.record.count());
  lines.insert(lines.begin(), cut(status, room.columns));
  return reel.title.empty()
             ? lines
             : titled(voice_, reel.title + ": " + tell_outcome(voice_, reel.outcome), lines);
}

std::string Film::caption(int frame) const {
  if (reels_.size() > 1 && frame >= parting_frame_) return parting_;
  const Record& record = reels_[0].record;
  const int meals = meals_by(reels_[0].meal_frames, frame);
  if (meals == record.count())
    return voice_.say("explain.answer", record.seconds()) + ". " + tell_ending(voice_, record);
  const bool grew = meals > 0 && frame == reels_[0].meal_frames[meals] &&
                    record.meals[meals - 1].shark.eaten == 0;
  if (grew)
    return voice_.paint(Ink::green, voice_.say("replay.grows", record.meals[meals - 1].shark.size));
  return tell_choice(voice_, survey(record.after(meals)));
}

Lines Film::draw(int frame, TerminalSize room) const {
  const int count = static_cast<int>(reels_.size());
  const int size = reels_[0].record.start.board.size();
  // The caption takes the lines that the board leaves, but at least one for each hunt.
  const int caption_rows = std::clamp(room.rows - size - 1 - count, count, 2);
  std::vector<Lines> panels;
  panels.reserve(count);
  for (const Reel& reel : reels_)
    panels.push_back(draw_reel(
        reel, frame,
        {room.rows - caption_rows - (count - 1), (room.columns - 4 * (count - 1)) / count}));
  Lines lines = side_by_side(panels, INT32_MAX);
  Lines words = wrap(caption(frame), room.columns);
  words.resize(caption_rows);
  lines.insert(lines.end(), words.begin(), words.end());
  return lines;
}

}  // namespace babyshark
