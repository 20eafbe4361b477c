#include "trace/trace.h"

#include <gtest/gtest.h>

#include "core/strings.h"

namespace babyshark {
namespace {

/// The last event of a site.
EventId last_at(const Trace& trace, int site) {
  EventId id = trace.size() - 1;
  while (id > 0 && (trace[id].site != site || trace.is(id, SiteKind::part))) --id;
  return id;
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Trace, AValueKeepsItsOriginThroughVariables) {
  const Trace trace = read_trace(
      ":1 k 1 0 0 0 7 - 7\n:2 w 1 0 0 0 ::a 1 a\n:3 r 2 0 0 0 ::a - a\n:4 w 2 0 0 0 ::b 3 b\n"
      ":5 r 3 0 0 0 ::b - b\n"
      "2 7\n3 7\n4 7\n5 7\n");
  EXPECT_EQ(trace.site(trace.origin(last_at(trace, 5))).text, "7");
  EXPECT_EQ(trace.route(last_at(trace, 5)).size(), 5);
}

TEST(Trace, ANumberThatWasCutOffIsNotShownAsExact) {
  EXPECT_EQ(number_text(1'999'999'999), "1999999999");
  EXPECT_EQ(number_text(2'000'000'000), "≥2000000000");
  EXPECT_EQ(number_text(-2'000'000'000), "≤-2000000000");
}

TEST(Trace, AWriteThatALibraryHasOverwrittenIsNoSource) {
  const Trace trace =
      read_trace(":1 k 1 0 0 0 7 - 7\n:2 w 1 0 0 0 ::a 1 a\n:3 r 2 0 0 0 ::a - a\n2 7\n3 8\n");
  EXPECT_EQ(trace[last_at(trace, 3)].source, 0);
}

TEST(Trace, APopIsPairedWithItsPushByContents) {
  // q.push({1, 2}); q.push({3, 4}); q.top(), in a C++ priority queue.
  const Trace trace = read_trace(
      ":1 r 1 0 0 0 ::q - q\n:2 r 1 0 0 0 ::a - a\n:3 f 1 0 0 0 push 1,2 q.push(a)\n"
      ":4 r 2 0 0 0 ::b - b\n:5 f 2 0 0 0 push 1,4 q.push(b)\n:6 f 3 0 0 0 top 1 q.top()\n"
      "@1 priority_queue\n"
      "3 >\n1 @1\n2 (1:10,2:14)\n3 _\n5 >\n1 @1\n4 (3:20,4:24)\n5 _\n6 >\n1 @1\n6 (3:90,4:94)\n");
  const std::vector<EventId> numbers = trace.numbers_in(last_at(trace, 6));
  ASSERT_EQ(numbers.size(), 2);
  EXPECT_EQ(trace.site(trace.origin(numbers[1])).text, "b");
}

TEST(Trace, RoundsAreCountedAndALoopEndsWhereItsSitesDo) {
  const Trace trace = read_trace(
      ":1 L 1 0 0 0 while -\n:2 r 2 0 1 0 ::a - a\n:3 r 3 0 0 0 ::a - a\n"
      "1\n2 0\n1\n2 0\n1\n2 0\n3 0\n");
  const EventId round = trace.enclosing(last_at(trace, 2), SiteKind::round);
  EXPECT_EQ(trace.number(round), 2);
  EXPECT_EQ(trace[round].end, last_at(trace, 3));
  EXPECT_EQ(trace[last_at(trace, 3)].scope, 0);
}

TEST(Trace, EachCallOfARecursionHasItsOwnVariables) {
  const Trace trace = read_trace(
      ":1 e 1 0 0 0 f -\n:2 p 1 1 0 0 n - n\n:3 r 2 1 0 0 n - n\n:4 x 3 1 0 0 end -\n"
      "1\n2 5\n1\n2 5\n4 n\n3 5\n");
  EXPECT_EQ(trace[last_at(trace, 3)].source, 2);
}

TEST(Trace, WhatIsNotWellFormedIsLeftOut) {
  const Trace trace = read_trace(":1 r 1 0 0 0 ::a - a\n\xff\n9 1\n:0 r\n@x\n-1 2\n1 4\n#\n1 5\n");
  EXPECT_EQ(trace.size(), 2);
  EXPECT_EQ(trace.number(1), 4);
  EXPECT_TRUE(trace.capped);
}

TEST(Trace, HostileStreamsStaySmall) {
  for (const std::string& stream :
       {repeated("[", 2 << 20), "1 " + repeated("(", 2 << 20), repeated("@1 list @1\n", 50'000),
        ":99999999 r 1 0 0 0 a -\n99999999 1\n" + repeated("~\n", 50'000)}) {
    const Trace trace = read_trace(stream);
    EXPECT_LT(trace.events.size() + trace.objects.size() + trace.sites.size(), 10);
  }
}

TEST(Trace, ASiteThatIsItsOwnOperandAndLoopEnds) {
  const Trace trace =
      read_trace(":1 n 1 0 1 0 - 1,1,1,1 x\n:2 w 1 0 1 0 a 1 a\n" + repeated("2\n", 99));
  EXPECT_LT(trace.size(), 99 * 30);
}

}  // namespace
}  // namespace babyshark
