// The last write to each variable, field and item while a stream is read. A library can change any
// of them unseen, so a write counts only if it has the value that is then read.
#pragma once

#include <deque>
#include <unordered_map>

#include "trace/parser.h"
#include "trace/scopes.h"

namespace babyshark {

class Memory {
 public:
  /// What a container holds now.
  struct Contents {
    std::deque<EventId> items;
    std::vector<Value> announced;  // From its `@` line, until `explain` has found their sources.
    std::vector<int> viewed;       // What an iterator or a zip runs over.
    int cursor = 0;                // How many items such a view has given.
    EventId peeked = 0;            // In C++, what pop() then removes.
    bool by_value = false;         // A C++ struct: equal to any other with the same numbers.
  };

  Memory(Trace& trace, const Scopes& scopes) : trace_(trace), scopes_(scopes) {}

  /// Appends an event, in the scope that is open.
  EventId add(SiteKind kind, int site, Value value, EventId source = 0);
  /// Appends a copy of `source` that is in a container or has left it. A C++ struct is copied
  /// number by number, so that each has the container on its route.
  EventId add_item(SiteKind kind, int site, EventId source, int container);

  /// An object from its `@` line.
  void announce(const ObjectLine& line);
  /// From now on, the tracer's id stands for a new object. C++ uses addresses again.
  Value renew(std::uint64_t id);
  /// Not for a record, which `add_record` makes.
  Value value_of(const RawValue& raw);
  int new_object(std::string_view type);
  Contents& contents(int object) { return contents_[object]; }

  /// A C++ struct whose numbers are copies of these, or else of what was last written where they
  /// are.
  Value add_record(int site, std::span<const RawValue::Number> numbers,
                   std::span<const EventId> sources);
  /// Finds where the items that `object` was announced with came from, among `pool`.
  void explain(int site, int object, const std::vector<EventId>& pool, int depth = 0);
  void add_field(int object, EventId value);

  int place_of_address(std::uint64_t address) { return place({0, address}); }
  int place_of_variable(const std::string& name);
  int place_in(int object, const std::string& field);
  int place_in(int object, Value key);

  EventId& writer(int place) { return writers_[place]; }
  /// The last write there, if it has this value.
  EventId writer_of(int place, Value value) const {
    const Value written = trace_[writers_[place]].value;
    return written == value || same(written, value) ? writers_[place] : 0;
  }

  /// By identity; tuples and C++ structs by their contents.
  bool same(Value a, Value b) const;
  /// The item that has this value, or 0. The one at `index` is tried first, counting from the end
  /// if that is negative. Cost: O(the first and the last few hundred items).
  EventId find_item(int object, Value value, int index = 0);

 private:
  using Key = std::pair<std::int64_t, std::uint64_t>;
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return static_cast<std::size_t>(static_cast<std::uint64_t>(key.first) * 1'000'003 +
                                      key.second);
    }
  };

  int place(Key key);
  int intern(std::string_view text);

  Trace& trace_;
  const Scopes& scopes_;
  std::deque<Contents> contents_{1};
  std::unordered_map<std::uint64_t, int> objects_;
  std::unordered_map<std::string, int> texts_;
  std::unordered_map<Key, int, Hash> places_;
  std::vector<EventId> writers_ = {0};
};

}  // namespace babyshark
