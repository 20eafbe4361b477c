#include <gtest/gtest.h>

#include "text/diff.h"
#include "text/encoding.h"
#include "text/hangul.h"

namespace babyshark {
namespace {

using namespace std::string_view_literals;

TEST(Text, IsTheSameHoweverItWasSaved) {
  for (const std::string_view bytes :
       {"i 상어"sv, "\uFEFFi 상어"sv, "i \xBB\xF3\xBE\xEE"sv, "\xFF\xFEi\0 \0\xC1\xC0\xB4\xC5"sv,
        "\xFE\xFF\0i\0 \xC0\xC1\xC5\xB4"sv})
    EXPECT_EQ(decode_file(bytes), "i 상어");
  EXPECT_EQ(decode("\x81\x41\x8C\x63\xA1\xDA\xC8\xFE\xFD\xFE"), "갂똠★힝詰");
}

TEST(Text, MatchesAreTheMostOrTheBest) {
  const std::string_view first = "abXc", second = "Xabc";
  const auto is_same = [&](int i, int j) { return first[i] == second[j]; };
  const auto worth = [&](int i, int j) { return is_same(i, j) * (first[i] == 'X' ? 3 : 1); };
  using Pairs = std::vector<IndexPair>;
  EXPECT_EQ(find_matches(4, 4, is_same), (Pairs{{0, 1}, {1, 2}, {3, 3}, {4, 4}}));
  EXPECT_EQ(find_best_matches(4, 4, worth), (Pairs{{2, 0}, {3, 3}, {4, 4}}));
  EXPECT_EQ(find_matches(0, 4, is_same), (Pairs{{0, 4}}));
  EXPECT_EQ(find_best_matches(4, 0, worth), (Pairs{{4, 0}}));
}

TEST(Text, KeepsCharactersPastTheBasicPlane) {
  EXPECT_EQ(decode_file("\xFF\xFE\x3E\xD8\x88\xDD"), "🦈");
  EXPECT_EQ(decode_file("\xFF\xFEi\0\x3E\xD8"sv), "i");
}

TEST(Text, LosesOnlyTheByteThatIsStray) {
  EXPECT_EQ(decode("거리\xB8 상어"), "거리\uFFFD 상어");
  EXPECT_EQ(decode("거\xEB\xA6"), "거\uFFFD");
  EXPECT_EQ(decode("\xBB\xF3\xBE\xEE\x81["), "상어\uFFFD[");
}

TEST(Text, IsClippedBetweenCharacters) {
  for (const std::size_t kept : {6, 7, 8}) {
    const std::string clipped = without_middle("거리거리거리거리거리", kept);
    EXPECT_TRUE(clipped.starts_with("거리\n...\n") && clipped.ends_with("리")) << clipped;
    EXPECT_EQ(decode(clipped), clipped);
  }
}

TEST(Text, ANameFromAMacHasItsSyllables) {
  EXPECT_EQ(readable_name("\u1112\u1169\u11BC\u1100 a"), "홍\u1100 a");
}

}  // namespace
}  // namespace babyshark
