#include "group/roster.h"

#include <gtest/gtest.h>

#include <set>

#include "core/strings.h"
#include "group/names.h"

namespace babyshark {
namespace {

/// Each member, and how many solutions they have.
std::string members_of(const std::vector<std::string>& paths, Listing listing = {"study"}) {
  std::set<std::string> folders;
  for (const std::string& path : paths) {
    listing.sources.push_back({path});
    for (std::size_t at = 0; (at = path.find('/', at)) != npos; ++at)
      folders.insert(path.substr(0, at));
  }
  listing.folders.assign(folders.begin(), folders.end());
  std::vector<std::string> rows;
  for (const Member& member : make_roster(listing).members)
    rows.push_back(member.name + ":" + as_text(member.paths.size()));
  return join(rows, " ");
}

TEST(Roster, MembersAreFolders) {
  EXPECT_EQ(
      members_of({"kim/week3/boj_16236.py", "kim/week3/16236_fast.py", "kim/week3/boj_2178.py",
                  "lee1004/bfs/아기 상어.cpp", "park/week1/1000.py", "docs/plot.py"}),
      "kim:2 lee1004:1 park:0");
}

TEST(Roster, MembersAreFoldersUnderAWeekOrAProblem) {
  EXPECT_EQ(members_of({"3주차/kim/16236.py", "3주차/lee/BabyShark.java", "2주차/kim/1000.py",
                        "2주차/park/1000.py", "3주차/choi/1001.py"}),
            "choi:0 kim:1 lee:1");
  EXPECT_EQ(members_of({"BOJ/[16236] 아기 상어/kim/Main.java", "BOJ/[16236] 아기 상어/lee/a.py",
                        "BOJ/[7576] 토마토/Kim/Main.java"}),
            "kim:1 lee:1");
  EXPECT_EQ(members_of({"puzzles/16236/kim/a.py", "puzzles/16236/lee/a.py"}), "kim:1 lee:1");
}

TEST(Roster, MembersAreNamesInFiles) {
  EXPECT_EQ(members_of({"8주차/Main_G3_16236_아기상어_서울_홍길동_x.java",
                        "8주차/성춘향 BOJ 골드3 16236 아기 상어.py", "8주차/boj16236_kim.cpp"}),
            "kim:1 성춘향:1 홍길동:1");
  EXPECT_EQ(members_of({"16236/길동.py", "16236/춘향.py", "1000/길동.py", "1000/몽룡.py",
                        "1001/춘향.py", "1001/몽룡.py", "1001/오타.py"}),
            "길동:1 춘향:1");
  EXPECT_EQ(members_of({"kim.py", "lee.cpp"}, {"16236 아기 상어"}), "kim:1 lee:1");
}

TEST(Roster, KnowsBaekjoonHubAndEclipse) {
  EXPECT_EQ(
      members_of({"kim/백준/Gold/16236.\u2005아기\u2005상어/아기\u2005상어.py",
                  "kim/백준/Silver/17086.\u2005아기\u2005상어\u20052/아기\u2005상어\u20052.py"}),
      "kim:1");
  EXPECT_EQ(members_of({"src/module-info.java", "src/kim/p16236/Main.java",
                        "src/kim/p16236/package-info.java", "src/lee/Main_1000.java"}),
            "kim:1 lee:0");
  EXPECT_EQ(members_of({"백준/Gold/16236. 아기 상어/아기 상어.py"}), "study:1");
}

TEST(Roster, TheOtherSharksAreNotIt) {
  for (const char* const name :
       {"17086_아기상어2", "아기상어_17086", "19236 청소년 상어", "어른상어", "116236"})
    EXPECT_NE(problem_named_by(name), Problem::this_one) << name;
  for (const char* const name :
       {"16236_아기상어2", "Q46-아기 상어", "baby_shark_0928", "아기상어_2차", "아기상어_220928",
        "\u110B\u1161\u1100\u1175\u1109\u1161\u11BC\u110B\u1165"})
    EXPECT_EQ(problem_named_by(name), Problem::this_one) << name;
  EXPECT_EQ(make_roster({"study", {{"kim/아기상어2.py"}}}).doubtful,
            std::vector<std::string>{"kim/아기상어2.py"});
  EXPECT_EQ(make_roster({"study", {{"kim/16236/1225.py"}}}).doubtful.size(), 1U);
  EXPECT_EQ(members_of({"16236/kim/아기상어2.py", "16236/kim/2178.py"}), "kim:1");
}

TEST(Roster, NeverTakesTwoPeopleForOne) {
  EXPECT_EQ(
      members_of({"w1/kim/16236.py", "w1/1_lee/16236.py", "w1/田中/16236.py", "w1/venv/a.py"}),
      "1_lee:1 kim:1 田中:1");
  EXPECT_EQ(members_of({"1_kim/16236.py", "2_lee/16236.py"}), "1_kim:1 2_lee:1");
  EXPECT_EQ(members_of({"16236/Kim_Jiho.py", "16236/Kim_Minsu.py", "16236/lee1234.py"}),
            "Kim_Jiho:1 Kim_Minsu:1 lee:1");
  EXPECT_EQ(members_of({"bfs/kim/16236.py", "puzzles/lee/16236.py", "puzzles/park/16236.py"}),
            "kim:1 lee:1 park:1");
}

TEST(Roster, AGroupsOwnFolderIsNoMember) {
  EXPECT_EQ(members_of({"sharks/w1/16236_kim.py", "sharks/w1/16236_lee.py"}), "kim:1 lee:1");
  EXPECT_EQ(members_of({"kim/16236_fast.py", "kim/16236_slow.py", "lee/1000.py"}), "kim:2 lee:0");
}

TEST(Roster, ListedMembersAreAllThatCanBeMissing) {
  const Listing listing = {.members = {{"김지호", "Kim Jiho", "jh99"}, {"Kim"}, {"lee"}, {"田中"}}};
  EXPECT_EQ(members_of({"w1/16236_kim_jiho.py", "jh99/16236.py", "w1/16236_kim.py", "田中/16236.py",
                        "fleet/16236.py", "park/1000.py", "lee/아기상어2.py"},
                       listing),
            "fleet:1 Kim:1 lee:0 田中:1 김지호:2");
}

TEST(Roster, PatternsSettleTheRest) {
  const std::vector<std::string> paths = {"kim/week3/b.py", "lee/16236.py", "left/16236.py"};
  EXPECT_EQ(members_of(paths, {.include = {"week?/*.py"}, .exclude = {"left/"}}), "kim:1 lee:1");
  EXPECT_TRUE(matches("a/상어.PY", "?어.py"));
  EXPECT_FALSE(matches("a/big.py", "g.p?"));
}

}  // namespace
}  // namespace babyshark
