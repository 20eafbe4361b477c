// The program's variables, under their own names, as its run goes on. Only a value that is known to
// be current is shown: a number, a string, or a small object that has not changed since it was
// made.
#include "steps/state.h"

namespace babyshark {
namespace {

class Variables {
 public:
  explicit Variables(const Inquiry& in) : in_(in), trace_(in.trace) {
    for (const Site& site : trace_.sites) {
      if (site.name != "yield") continue;
      for (int loop = site.loop, depth = 0; trace_.sites[loop].line == site.line && depth < 8;
           ++depth)
        comprehensions_.insert(std::exchange(loop, trace_.sites[loop].loop));
    }
  }

  std::vector<Change> changes() {
    for (now_ = 1; now_ < trace_.size(); ++now_) {
      while (!calls_.empty() && trace_[calls_.back().enter].end <= now_) leave();
      const SiteKind kind = trace_[now_].kind;
      if (kind == SiteKind::enter) enter();
      if (kind == SiteKind::read || kind == SiteKind::write || kind == SiteKind::param) assign();
      if (kind == SiteKind::store || kind == SiteKind::push || kind == SiteKind::removal ||
          trace_[now_].action == Action::sort || trace_[now_].action == Action::clear)
        note_change_inside();
    }
    return std::move(changes_);
  }

 private:
  using Name = std::pair<int, std::string>;  // The `enter` site of its function or 0, and its text.
  struct Shown {
    std::string value;
    int place = 0;
    int object = 0;
  };
  struct Call {
    EventId enter;
    std::map<Name, Shown> hidden;  // The same function's variables in the call around this one.
  };

  void show(const Name& name, const Shown& shown) {
    const auto [entry, is_new] = shown_.try_emplace(name);
    if (is_new || entry->second.value != shown.value) record(name, shown.value);
    entry->second = shown;
  }

  void record(const Name& name, std::optional<std::string> value) {
    const int key = keys_.emplace(name, static_cast<int>(keys_.size())).first->second;
    changes_.push_back({now_, Change::Part::variable, key, std::move(value), name.second,
                        std::nullopt, trace_.sites[name.first].name});
  }

  std::map<Name, Shown> hide_if(const std::function<bool(const Name&, const Shown&)>& holds) {
    std::map<Name, Shown> hidden;
    for (const auto& [name, shown] : shown_) {
      if (holds(name, shown)) hidden.emplace(name, shown);
    }
    for (const auto& [name, shown] : hidden) {
      shown_.erase(name);
      record(name, std::nullopt);
    }
    return hidden;
  }

  std::map<Name, Shown> hide_locals_of(EventId enter) {
    return hide_if(
        [&](const Name& name, const Shown&) { return name.first == trace_[enter].site; });
  }

  void enter() { calls_.push_back({now_, hide_locals_of(now_)}); }

  void leave() {
    hide_locals_of(calls_.back().enter);
    for (const auto& [name, shown] : calls_.back().hidden) show(name, shown);
    calls_.pop_back();
  }

  /// Whether `part` is a field or an item of `whole`, as `cur.row` is of `cur`.
  static bool is_part_of(const std::string& part, const std::string& whole) {
    return part.size() > whole.size() && part.starts_with(whole) &&
           has(".[-", part.substr(whole.size(), 1));
  }

  /// Empty for a grid or a list that grows, which would not be current for long.
  std::string current_value() const {
    const int object = trace_.object(now_);
    if (object == 0) return in_.value_of(now_);
    const std::vector<EventId>& fields = trace_.objects[object].fields;
    const bool is_flat = std::all_of(fields.begin(), fields.end(),
                                     [&](EventId field) { return trace_.number(field); });
    return is_flat && !changed_.contains(object) ? in_.value_of(now_) : "";
  }

  void assign() {
    const Site& site = trace_.site(now_);
    // In C and C++, `cells[i].size` is a read too. Its text soon stands for another place.
    if (site.text.empty() || site.text.find_first_of("[(") != npos) return;
    if (comprehensions_.contains(site.loop)) return;  // Its variables are its own.
    const Name name = {site.name.starts_with("::") ? 0 : site.function, site.text};
    const Shown shown = {current_value(), trace_[now_].place, trace_.object(now_)};
    if (trace_.is(now_, SiteKind::read)) {
      // Such as `cur.row`, whose value `cur` already shows.
      const bool is_part = site.text.find_first_of(".>") != npos;
      if (!shown.value.empty() && (!is_part || shown_.contains(name))) show(name, shown);
      return;
    }
    hide_if([&](const Name& other, const Shown&) {
      return is_part_of(other.second, name.second) || is_part_of(name.second, other.second) ||
             (other == name && shown.value.empty());
    });
    if (shown.value.empty()) return;
    show(name, shown);
    for (const auto& [alias, old] : shown_) {  // A reference has two names for one place.
      if (old.place == shown.place && shown.place != 0) show(alias, shown);
    }
  }

  void note_change_inside() {
    const int object = trace_[now_].container;
    const std::vector<EventId>& fields = trace_.objects[object].fields;
    const bool is_store = trace_.is(now_, SiteKind::store);
    if (is_store && std::count(fields.begin(), fields.end(), now_) > 0 &&
        is_in_constructor(trace_, now_))
      return;
    if (object != 0 && changed_.insert(object).second)
      hide_if([&](const Name&, const Shown& shown) { return shown.object == object; });
    const Site& site = trace_.site(now_);
    const bool has_fixed_place =
        trace_[now_].operand_count == 2 || trace_.is(trace_.operand(now_, 1), SiteKind::constant);
    const Site& holder = trace_.site(trace_.operand(now_, 0));
    if (is_store && has_fixed_place && holder.kind == SiteKind::read && !current_value().empty())
      show({holder.name.starts_with("::") ? 0 : site.function, site.text},
           {current_value(), trace_[now_].place, trace_.object(now_)});
  }

  const Inquiry& in_;
  const Trace& trace_;
  EventId now_ = 0;
  std::vector<Change> changes_;
  std::map<Name, int> keys_;
  std::map<Name, Shown> shown_;
  std::vector<Call> calls_;
  std::set<int> comprehensions_;  // Their `round` sites.
  std::set<int> changed_;         // Objects that no longer hold what they were made with.
};

}  // namespace

std::vector<Change> variable_changes(const Inquiry& in) { return Variables(in).changes(); }

}  // namespace babyshark
