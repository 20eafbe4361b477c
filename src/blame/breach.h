// A step at which a run breaks a rule of the puzzle, and where to walk back from to find out why.
#pragma once

#include "core/cause.h"
#include "observe/inquiry.h"

namespace babyshark {

struct Lead {
  enum class Kind {
    statement,  // It ran when it should not have, or something is missing beside it.
    test,       // It went the wrong way.
    value,      // It is wrong.
    unchanged,  // It is a value that should have been replaced after `since`.
  };

  Kind kind;
  EventId event;  // If 0, the lead is passed over.
  EventId since = 0;
};

inline Lead statement_at(EventId id) { return {Lead::Kind::statement, id}; }
inline Lead wrong_test(EventId id) { return {Lead::Kind::test, id}; }
inline Lead wrong_value(EventId id) { return {Lead::Kind::value, id}; }
inline Lead unchanged(EventId id, EventId since) { return {Lead::Kind::unchanged, id, since}; }

/// Its kind and its fact say only what the events show. The leads are opinion.
struct Breach {
  Cause::Kind kind;
  Note fact;
  std::vector<Lead> leads;  // Likeliest first.
  EventId event = 0;        // Where it shows, if that is not on a suspected line.
};

using MaybeBreach = std::optional<Breach>;

}  // namespace babyshark
