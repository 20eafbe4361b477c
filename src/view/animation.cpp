#include "view/animation.h"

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

Animation::Animation(const Messages& messages, const Record& right, std::vector<Survey> surveys,
                     const std::optional<Comparison>& comparison)
    : messages_(messages), surveys_(std::move(surveys)) {
  add(comparison ? messages.say("compare.right") : "", right, {.seconds = right.seconds()});
  if (comparison) {
    add(messages.say("compare.wrong"), comparison->wrong.record, comparison->wrong.outcome);
    divergence_ = tell_divergence(messages, *comparison);
    divergence_frame_ = tracks_[0].meal_frames[comparison->difference.meals];
  }
  std::sort(stops_.begin(), stops_.end());
}

void Animation::add(std::string title, Record record, Outcome outcome) {
  Track& track = tracks_.emplace_back(Track{std::move(title), std::move(record), outcome});
  for (const Meal& meal : track.record.meals)
    track.meal_frames.push_back(track.meal_frames.back() + static_cast<int>(meal.path.size()) - 1);
  stops_.insert(stops_.end(), track.meal_frames.begin(), track.meal_frames.end());
}

int Animation::next_meal(int frame) const {
  return *std::upper_bound(stops_.begin(), stops_.end() - 1, frame);
}

int Animation::previous_meal(int frame) const {
  return *(std::lower_bound(stops_.begin() + 1, stops_.end(), frame) - 1);
}

StyledLines Animation::draw_track(const Track& track, int frame, TerminalSize room) const {
  const int meals = meals_by(track.meal_frames, frame);
  const Moment now = track.record.after(meals);
  const bool over = meals == track.record.count();
  const int step = over ? 0 : frame - track.meal_frames[meals];
  const std::span<const Cell> ahead =
      over ? std::span<const Cell>() : std::span(track.record.meals[meals].path).subspan(step);
  const Cell shark = over ? now.board.shark() : ahead.front();

  const int size = now.board.size();
  const int rows = std::clamp(room.rows - 2, 1, size);
  const int columns = std::clamp((room.columns - 3) / 3, 1, size);
  const Cell corner = {std::clamp(shark.row - rows / 2, 0, size - rows),
                       std::clamp(shark.col - columns / 2, 0, size - columns)};
  StyledLines lines = draw_grid({corner, rows, columns}, 3, [&](Cell cell) {
    const int fish = now.board.fish(cell);
    if (cell == shark) return draw_shark();
    if (!over && cell == ahead.back()) return draw_prey(fish);
    if (fish == 0 && std::find(ahead.begin(), ahead.end(), cell) != ahead.end())
      return styled(Style::cyan, " ~ ");
    return draw_fish(fish, now.shark.size);
  });

  const std::string status = messages_.say("replay.status", now.time + step, now.shark.size,
                                           now.shark.eaten, meals, track.record.count());
  lines.insert(lines.begin(), cut(status, room.columns));
  return track.title.empty()
             ? lines
             : titled(track.title + ": " + tell_outcome(messages_, track.outcome), lines);
}

StyledText Animation::caption(int frame) const {
  if (tracks_.size() > 1 && frame >= divergence_frame_) return divergence_;
  const Record& record = tracks_[0].record;
  const int meals = meals_by(tracks_[0].meal_frames, frame);
  if (meals == record.count())
    return messages_.say("explain.answer", record.seconds()) + ". " +
           tell_ending(messages_, record);
  const bool grew = meals > 0 && frame == tracks_[0].meal_frames[meals] &&
                    record.meals[meals - 1].shark.eaten == 0;
  if (grew)
    return styled(Style::green, messages_.say("replay.grows", record.meals[meals - 1].shark.size));
  return tell_choice(messages_, surveys_[meals]);
}

StyledLines Animation::draw(int frame, TerminalSize room) const {
  const int count = static_cast<int>(tracks_.size());
  const int size = tracks_[0].record.start.board.size();
  // The caption takes the lines that the board leaves, but at least one for each hunt.
  const int caption_rows = std::clamp(room.rows - size - 1 - count, count, 2);
  std::vector<StyledLines> panels;
  panels.reserve(count);
  for (const Track& track : tracks_)
    panels.push_back(draw_track(
        track, frame,
        {room.rows - caption_rows - (count - 1), (room.columns - 4 * (count - 1)) / count}));
  StyledLines lines = side_by_side(panels, INT32_MAX);
  StyledLines words = wrap(caption(frame), room.columns);
  words.resize(caption_rows);
  lines.insert(lines.end(), words.begin(), words.end());
  return lines;
}

}  // namespace babyshark
